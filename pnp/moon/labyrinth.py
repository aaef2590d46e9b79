"""A labyrinth as plain data, and the conditions that make it fair."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from pnp.common.errors import UnwinnableError
from pnp.common.words import Wording, Words, listed
from pnp.moon.cards import BLACK_JOKER, DECK, JOKERS, QUEEN, RED_JOKER
from pnp.moon.routes import Routes, shortest_routes

Grid = tuple[tuple[str | None, ...], ...]

_CUT_OFF = {
    RED_JOKER: Words(
        "The red joker at {joker} cannot be reached from the Queen at {queen}. Join them with "
        "cards that touch side to side."
    ),
    BLACK_JOKER: Words(
        "The black joker at {joker} cannot be reached from the Queen at {queen}. Join them with "
        "cards that touch side to side."
    ),
}


class Cell(NamedTuple):
    """A place in a labyrinth's grid, counted from 0. It prints as a letter and a number: "C4"."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"


@dataclass(frozen=True)
class Labyrinth:
    """A grid of cards' names for pawns to walk on, with None for a blank.

    Only a generated labyrinth has an ID.
    """

    grid: Grid
    id: str | None = field(default=None, compare=False)
    name: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """The cell of each card and joker, in reading order."""
        return {
            card: Cell(r, c)
            for r, row in enumerate(self.grid)
            for c, card in enumerate(row)
            if card
        }

    @cached_property
    def neighbors(self) -> dict[str, list[str]]:
        """For each card, the cards that touch it side to side."""
        at: dict[tuple[int, int], str] = {cell: card for card, cell in self.cells.items()}
        return {
            card: [at[n] for n in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if n in at]
            for card, (r, c) in self.cells.items()
        }

    @cached_property
    def exit_steps(self) -> dict[str, int]:
        """The fewest steps from the Queen to each joker that can be reached."""
        steps = self.steps_from([QUEEN], never_through=JOKERS)
        return {joker: steps[joker] for joker in JOKERS if joker in steps}

    @cached_property
    def steps_to_escape(self) -> dict[str, int]:
        """For each card with a way out that avoids the Queen, the fewest steps to an exit."""
        return self.steps_from(JOKERS, never_through=[QUEEN])

    def routes_to(self, joker: str) -> Routes[str]:
        """All the shortest routes from the Queen to this joker."""
        return shortest_routes(
            QUEEN, joker, lambda card: [] if card in JOKERS else self.neighbors[card]
        )

    def steps_from(self, starts: Iterable[str], never_through: Iterable[str]) -> dict[str, int]:
        """The fewest steps to each card that can be reached from any of `starts`.

        A walk may end on a card in `never_through`, but not go on from it.
        """
        steps = dict.fromkeys(starts, 0)
        dead_ends = set(never_through)
        reached = list(steps)
        for card in reached:
            for other in self.neighbors[card]:
                if other not in steps:
                    steps[other] = steps[card] + 1
                    if other not in dead_ends:
                        reached.append(other)
        return steps


def trimmed(rows: Iterable[Iterable[str | None]]) -> Grid:
    """The rows as a grid, without any blank rows and columns around the edge."""
    grid = [tuple(row) for row in rows]
    used_rows = [r for r, row in enumerate(grid) if any(row)]
    used_columns = [c for c, column in enumerate(zip(*grid, strict=True)) if any(column)]
    return tuple(
        row[used_columns[0] : used_columns[-1] + 1]
        for row in grid[used_rows[0] : used_rows[-1] + 1]
    )


def require_exits(labyrinth: Labyrinth) -> None:
    """Raise an `UnwinnableError` unless both jokers can be reached from the Queen."""
    cells = labyrinth.cells
    for joker in JOKERS:
        if joker not in labyrinth.exit_steps:
            raise UnwinnableError(_CUT_OFF[joker].filled(joker=cells[joker], queen=cells[QUEEN]))


def flaws(labyrinth: Labyrinth) -> Iterator[Wording]:
    """Yield a sentence for each way in which a labyrinth with reachable exits is unfair."""
    cells, steps = labyrinth.cells, labyrinth.exit_steps
    joined = labyrinth.steps_from([QUEEN], never_through=JOKERS)
    if islands := [cells[card] for card in cells if card not in joined]:
        yield Words(
            "No pawn can reach {cells}: no cards lead there from the Queen.", cells=listed(islands)
        )
    if traps := [cells[c] for c in cells if c in joined and c not in labyrinth.steps_to_escape]:
        yield Words(
            "A pawn on {cells} is trapped: its only way out is over the Queen.", cells=listed(traps)
        )
    red, black = (cells[joker] for joker in JOKERS)
    if abs(steps[RED_JOKER] - steps[BLACK_JOKER]) > 1:
        yield Words(
            "The exits are unequal: the red joker at {red} is {red_steps} steps from the Queen, "
            "and the black joker at {black} is {black_steps}.",
            red=red,
            red_steps=steps[RED_JOKER],
            black=black,
            black_steps=steps[BLACK_JOKER],
        )
    across = abs(red.column - black.column) == labyrinth.columns - 1
    if not across and abs(red.row - black.row) != labyrinth.rows - 1:
        yield Words(
            "The jokers at {red} and {black} are not on opposite edges.", red=red, black=black
        )
    if not is_central(cells[QUEEN], [cells[card] for card in DECK]):
        yield Words("The Queen at {cell} is not in the center.", cell=cells[QUEEN])


def straight_runs(labyrinth: Labyrinth) -> list[str]:
    """The jokers that can be reached from the Queen along a straight line of cards."""
    queen = labyrinth.cells[QUEEN]
    straight = []
    for joker, steps in labyrinth.exit_steps.items():
        row, column = labyrinth.cells[joker]
        if steps in (abs(row - queen.row), abs(column - queen.column)):
            straight.append(joker)
    return straight


def is_central(cell: Cell, among: Iterable[Cell]) -> bool:
    """Whether the cell is within half a cell of the center of the box around the others."""
    axes = zip(cell, zip(*among, strict=True), strict=True)
    return all(abs(2 * place - min(places) - max(places)) <= 1 for place, places in axes)
