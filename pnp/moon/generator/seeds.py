"""Turn seeds into IDs, and IDs into labyrinths. An ID holds a shape, a length and a short seed."""

import re
from itertools import count, product

from pnp.common import ids
from pnp.common.chance import Dice, hashed, new_seed
from pnp.common.words import Words
from pnp.moon.cards import DECK, JOKERS, QUEEN
from pnp.moon.generator import floorplan, winding
from pnp.moon.generator.floorplan import Floorplan, index
from pnp.moon.labyrinth import Grid, Labyrinth, flaws, is_central, trimmed

WINDING = "winding"
SHAPES = (WINDING, *floorplan.SHAPES)
# The steps from the Queen to the nearer exit, in every shape but the winding one.
LENGTHS = {"quick": 3, "standard": 4, "long": 6}
# The shapes and lengths that each version of ID can hold. These must not change: a generator
# that draws any map differently needs a new version character.
KINDS = {
    "H": tuple(product(floorplan.SHAPES, LENGTHS)),
    "W": tuple(product([WINDING], LENGTHS)),
}
SHORT_SEEDS = ids.BASE ** (ids.DIGITS - 1)


def seed_and_shape(seed: str | None, shape: str | None) -> tuple[str, str]:
    """The seed and the shape to use, with either one filled in if it is None.

    A seed with no shape must always give the same map, and released seeds give halls. So a seed
    drawn for a winding map starts with "winding-", and only such a seed defaults to that shape.
    """
    if seed is None:
        seed = f"{WINDING}-{new_seed()}" if shape in (None, WINDING) else new_seed()
    is_marked = re.fullmatch(f"{WINDING}-[0-9a-f]{{8}}", seed)
    return seed, shape or (WINDING if is_marked else "halls")


def generate_ids(seed: str, shape: str, length: str, maps: int) -> list[str]:
    """The IDs of `maps` different labyrinths for a seed. Asking for more keeps the first ones."""
    kind = shape, length
    found: dict[int, None] = {}
    for number in range(maps):
        shorts = (hashed("moon", seed, *kind, number, attempt) % SHORT_SEEDS for attempt in count())
        found[next(short for short in shorts if short not in found)] = None
    version = next(version for version, kinds in KINDS.items() if kind in kinds)
    first = KINDS[version].index(kind) * SHORT_SEEDS
    return [ids.encode(version, first + short) for short in found]


def labyrinth_with_id(text: str) -> Labyrinth:
    """Generate the labyrinth that an ID stands for. A wrong ID raises a `PnpError`."""
    counts = {version: len(kinds) * SHORT_SEEDS for version, kinds in KINDS.items()}
    version, number = ids.decode(text, counts, Words("{text} is not the ID of a labyrinth."))
    shape, length = KINDS[version][number // SHORT_SEEDS]
    code = ids.encode(version, number)
    dice = Dice("labyrinth", code)
    while True:
        if shape == WINDING:
            steps = winding.LENGTHS[length].steps
            plan = winding.draft(winding.LENGTHS[length], dice)
        else:
            steps = LENGTHS[length]
            plan = floorplan.draft(floorplan.SHAPES[shape], steps, dice)
        if plan:
            placed = winding.route_cards(plan, dice) if shape == WINDING else {}
            labyrinth = Labyrinth(_dealt(plan, placed, dice), code)
            if _is_fair(labyrinth, steps):
                return labyrinth


def _dealt(plan: Floorplan, placed: dict[int, str], dice: Dice) -> Grid:
    """Fill a plan with the `placed` cards and the rest shuffled, and turn the grid at random."""
    cards = dict(zip(plan.exits, dice.shuffled(JOKERS), strict=True)) | {plan.queen: QUEEN} | placed
    others = dice.shuffled(card for card in DECK if card not in cards.values())
    cards |= zip(sorted(plan.floor - cards.keys()), others, strict=True)
    grid = trimmed([cards.get(index(r, c)) for c in range(plan.columns)] for r in range(plan.rows))
    for _ in range(dice.below(4)):
        grid = tuple(zip(*reversed(grid), strict=True))
    return grid


def _is_fair(labyrinth: Labyrinth, steps: int) -> bool:
    """Whether the labyrinth has no flaws, and its nearer exit is exactly `steps` away.

    The Queen must be central whether or not the jokers count as cards.
    """
    return (
        min(labyrinth.exit_steps.values()) == steps
        and not any(flaws(labyrinth))
        and is_central(labyrinth.cells[QUEEN], labyrinth.cells.values())
    )
