"""The few colors of the Moon's pictures, and the shapes that they all share."""

from pnp.moon.art import ornament
from pnp.moon.cards import SUITS, is_red
from pnp.press.drawing import suits
from pnp.press.drawing.cutouts import Picture, Tone, moved, shapes
from pnp.press.drawing.paths import Outline, Point
from pnp.press.ink import BLACK, WHITE

JET = Tone("#14152b", is_dark=True)
NIGHT = Tone(ornament.NIGHT, is_dark=True)
BLOOD = Tone(suits.RED, is_dark=True)
CRIMSON = Tone(suits.RED)
BLUE = Tone("#5566b0")
MIST = Tone("#e6e9f6")
BRASS = Tone("#e5b53f")
SHADOW = Tone(ornament.SHADOW)
MOONLIGHT = Tone(ornament.MOONLIGHT)
SKIN = Tone("#fff7ea")
PAPER = Tone(WHITE)


def edged(fill: Tone, *paths: str | Outline, width: float = 1.3) -> Picture:
    """A picture of these paths, filled with the tone and outlined in near black."""
    return shapes(fill, *paths, edge=JET, width=width)


def suit_shape(suit: str, center: Point, height: float, tone: Tone) -> Picture:
    return moved(shapes(tone, suits.OUTLINES[SUITS[suit]]), center, height / 100)


def pip(suit: str, center: Point, height: float) -> Picture:
    """A suit's symbol in the suit's own color. In mono, a red one is hollow."""
    if not is_red(suit):
        return suit_shape(suit, center, height, Tone(BLACK, is_dark=True))
    hollow = shapes(CRIMSON, suits.OUTLINES[SUITS[suit]], edge=BLOOD, width=7)
    return moved(hollow, center, height / 105)
