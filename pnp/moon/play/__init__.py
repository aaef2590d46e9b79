"""Choosing moves: the opponents, and the prompts and hints that advise a person."""
