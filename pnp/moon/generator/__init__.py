"""Labyrinths from seeds and IDs."""
