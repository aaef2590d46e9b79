"""The game night kit: both games and their rules in one PDF."""
