"""The Minocard's emblems: the bull, his horns and the Greek key."""

from pnp.common.words import Words
from pnp.minocard.card import DESIGNERS
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, joined, placed, polyline
from pnp.press.ink import WHITE, Ink
from pnp.press.type import fonts
from pnp.press.type.lettering import Style

CLAY = "#b0421f"
BYLINE = Words("A game by {designers}", designers=DESIGNERS)

# Paths for the right half of each emblem, around a head or a pillar of radius 100.
_HORN = "M 55 -90 C 95 -92 112 -112 108 -152 C 150 -118 148 -58 95 -44 C 86 -63 73 -78 55 -90 Z"
BULL = (
    "M -1 -46 C 14 -48 28 -45 38 -38 C 44 -20 42 -2 36 14 C 31 28 25 40 24 52"
    " C 33 62 30 80 14 84 L -1 85 Z",
    "M 32 -46 C 62 -48 78 -62 70 -100 C 104 -70 92 -26 43 -25 C 42 -33 38 -41 32 -46 Z",
    "M 45 -19 C 58 -22 74 -17 84 -6 C 70 3 54 2 44 -5 Z",
)
BULL_FEATURES = (
    "M 13 4 C 17 -5 25 -10 34 -11 C 32 -1 24 5 13 4 Z",
    "M 8 70 C 7 62 14 57 20 60 C 20 67 15 72 8 70 Z",
)
BROW = "M 0 -22 L 0 -15 L -7 -15 L -7 -29 L 7 -29 L 7 -8 L -14 -8 L -14 -36 L 14 -36"


def heading_style(size_pt: float, ink: Ink) -> Style:
    return Style(fonts.TITLE, size_pt, ink.line(CLAY), tracking_em=0.04)


def horns(center: Point, radius: float, color: str) -> Art:
    return _symmetric((_HORN,), center, radius / 100, color)


def bull(center: Point, height: float, ink: Ink) -> Art:
    """The emblem of a bull's head, with a labyrinth on his brow."""
    scale = height / 190
    x, y = center[0], center[1] + 7 * scale
    brow = placed(BROW, x, y, scale)
    return art.group(
        _symmetric(BULL, (x, y), scale, ink.line(CLAY)),
        _symmetric(BULL_FEATURES, (x, y), scale, WHITE),
        art.figure(brow, pen=Pen(WHITE, max(3 * scale, art.HAIRLINE_MM), cap="square")),
        name="bull",
    )


def meander(width: float, height: float, ink: Ink) -> Art:
    return greek_key(width, height, ink.line(CLAY))


def greek_key(width: float, height: float, color: str) -> Art:
    """A band of the Greek key pattern, with its top left corner at the origin."""
    keys = max(1, round(width / height))
    dx, dy = width / keys / 4, height / 4
    turns = ((0, 4), (0, 0), (3, 0), (3, 2.7), (2, 2.7), (2, 1.3), (1, 1.3), (1, 4), (4, 4))
    band = polyline(*(((4 * key + x) * dx, y * dy) for key in range(keys) for x, y in turns))
    pen = Pen(color, max(0.1 * height, art.HAIRLINE_MM), cap="butt")
    return art.group(art.figure(band, pen=pen), name="meander")


def _symmetric(halves: tuple[str, ...], center: Point, scale: float, color: str) -> Art:
    sides = (
        joined(placed(h, *center, scale, mirrored) for h in halves) for mirrored in (False, True)
    )
    return art.group(art.figure(side, color) for side in sides)
