"""Choosing turns: the opponent, and the advice of `pnp hint`."""
