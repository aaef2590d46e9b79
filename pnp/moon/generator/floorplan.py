"""Choose which cells of a labyrinth hold cards, before the cards are dealt.

A plan starts as a full rectangle, with the Queen in the middle and an exit at the top and at the
bottom. Cells are then walled up, one at a time, until one is left for each card. A shape is a
rule for which cell goes next. Changing any random draw here would change the maps of printed IDs.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.moon.cards import DECK, JOKERS

CELLS = len(DECK) + len(JOKERS)

# A cell's number is also its bit in a mask. Rows are wider than any plan, so no step wraps around.
STRIDE = 11
SIDES = (1, -1, STRIDE, -STRIDE)
CORNERS = ((1, STRIDE), (1, -STRIDE), (-1, STRIDE), (-1, -STRIDE))


def index(row: int, column: int) -> int:
    """The number of the cell at this row and column, in a grid with a margin all round."""
    return (row + 1) * STRIDE + column + 1


class Floorplan:
    """A labyrinth in the making: its cells of floor and of wall, its Queen and its exits."""

    def __init__(self, rows: int, columns: int, queen: int, exits: dict[int, int]) -> None:
        self.rows, self.columns, self.queen = rows, columns, queen
        self.exits = exits  # Maps each exit's cell to the most steps that it may be from the Queen.
        self.floor = {index(row, column) for row in range(rows) for column in range(columns)}
        self.walls: set[int] = set()
        self.kept = {queen, *exits}

    def open_up(self, cell: int) -> None:
        """Turn a wall back into floor."""
        self.walls.remove(cell)
        self.floor.add(cell)

    def wall_up(self, cell: int) -> bool:
        """Make the cell a wall if that is allowed, and return whether it was.

        It is not allowed for a cell in `kept`, or if it would cut a card off, make a trap, or put
        an exit too far away.
        """
        if cell in self.kept or not self._is_sound(self.floor - {cell}):
            return False
        self.floor.remove(cell)
        self.walls.add(cell)
        return True

    def _is_sound(self, floor: set[int]) -> bool:
        """Whether, with this floor, no card is cut off or trapped, and no exit is too far away."""
        queen, exits = 1 << self.queen, sum(1 << cell for cell in self.exits)
        cards = sum([1 << cell for cell in floor]) & ~exits
        within_steps = list(_flood(queen, cards))
        *_, with_way_out = _flood(exits, cards & ~queen)
        return (
            within_steps[-1] == cards
            and with_way_out == exits | cards & ~queen
            and all(
                _around(within_steps[:most][-1]) >> cell & 1 for cell, most in self.exits.items()
            )
        )


def _around(cells: int) -> int:
    """The mask of all the cells that lie beside any cell in this mask."""
    return cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE


def _flood(reached: int, over: int) -> Iterator[int]:
    """Yield the mask of the cells within 0, 1, 2... steps of `reached`, walking only on `over`."""
    before = 0
    while reached != before:
        yield reached
        before, reached = reached, reached | _around(reached) & over


def _solid(plan: Floorplan, cell: int) -> float | None:
    """Score a cell as the next wall of a solid map: only outer corners, and best for symmetry."""
    if not any(cell + a not in plan.floor and cell + b not in plan.floor for a, b in CORNERS):
        return None
    opposite = index(0, 0) + index(plan.rows - 1, plan.columns - 1) - cell
    return float(opposite in plan.walls)


def _ruins(plan: Floorplan, cell: int) -> float | None:
    """Score a cell as the next wall of ruins: best apart from other walls and from the edge."""
    return 0.4 * sum(cell + side in plan.floor for side in SIDES) - sum(
        cell + side in plan.walls for side in SIDES
    )


def thin_walls(plan: Floorplan, cell: int, growth: float = 1.6, narrowing: float = 0.7) -> float:
    """Score a cell as the next wall: best if it extends a thin wall and narrows open floor."""
    score = growth * any(cell + side in plan.walls for side in SIDES)
    for a, b in CORNERS:
        square = {cell + a, cell + b, cell + a + b}
        if square <= plan.walls or square & plan.walls == {cell + a + b}:
            score -= 2.5
        elif square <= plan.floor:
            score += narrowing
    return score


# Rates how well a cell would serve as the next wall, or gives None if it must stay floor.
Score = Callable[[Floorplan, int], float | None]


class Shape(NamedTuple):
    """A style of labyrinth: its possible sizes, its number of open chambers, and how walls grow."""

    sizes: tuple[tuple[int, int], ...]
    chambers: int
    score: Score


SHAPES = {
    "solid": Shape(((7, 8), (8, 7), (7, 9), (9, 7), (8, 8), (8, 9), (9, 8)), 0, _solid),
    "ruins": Shape(((7, 9), (8, 8), (8, 9), (9, 8)), 0, _ruins),
    "halls": Shape(((8, 9), (9, 9), (9, 9), (9, 9)), 2, thin_walls),
}


def draft(shape: Shape, steps: int, dice: Dice) -> Floorplan | None:
    """Try once to make a plan whose nearer exit is at most `steps` away. None if that fails."""
    rows, columns = dice.pick([size for size in shape.sizes if (size[0] - 1) // 2 <= steps])
    row, column = (rows - 1) // 2, (columns - dice.below(2)) // 2
    exits = {}
    for edge, most in ((0, steps), (rows - 1, steps + 1)):
        reach = most - abs(edge - row)
        spots = range(max(column - reach, 0), min(column + reach + 1, columns))
        exits[index(edge, dice.pick(spots))] = most
    plan = Floorplan(rows, columns, index(row, column), exits)
    for _ in range(shape.chambers):
        height, width = dice.pick([(2, 2), (2, 3), (3, 2)])
        corner = index(dice.below(rows - height + 1), dice.below(columns - width + 1))
        plan.kept |= {corner + r * STRIDE + c for r in range(height) for c in range(width)}
    return plan if wall_up_the_rest(plan, shape.score, dice) else None


def wall_up_the_rest(plan: Floorplan, score_of: Score, dice: Dice) -> bool:
    """Wall up the best-scoring cells until one is left for each card. False if it gets stuck."""
    luck = {cell: dice.below(1000) / 1000 for cell in sorted(plan.floor)}
    while len(plan.floor) > CELLS:
        scores = ((score_of(plan, cell), cell) for cell in plan.floor)
        ranked = sorted((-score - luck[cell], cell) for score, cell in scores if score is not None)
        if not any(plan.wall_up(cell) for _, cell in ranked):
            return False
    return True
