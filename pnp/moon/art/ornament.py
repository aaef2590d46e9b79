"""Shoot the Moon's colors and emblems: the moon in a gun's sight, stars, and the Queen's crown."""

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, joined, placed, polyline, star
from pnp.press.ink import Ink
from pnp.press.type import fonts
from pnp.press.type.lettering import Style

NIGHT = "#283164"
GOLD = "#b98a12"
MOONLIGHT = "#fbefbd"
SHADOW = "#efd680"

# These shapes are for a moon of radius 100, centered on the origin.
_SHADED_SIDE = (
    "M 0 -100 C 55 -100 100 -55 100 0 C 100 55 55 100 0 100 C -30 100 -57 87 -75 66"
    " C -20 96 62 62 62 -16 C 62 -56 36 -88 0 -100 Z"
)
_CRATERS = ((-42, -36, 19), (14, -52, 10), (-58, 20, 10), (18, 22, 15), (-24, 50, 8), (30, -20, 5))
_STARS = ((-190, -70, 16), (-232, 10, 9), (-172, 72, 11), (160, -92, 11), (168, 84, 15))
_CROWN = "M -50 30 L -60 -25 L -27 0 L 0 -40 L 27 0 L 60 -25 L 50 30 Z"


def heading_style(size_pt: float, ink: Ink) -> Style:
    return Style(fonts.TITLE, size_pt, ink.line(NIGHT), tracking_em=0.04)


def moon(center: Point, radius: float, ink: Ink) -> Art:
    """Draw the game's emblem: the moon in a gun's sight, among stars.

    It reaches 2.4 radii to the left of the center, 1.9 to the right, and 1.4 up and down.
    """
    (x, y), unit = center, radius / 100
    pen = Pen(ink.line(NIGHT), max(1.8 * unit, art.HAIRLINE_MM))
    crater_pen = pen._replace(color=ink.line(GOLD))
    ticks = (
        polyline(*((x + dx * reach * unit, y + dy * reach * unit) for reach in (108, 138)))
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    stars = (star(x + dx * unit, y + dy * unit, r * unit, 4, 0.3) for dx, dy, r in _STARS)
    return art.group(
        art.circle(center, radius, ink.wash(MOONLIGHT)),
        art.figure(
            placed(_SHADED_SIDE, x, y, unit), ink.wash(SHADOW), pen if ink.is_mono else None
        ),
        [
            art.circle((x + dx * unit, y + dy * unit), r * unit, ink.wash(SHADOW), crater_pen)
            for dx, dy, r in _CRATERS
        ],
        art.circle(center, radius, pen=pen._replace(width=1.6 * pen.width)),
        art.circle(center, 122 * unit, pen=pen),
        art.figure(joined(ticks), pen=pen),
        art.figure(joined(stars), ink.line(GOLD)),
        name="moon",
    )


def crown(center: Point, width: float, ink: Ink) -> Art:
    return art.figure(placed(_CROWN, *center, width / 120), ink.line(GOLD))


def starry_rule(width: float, ink: Ink) -> Art:
    """Draw a dividing line with a star in its middle, in the game's own colors."""
    return starry_line(width, ink.line(NIGHT), ink.line(GOLD))


def starry_line(width: float, color: str, star_color: str) -> Art:
    """Draw a line to the right from the origin, with a star in its middle."""
    halves = polyline((0, 0), (width / 2 - 3, 0)) + polyline((width / 2 + 3, 0), (width, 0))
    return art.group(
        art.figure(halves, pen=Pen(color)),
        art.figure(star(width / 2, 0, 1.7, 4, 0.3), star_color),
    )
