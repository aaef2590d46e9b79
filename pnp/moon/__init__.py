"""Shoot the Moon or, Die in the Labyrinth, by Adam Bell."""
