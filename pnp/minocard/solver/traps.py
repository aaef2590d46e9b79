"""Reinforcements that trap the Minotaur at once."""

from itertools import combinations

from pnp.minocard.card import Space
from pnp.minocard.rules import HOLES_TO_WIN, Position, reinforceable
from pnp.minocard.solver.bitboard import BOTH_FACES, LINE_MASKS, Board, flatten, masks_of, pillar


def find_trap(board: Board, position: Position, most: int) -> tuple[Space, ...]:
    """The fewest pillars that do it, or none if it takes more than so many."""
    holes, at, reinforced = masks_of(position)
    choices = {pillar(position.face, space): space for space in reinforceable(position)}
    if _is_trapped(board, holes, at, reinforced | sum(choices)):
        for count in range(1, most + 1):
            for marks in combinations(choices, count):
                if _is_trapped(board, holes, at, reinforced | sum(marks)):
                    return tuple(choices[mark] for mark in marks)
    return ()


def _is_trapped(board: Board, holes: int, reached: int, reinforced: int) -> bool:
    before = 0
    while reached != before:
        before = reached
        doors = flatten(reached & ~reinforced) | flatten(reached) & holes
        holes |= doors
        reached = board.step(reached) | doors * BOTH_FACES
    return all((line & holes).bit_count() < HOLES_TO_WIN for line in LINE_MASKS)
