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
    costs = (_cost(board, line, holes, at, marks) for line in LINE_MASKS)
    return sorted(cost for cost in costs if cost is not None)


def _cost(board: Board, line: int, holes: int, reached: int, marks: int) -> int | None:
    unfilled = ALL_PILLARS & ~marks
    if (line & (holes | flatten(unfilled))).bit_count() < HOLES_TO_WIN:
        return None
    actions = doors = 0
    while (line & holes).bit_count() < HOLES_TO_WIN:
        actions += 1
        reached |= (flatten(reached) & holes) * BOTH_FACES
        punchable = flatten(reached & unfilled) & ~holes
        if wanted := punchable & line:
            reached = wanted & -wanted
            holes |= reached
        else:
            doors |= punchable  # What he may have come through, he can go back through.
            farther = board.step(reached, marks) | (flatten(reached) & doors) * BOTH_FACES
            if farther == reached:
                return None
            reached = farther
    return actions
