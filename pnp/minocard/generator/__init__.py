"""Makes cards from seeds and from IDs."""
