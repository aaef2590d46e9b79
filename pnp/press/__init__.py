"""Paper, type, marks, imposition and file writers. Knows no game."""
