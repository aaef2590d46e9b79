"""Cards from seeds and IDs."""
