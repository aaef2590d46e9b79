"""Shoot the Moon's rulebook: its theme, and the figures that rules.md asks for."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import dist

from pnp.moon.art import examples
from pnp.moon.art.card_art import hand_card
from pnp.moon.art.examples import LABYRINTH, SEATS, Trick
from pnp.moon.art.ornament import MOONLIGHT, NIGHT, moon, starry_rule
from pnp.moon.art.scenery import Scenery
from pnp.moon.cards import JOKERS, QUEEN, RANKS
from pnp.moon.credits import DESIGNER, TITLE
from pnp.moon.labyrinth import Labyrinth
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import star, toward
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, spaced_out, stack
from pnp.press.type.lettering import CENTER, Style, centered
from pnp.rulebook.built_in import Rulebook
from pnp.rulebook.theme import Drawing, Theme

WASH = "#eceef7"
LABEL = Style(fonts.LABEL, 8.2, leading_em=1.2)
PLAN_MM = 42
POINT_CARDS = (*(f"{rank}H" for rank in RANKS), QUEEN)

FLOW = (
    (
        "Has the trick’s winner now taken *all 13 hearts and the Q♠* in this hand?",
        "*The moon is shot.* That player wins the game.",
    ),
    ("Is the *Q♠* in the trick?", "*The winner’s pawn* goes back to the Queen. Nobody else moves."),
    ("Is there a *heart* in the trick?", "*The three who lost* the trick may each move."),
)
OTHERWISE = "*The winner* of the trick may move."


def _labyrinth(width: float, ink: Ink) -> Block:
    scenery = Scenery(LABYRINTH, Size(13.2, 17.4), 2.9, ink)
    left = (width - LABYRINTH.columns * scenery.cell.width) / 2
    height = LABYRINTH.rows * scenery.cell.height + 2 * scenery.rim
    return Block(art.group(scenery.whole(), at=(left, scenery.rim)), height)


def _plan(labyrinth: Labyrinth, caption: str, cell: Size, ink: Ink) -> Block:
    """Too small for faces: the Queen is solid, jokers are stars, and a route's cards are dotted."""
    pen, parts = Pen(ink.line(NIGHT)), []
    on_routes = {card for joker in JOKERS for card in labyrinth.routes_to(joker).places}
    for card, (row, column) in labyrinth.cells.items():
        x = (column + 0.5 - labyrinth.columns / 2) * cell.width + PLAN_MM / 2
        y = (row + 5 - labyrinth.rows / 2) * cell.height
        box = Box(x - cell.width / 2, y - cell.height / 2, x + cell.width / 2, y + cell.height / 2)
        wash = MOONLIGHT if card in on_routes or card in JOKERS else WASH
        parts.append(
            art.rect(box.grown(-0.3), pen.color if card == QUEEN else ink.wash(wash), pen, 0.4)
        )
        if card in JOKERS:
            parts.append(art.figure(star(x, y, 0.38 * cell.width), pen.color))
        elif card in on_routes:
            parts.append(art.circle((x, y), 0.14 * cell.width, pen.color))
    foot = 9 * cell.height + 3.2
    return Block(art.group(parts, centered(caption, (PLAN_MM / 2, foot), LABEL.bold)), foot + 2)


def _shapes(width: float, ink: Ink) -> Block:
    panels = [_plan(each, name, Size(3.9, 4.1), ink) for name, each in examples.SHAPES.items()]
    return spaced_out([spaced_out(panels, PLAN_MM, 96)], 96, width)


def _goals(width: float, ink: Ink) -> Block:
    """The two ways to win: a walk to a joker, and all the point cards."""
    walk = _plan(LABYRINTH, "Escape", Size(3.2, 3.3), ink)
    places = {"2H": -6, "3H": 6, "AH": 25, QUEEN: 37}
    cards = [hand_card(card, Box(x, 9, x + 11, 24), ink) for card, x in places.items()]
    cards.append(centered("…", (PLAN_MM / 2, 16), LABEL.bold._replace(size_pt=14)))
    caption = centered("Shoot the moon", (PLAN_MM / 2, walk.height - 2), LABEL.bold)
    panels = [walk, Block(art.group(cards, caption), walk.height)]
    return spaced_out([spaced_out(panels, PLAN_MM, 94)], 100, width)


def _points(width: float, ink: Ink) -> Block:
    blocks = [Block(hand_card(card, Box(0, 0, 12, 16.5), ink), 16.5) for card in POINT_CARDS]
    rows = stack((spaced_out(row, 12, 96) for row in (blocks[:7], blocks[7:])), 2)
    return spaced_out([rows], 96, width)


def _trick(trick: Trick, width: float, ink: Ink) -> Block:
    panels = []
    for seat, card in enumerate(trick.cards):
        role = " wins" if seat == trick.winner else "" if seat else " leads"
        name = centered(SEATS[seat] + role, (10, 19.4), LABEL.bold if "wins" in role else LABEL)
        panels.append(Block(art.group(hand_card(card, Box(4, 0, 16, 16.5), ink), name), 21))
    row = spaced_out(panels, 20, 86)
    return spaced_out([row], 86, width)


def _close_up(
    walks: Sequence[Sequence[str]], walker: str, cell: Size, width: float, ink: Ink
) -> Block:
    """The side of the labyrinth that these walks lie on, with a pawn if there is a walker."""
    scenery = Scenery(LABYRINTH, cell, 3, ink)
    cells = [LABYRINTH.cells[card] for walk in walks for card in walk]
    lair = LABYRINTH.cells[QUEEN]
    is_left = min(each.column for each in cells) < lair.column
    columns = (
        range(-1, lair.column + 2) if is_left else range(lair.column - 1, LABYRINTH.columns + 1)
    )
    rows = range(lair.row - 2, lair.row + 1 + is_left)
    pen = Pen(ink.line(NIGHT), 0.05 * cell.width)
    parts = [scenery.part(rows, columns)]
    for start, end in (pair for walk in walks for pair in pairwise(map(scenery.center, walk))):
        if start[0] == end[0]:  # Up and down, it keeps beside the ranks and suits.
            start, end = ((x + 0.34 * cell.width, y) for x, y in (start, end))
        clear = (dist(start, end) - 0.42 * cell.width) / 2
        ends = toward(start, end, clear), toward(end, start, clear)
        parts.append(art.line(*ends, pen=Pen(WHITE, 2.2 * pen.width)))
        parts.append(art.arrow(*ends, pen=pen, head=3.5 * pen.width))
    if walker:
        x, y = scenery.center(walks[0][0])
        parts.append(art.circle((x + 5.6, y + 6.2), 2.7, pen.color, Pen(WHITE, 0.5)))
        parts.append(centered(walker[0], (x + 5.6, y + 6.2), LABEL.bold._replace(color=WHITE)))
    first, last = scenery.box(rows[0], columns[0]), scenery.box(rows[-1], columns[-1])
    at = (width - first.left - last.right) / 2, -first.top
    return Block(art.group(parts, at=at), last.bottom - first.top)


def _move(trick: Trick, width: float, ink: Ink) -> Block:
    """The trick, over the part of the labyrinth where its move is made."""
    close_up = _close_up([trick.walk], trick.walker, Size(17.5, 19), width, ink)
    return stack([_trick(trick, width, ink), close_up], 3)


def _flow(width: float, ink: Ink) -> Block:
    pen, height, pitch = Pen(ink.line(NIGHT), 0.3), 10.5, 15.2
    ask, act = Box(0, 0, 0.44 * width, height), Box(0.56 * width, 0, width, height)
    middle = ask.right / 2

    def box(text: str, place: Box, wash: str) -> Art:
        words = paragraph(text, LABEL, place.width - 3, CENTER)
        at = place.left + 1.5, (height - words.height) / 2
        return art.group(art.rect(place, ink.wash(wash), pen, 1.8), art.group(words.art, at=at))

    rows = [
        [
            box(question, ask, WASH),
            box(outcome, act, MOONLIGHT),
            art.arrow((ask.right, height / 2), (act.left, height / 2), pen=pen, head=1.8),
            centered("yes", (width / 2, height / 2 - 2.4), LABEL.bold),
            art.arrow((middle, height), (middle, pitch), pen=pen, head=1.8),
            centered("no", (middle + 4, (height + pitch) / 2 - 0.3), LABEL.bold),
        ]
        for question, outcome in FLOW
    ] + [[box(OTHERWISE, ask, MOONLIGHT)]]
    return stack((Block(art.group(row), height) for row in rows), pitch - height)


def _emblem(width: float, ink: Ink) -> Block:
    """The moon, over a corridor from one exit to the other."""
    corridor = Labyrinth((("BJ", "4D", "2D", "5D", QUEEN, "4C", "9D", "AD", "RJ"),))
    scenery = Scenery(corridor, Size(11.8, 16), 3.2, ink)
    at = (width - corridor.columns * scenery.cell.width) / 2, 76
    return Block(art.group(moon((width / 2, 32), 23, ink), art.group(scenery.whole(), at=at)), 96)


FIGURES: dict[str, Drawing] = {
    "goals": _goals,
    "fork": partial(_close_up, examples.FORK, "", Size(13.5, 16.5)),
    "shapes": _shapes,
    "points": _points,
    "primer": partial(_trick, examples.PRIMER),
    "labyrinth": _labyrinth,
    "flow": _flow,
    "first-move": partial(_move, examples.FIRST_MOVE),
    "escape": partial(_move, examples.ESCAPE),
}

RULEBOOK = Rulebook(
    "pnp.moon",
    TITLE,
    DESIGNER,
    Theme(
        accent=NIGHT,
        wash=WASH,
        band=lambda width, ink: Block(art.group(starry_rule(width, ink), at=(0, 2)), 4),
        emblem=_emblem,
        figures=FIGURES,
        is_ours=True,
        running_title="Shoot the Moon",
    ),
)
