"""Pictures of keys, meals and the exit. Their shapes differ, so they read without color."""

from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import Point, placed
from pnp.press.ink import BLACK, WHITE, Ink

GOLD, APPLE, LEAF, DOOR = "#f0bd2e", "#d9493a", "#5f9a3c", "#3f8f6b"

# Each path is drawn in a space that is 100 wide.
_KEY = (
    "M -8 -5 L 38 -5 L 38 19 L 30 19 L 30 5 L 24 5 L 24 15 L 16 15 L 16 5 L -8 5"
    " C -14 24 -40 20 -40 0 C -40 -20 -14 -24 -8 -5 Z"
)
_APPLE = (
    "M 0 -15 C 14 -27 33 -18 31 4 C 29 24 14 37 0 30"
    " C -14 37 -29 24 -31 4 C -33 -18 -14 -27 0 -15 Z"
)
_LEAF = "M 2 -23 C 4 -36 14 -39 23 -37 C 21 -27 13 -22 2 -23 Z"
_STALK = "M 0 -13 C 0 -22 -2 -29 -6 -34"
_ARCH = "M -29 34 L -29 -6 C -29 -46 29 -46 29 -6 L 29 34 Z"
_WAY_OUT = "M 0 -20 L 17 2 L 7 2 L 7 24 L -7 24 L -7 2 L -17 2 Z"


def key(center: Point, pitch: float, ink: Ink) -> Art:
    scale, pen = pitch / 100, _pen(pitch)
    shape = art.figure(placed(_KEY, 0, 0, scale), ink.line(GOLD), pen)
    eye = art.circle((-25 * scale, 0), 6.5 * scale, WHITE, pen)
    return art.group(shape, eye, at=center, turn=-35, name="key")


def meal(center: Point, pitch: float, ink: Ink) -> Art:
    pen = _pen(pitch, 1.6 if ink.is_mono else 1)
    return art.group(
        art.figure(placed(_APPLE, *center, pitch / 100), ink.wash(APPLE), pen),
        art.figure(placed(_LEAF, *center, pitch / 100), ink.line(LEAF), _pen(pitch)),
        art.figure(placed(_STALK, *center, pitch / 100), pen=_pen(pitch, 1.8)),
        name="meal",
    )


def way_out(center: Point, pitch: float, ink: Ink) -> Art:
    return art.group(
        art.figure(placed(_ARCH, *center, pitch / 100), ink.line(DOOR), _pen(pitch)),
        art.figure(placed(_WAY_OUT, *center, pitch / 100), WHITE),
        name="exit",
    )


def _pen(pitch: float, weight: float = 1) -> Pen:
    return Pen(BLACK, max(0.022 * weight * pitch, HAIRLINE_MM))
