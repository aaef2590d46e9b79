"""Finds marks that trap the Minotaur at once."""

from itertools import combinations

from pnp.minocard.rules import Mark, Position, Variant, markable
from pnp.minocard.solver.bitboard import Board, mark_bit, masks_of


def find_trap(board: Board, position: Position, variant: Variant, most: int) -> tuple[Mark, ...]:
    """The fewest marks that trap the Minotaur now. Empty if that takes more than `most`."""
    holes, at, marks = masks_of(position)
    choices = {mark_bit(position.face, mark): mark for mark in markable(position, variant)}
    if board.is_trapped(holes, at, marks | sum(choices)):
        for count in range(1, most + 1):
            for chosen in combinations(choices, count):
                if board.is_trapped(holes, at, marks | sum(chosen)):
                    return tuple(choices[bit] for bit in chosen)
    return ()
