"""Pawns that fold up like tents, each with a silhouette, an emblem and a color of its own."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.moon.tables import Seating
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, placed, polygon, star
from pnp.press.imposition import marks
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box

# The length of each sloping side, and of each of the two feet that overlap, in pawn widths.
SIDE, FOOT = 1.55, 0.85
LENGTH = 2 * (SIDE + FOOT)

# These emblems are centered on the origin, with a radius of 100.
_CROSS = (
    "M -30 -90 L 30 -90 L 30 -30 L 90 -30 L 90 30 L 30 30 L 30 90 L -30 90 L -30 30 L -90 30"
    " L -90 -30 L -30 -30 Z"
)
_GHOST = "M -80 100 L -80 -20 C -80 -128 80 -128 80 -20 L 80 100 L 40 62 L 0 100 L -40 62 Z"


class Pawn(NamedTuple):
    """How one pawn looks: its line color, its tint, its silhouette and its emblem."""

    color: str
    wash: str
    # Its silhouette, from ridge to ground: shares of the side's length, and of the width there.
    profile: tuple[Point, ...]
    emblem: Callable[[Point, float, str], Art]


def _disc(center: Point, radius: float, color: str) -> Art:
    return art.circle(center, 0.8 * radius, color)


def _square(center: Point, radius: float, color: str) -> Art:
    return art.rect(Box(*center, *center).grown(0.72 * radius), color)


def _starlike(points: int, waist: float) -> Callable[[Point, float, str], Art]:
    """A function that draws an emblem: a star with this many points."""
    return lambda center, radius, color: art.figure(star(*center, radius, points, waist), color)


def _cross(center: Point, radius: float, color: str) -> Art:
    return art.figure(placed(_CROSS, *center, radius / 100), color)


def _ghost(is_dark: bool) -> Callable[[Point, float, str], Art]:
    """A function that draws a shade's emblem: a ghost, either dark or pale."""

    def emblem(center: Point, radius: float, color: str) -> Art:
        (x, y), pen = center, Pen(color, max(0.1 * radius, art.HAIRLINE_MM))
        body, eye = (color, WHITE) if is_dark else (WHITE, color)
        eyes = [(x + side * 0.32 * radius, y - 0.2 * radius) for side in (-1, 1)]
        return art.group(
            art.figure(placed(_GHOST, x, y, radius / 100), body, pen),
            [art.circle(each, 0.18 * radius, eye) for each in eyes],
        )

    return emblem


PAWNS = (
    Pawn("#b3202c", "#f9dcdc", ((0, 1), (1, 1)), _square),
    Pawn("#1f5fa8", "#d9e8f8", ((0, 0.3), (1, 1)), _starlike(3, 0.5)),
    Pawn("#2c7a3f", "#dcf0dc", ((0, 1), (0.3, 0.45), (0.6, 1), (1, 1)), _starlike(5, 0.45)),
    Pawn("#9a6a00", "#fbefbd", ((0, 0.4), (0.3, 1), (0.8, 1), (1, 0.6)), _disc),
    Pawn("#73389c", "#eadcf5", ((0, 0.45), (0.35, 0.45), (0.35, 1), (1, 1)), _cross),
)
# The dark shade, and then the pale one. Both wear a hood.
_HOOD = ((0, 0.3), (0.06, 0.58), (0.16, 0.8), (0.3, 0.94), (0.45, 1))
SHADES = (
    Pawn("#33363f", "#d5d7de", (*_HOOD, (1, 1)), _ghost(is_dark=True)),
    Pawn("#5d6270", "#f1f2f5", (*_HOOD, (0.7, 0.9), (1, 0.6)), _ghost(is_dark=False)),
)


def pawns_at(seating: Seating) -> tuple[Pawn, ...]:
    """The pawn for each seat at this table: the players' first, and then the shades'."""
    return *PAWNS[: seating.players], *SHADES[: seating.shades]


def pawn_art(pawn: Pawn, width: float, ink: Ink) -> Art:
    """Draw a pawn flat, to cut out and fold, with the middle of its ridge at the origin."""
    edge = [(along * SIDE * width, across * width / 2) for along, across in pawn.profile]
    ground, half = edge[-1]
    edge.append((ground + FOOT * width, half))
    upper = [(-x, y) for x, y in reversed(edge[1:])] + edge
    outline = polygon(*upper, *((x, -y) for x, y in reversed(upper)))
    color = ink.line(pawn.color)
    emblem = pawn.emblem((0, 0.68 * ground), 0.27 * width, color)
    return art.group(
        art.figure(outline, ink.wash(pawn.wash), Pen(color, 0.3)),
        [art.group(emblem, turn=turn) for turn in (90, -90)],
        [
            art.line((x, -y), (x, y), pen=marks.FOLD_PEN)
            for x, y in (edge[0], (ground, half), (-ground, half))
        ],
        name="pawn",
    )
