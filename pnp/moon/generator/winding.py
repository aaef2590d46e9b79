"""Generate winding labyrinths: several routes to each exit, and two exits that are equally good.

A plan's routes are shaped first, then the walls around them, and last the cards are dealt so that
both sides cost alike. Changing any random draw here would change the maps of printed IDs.
"""

from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.moon.cards import DECK, QUEEN, RANKS
from pnp.moon.generator.floorplan import (
    CELLS,
    SIDES,
    Floorplan,
    index,
    thin_walls,
    wall_up_the_rest,
)
from pnp.moon.routes import Routes, shortest_routes

FEWEST_ROUTES = 3
TRIES = 40


class Length(NamedTuple):
    """What one length of game asks of a winding map: steps to each exit, route cards, and sizes."""

    steps: int
    # The fewest cards that must lie on a shortest route.
    route_cards: int
    sizes: tuple[tuple[int, int], ...]


LENGTHS = {
    "quick": Length(4, 10, ((7, 9),)),
    "standard": Length(
        5, 14, ((7, 9), (7, 9), (7, 9), (8, 9), (8, 9), (8, 9), (8, 9), (8, 8), (9, 9))
    ),
    "long": Length(7, 22, ((8, 9), (9, 8), (9, 9), (9, 9))),
}

# Pairs about equally easy to earn: a club and a diamond of one rank, or two hearts or two
# spades that are next in rank. The top spades are too hard to earn for any route.
TWINS = (
    *((f"{rank}C", f"{rank}D") for rank in RANKS[1:]),
    *((f"{low}H", f"{high}H") for low, high in zip(RANKS[::2], RANKS[1::2], strict=False)),
    *((f"{low}S", f"{high}S") for low, high in zip(RANKS[:10:2], RANKS[1:10:2], strict=True)),
)


def draft(length: Length, dice: Dice) -> Floorplan | None:
    """Pick a size, and try to make a winding plan of it. None if all `TRIES` tries fail.

    One size gets many tries, or else the plainest, which fails least, would crowd out the rest.
    """
    size = dice.pick(length.sizes)
    return next(filter(None, (_try_size(*size, length, dice) for _ in range(TRIES))), None)


def _try_size(rows: int, columns: int, length: Length, dice: Dice) -> Floorplan | None:
    """Try once to make a winding plan of this size. None if that fails."""
    row, column = (rows - 1) // 2, (columns - dice.below(2)) // 2
    exits = {}
    for edge in (0, rows - 1):
        # An exit that is nearer as the crow flies is reached by a detour.
        reach = length.steps - abs(edge - row)
        asides = [aside for aside in (reach, reach - 2) if aside > 0]
        spots = [column + way * aside for aside in asides for way in (-1, 1)]
        exits[index(edge, dice.pick([s for s in spots if 0 <= s < columns]))] = length.steps
    plan = Floorplan(rows, columns, index(row, column), exits)
    if _shape_routes(plan, length, dice):
        plan.kept |= _route_cells(plan)
        if wall_up_the_rest(plan, partial(thin_walls, growth=1.2, narrowing=1), dice):
            return plan
    return None


def route_cards(plan: Floorplan, dice: Dice) -> dict[int, str]:
    """Choose a card for each cell on a shortest route, so that both exits are equally hard.

    Cells at the same distance on the two sides get a pair of `TWINS`.
    """
    twins = dice.shuffled(TWINS)
    cards: dict[int, str] = {}
    one, other = _routes(plan)
    for near, far in zip(one.layers, other.layers, strict=True):
        apart = (
            [cell for cell in sorted(a) if cell not in b] for a, b in ((near, far), (far, near))
        )
        for pair in zip_longest(*apart):
            if None not in pair:
                cards |= zip(pair, dice.shuffled(twins.pop()), strict=True)
    spare = [card for card in DECK if card not in (QUEEN, "KS", "AS", *cards.values())]
    return cards | dict(
        zip(sorted(_route_cells(plan) - cards.keys()), dice.shuffled(spare), strict=False)
    )


def _routes(plan: Floorplan) -> list[Routes[int]]:
    """The shortest routes from the Queen to each of the plan's two exits."""

    def ways(cell: int) -> list[int]:
        return [] if cell in plan.exits else [cell + s for s in SIDES if cell + s in plan.floor]

    return [shortest_routes(plan.queen, exit, ways) for exit in plan.exits]


def _route_cells(plan: Floorplan) -> set[int]:
    return {cell for routes in _routes(plan) for cell in routes.places}


def _shape_routes(plan: Floorplan, length: Length, dice: Dice) -> bool:
    """Wall up cells on the routes until those are long and few enough. Return whether it worked."""
    wanted = length.route_cards + dice.below(length.route_cards // 4)
    tried: set[int] = set()
    while len(plan.floor) > CELLS:
        short = [each for each in _routes(plan) if each.steps < length.steps]
        cells = set(short[0].places) if short else _route_cells(plan)
        if (not short and len(cells) <= wanted) or not (choices := sorted(cells - tried)):
            break
        tried.add(cell := dice.pick(choices))
        if plan.wall_up(cell) and not short and not _has_choices(plan, length):
            plan.open_up(cell)
    return _has_choices(plan, length) and _is_even(*_routes(plan))


def _has_choices(plan: Floorplan, length: Length) -> bool:
    """Whether each exit is at the right distance, with enough routes over enough cards."""
    return len(_route_cells(plan)) >= length.route_cards and all(
        routes.steps == length.steps and routes.total >= FEWEST_ROUTES for routes in _routes(plan)
    )


def _is_even(one: Routes[int], other: Routes[int]) -> bool:
    """Whether two exits' routes offer as many first steps, and differ by two cards at most."""
    return (
        len(one.layers[0]) == len(other.layers[0]) and abs(len(one.places) - len(other.places)) <= 2
    )
