"""Four pawns that fold up like tents, each with a silhouette, an emblem and a color of its own."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, polygon, star
from pnp.press.imposition import marks
from pnp.press.ink import Ink
from pnp.press.paper import Box

# As shares of a pawn's width: each sloping side, and each of the two feet that overlap below.
SIDE, FOOT = 1.55, 0.85
LENGTH = 2 * (SIDE + FOOT)


class Pawn(NamedTuple):
    color: str
    wash: str
    # From the ridge to the ground: how far along the side, and how wide there.
    profile: tuple[Point, ...]
    emblem: Callable[[Point, float, str], Art]


def _disc(center: Point, radius: float, color: str) -> Art:
    return art.circle(center, 0.8 * radius, color)


def _square(center: Point, radius: float, color: str) -> Art:
    return art.rect(Box(*center, *center).grown(0.72 * radius), color)


def _starlike(points: int, waist: float) -> Callable[[Point, float, str], Art]:
    return lambda center, radius, color: art.figure(star(*center, radius, points, waist), color)


PAWNS = (
    Pawn("#b3202c", "#f9dcdc", ((0, 1), (1, 1)), _square),
    Pawn("#1f5fa8", "#d9e8f8", ((0, 0.3), (1, 1)), _starlike(3, 0.5)),
    Pawn("#2c7a3f", "#dcf0dc", ((0, 1), (0.3, 0.45), (0.6, 1), (1, 1)), _starlike(5, 0.45)),
    Pawn("#9a6a00", "#fbefbd", ((0, 0.4), (0.3, 1), (0.8, 1), (1, 0.6)), _disc),
)


def pawn_art(pawn: Pawn, width: float, ink: Ink) -> Art:
    """A pawn lying flat, with the middle of its ridge at the origin."""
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
