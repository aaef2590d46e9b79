"""Shoot the Moon's rulebook: its theme, and the figures that rules.md asks for."""

from functools import partial
from itertools import pairwise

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
    scenery = Scenery(LABYRINTH, Size(11.9, 17.4), 2.9, ink)
    left = (width - LABYRINTH.columns * scenery.cell.width) / 2
    height = LABYRINTH.rows * scenery.cell.height + 2 * scenery.rim
    return Block(art.group(scenery.whole(), at=(left, scenery.rim)), height)


def _shapes(width: float, ink: Ink) -> Block:
    """Plans too small for faces: the Queen is a solid card, and the jokers are stars."""
    cell, pen = Size(3.5, 4.5), Pen(ink.line(NIGHT))
    panels = []
    for name, labyrinth in examples.SHAPES.items():
        parts = []
        for card, (row, column) in labyrinth.cells.items():
            x = (column + 0.5 - labyrinth.columns / 2) * cell.width + 16
            y = (row + 0.5 - labyrinth.rows / 2) * cell.height + 20.5
            fill = pen.color if card == QUEEN else ink.wash(WASH)
            parts.append(art.rect(Box(x - 1.45, y - 1.95, x + 1.45, y + 1.95), fill, pen, 0.4))
            if card in JOKERS:
                parts.append(art.figure(star(x, y, 1.35), pen.color))
        panels.append(Block(art.group(parts, centered(name, (16, 44), LABEL.bold)), 46))
    return spaced_out(panels, 32, width)


def _points(width: float, ink: Ink) -> Block:
    cards = [*(f"{rank}H" for rank in RANKS), QUEEN]
    blocks = [Block(hand_card(card, Box(0, 0, 12, 16.5), ink), 16.5) for card in cards]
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


def _move(trick: Trick, width: float, ink: Ink) -> Block:
    """The trick, over the part of the labyrinth where its move is made."""
    scenery = Scenery(LABYRINTH, Size(18, 19), 3, ink)
    row = LABYRINTH.cells[trick.walk[0]].row
    pen = Pen(ink.line(NIGHT), 0.9)
    arrows = []
    for start, end in pairwise(map(scenery.center, trick.walk)):
        ends = toward(start, end, 5), toward(end, start, 4.6)
        arrows += [art.line(*ends, pen=Pen(WHITE, 2)), art.arrow(*ends, pen=pen, head=3.2)]
    x, y = scenery.center(trick.walk[0])
    pawn = [
        art.circle((x + 5.6, y + 6.2), 2.7, pen.color, Pen(WHITE, 0.5)),
        centered(trick.walker[0], (x + 5.6, y + 6.2), LABEL.bold._replace(color=WHITE)),
    ]
    part = scenery.part(range(row - 1, row + 2), range(-1, 6))
    at = (width - 6 * scenery.cell.width + scenery.rim) / 2, -scenery.box(row - 1, 0).top
    return stack(
        [
            _trick(trick, width, ink),
            Block(art.group(part, arrows, pawn, at=at), 3 * scenery.cell.height),
        ],
        3,
    )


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
    "moon": lambda width, ink: Block(moon((width / 2, 15), 10.5, ink), 30),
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
        paged_by_hand=True,
        running_title="Shoot the Moon",
    ),
)
