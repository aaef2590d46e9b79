"""Labyrinths from seeds and IDs. An ID holds a shape, a length and a short seed of its own."""

from itertools import count, product

from pnp.common import ids
from pnp.common.chance import Dice, hashed
from pnp.moon.cards import DECK, JOKERS, QUEEN
from pnp.moon.generator.floorplan import SHAPES, Floorplan, draft, index
from pnp.moon.labyrinth import Grid, Labyrinth, flaws, is_central, trimmed

# A generator that draws any map differently needs a new character, and this one must stay.
ID_VERSION = "H"

# The steps from the Queen to the nearer exit.
LENGTHS = {"quick": 3, "standard": 4, "long": 6}
KINDS = tuple(product(SHAPES, LENGTHS))
SHORT_SEEDS = ids.BASE ** (ids.DIGITS - 1)


def generate_ids(seed: str, shape: str, length: str, maps: int) -> list[str]:
    """Different maps' IDs. A longer run begins with a shorter one's."""
    kind = shape, length
    found: dict[int, None] = {}
    for number in range(maps):
        shorts = (hashed("moon", seed, *kind, number, attempt) % SHORT_SEEDS for attempt in count())
        found[next(short for short in shorts if short not in found)] = None
    return [ids.encode(ID_VERSION, KINDS.index(kind) * SHORT_SEEDS + short) for short in found]


def labyrinth_with_id(text: str) -> Labyrinth:
    number = ids.decode(text, ID_VERSION, "labyrinth", len(KINDS) * SHORT_SEEDS)
    shape, length = KINDS[number // SHORT_SEEDS]
    code = ids.encode(ID_VERSION, number)
    dice = Dice("labyrinth", code)
    while True:
        if plan := draft(SHAPES[shape], LENGTHS[length], dice):
            labyrinth = Labyrinth(_dealt(plan, dice), code)
            if _is_fair(labyrinth, LENGTHS[length]):
                return labyrinth


def _dealt(plan: Floorplan, dice: Dice) -> Grid:
    """Shuffled cards on the plan's floor, turned any way round."""
    cards = dict(zip(plan.exits, dice.shuffled(JOKERS), strict=True)) | {plan.queen: QUEEN}
    others = dice.shuffled(card for card in DECK if card != QUEEN)
    cards |= zip(sorted(plan.floor - cards.keys()), others, strict=True)
    grid = trimmed([cards.get(index(r, c)) for c in range(plan.columns)] for r in range(plan.rows))
    for _ in range(dice.below(4)):
        grid = tuple(zip(*reversed(grid), strict=True))
    return grid


def _is_fair(labyrinth: Labyrinth, steps: int) -> bool:
    """The Queen is central whether or not one counts the jokers as cards."""
    return (
        min(labyrinth.exit_steps.values()) == steps
        and not any(flaws(labyrinth))
        and is_central(labyrinth.cells[QUEEN], labyrinth.cells.values())
    )
