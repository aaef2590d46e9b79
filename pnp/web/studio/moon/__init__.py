"""Shoot the Moon in the studio: one person plays it against the computer."""
