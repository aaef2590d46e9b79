"""A quick estimate of the actions that each line needs, by always going to the nearest pillar."""

from pnp.minocard.rules import HOLES_TO_WIN, Position
from pnp.minocard.solver.bitboard import (
    ALL_PILLARS,
    BOTH_FACES,
    LINE_MASKS,
    Board,
    flatten,
    masks_of,
)


def line_costs(board: Board, position: Position) -> list[int]:
    """An estimate of the actions needed for each line that can be finished, the least first."""
    holes, at, marks = masks_of(position)
    unfilled = ALL_PILLARS & ~marks
    possible = holes | flatten(unfilled)
    lines = (line for line in LINE_MASKS if (line & possible).bit_count() >= HOLES_TO_WIN)
    costs = (_cost(board, line, holes, at, marks, unfilled) for line in lines)
    return sorted(cost for cost in costs if cost is not None)


def _cost(
    board: Board, line: int, holes: int, reached: int, marks: int, unfilled: int
) -> int | None:
    actions = doors = 0
    missing = HOLES_TO_WIN - (line & holes).bit_count()
    while missing > 0:
        actions += 1
        spaces = flatten(reached)
        reached |= (spaces & holes) * BOTH_FACES
        punchable = flatten(reached & unfilled) & ~holes
        if wanted := punchable & line:
            reached = wanted & -wanted
            holes |= reached
            missing -= 1
        else:
            doors |= punchable  # What he may have come through, he can go back through.
            farther = board.step(reached, marks) | (spaces & doors) * BOTH_FACES
            if farther == reached:
                return None
            reached = farther
    return actions
