"""Choosing moves: the opponents, and a hint."""
