"""Generate labyrinths from seeds and IDs."""
