"""Puzzles for one, each proved to have one answer.

A seed gives the same puzzles for ever. So every draw here is from a sorted set that the rules
alone define, and nothing depends on how the solver searches or the opponent plays.
"""
