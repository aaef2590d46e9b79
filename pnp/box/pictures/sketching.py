"""What the steps' pictures share: their colors, tools, arrows, and a view of paper in space."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, fsum, radians, sin
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Parts, Pen
from pnp.press.drawing.paths import Point, placed, polygon
from pnp.press.ink import BLACK, WHITE, Ink, blend
from pnp.press.paper import Box

# A point in space: so far to the right, so far up, and so far away from the reader.
Place = tuple[float, float, float]

EDGE = Pen(width=0.25)
CREASE = art.dotted(BLACK, 0.3, 0.8)
# How far right and up on the page a millimeter of distance moves a point.
AWAY_RIGHT, AWAY_UP = 0.45, 0.4
BETWEEN_FRAMES_MM = 5.5


class Colors(NamedTuple):
    """The color of arrows, the tint of the paper's printed side, and the color of glue."""

    accent: str
    printed: str
    glue: str

    @classmethod
    def of(cls, ground: str, ink: Ink) -> "Colors":
        """The colors that go with a box whose background is `ground`."""
        return cls(ink.line(ground), ink.wash(blend(ground, WHITE, 0.72)), ink.line("#c77800"))


class Picture(NamedTuple):
    """A drawing that stands on the line y = 0, and reaches right from x = 0."""

    art: Art
    width: float
    height: float


def in_sequence(frames: Sequence[Picture], colors: Colors) -> Picture:
    """The frames from left to right, with a chevron between each two."""
    height = max(frame.height for frame in frames)
    parts: list[Parts] = []
    left = 0.0
    for frame in frames:
        if left:
            x, y = left - BETWEEN_FRAMES_MM / 2, -0.4 * height
            chevron = (x - 0.7, y - 1.6), (x + 0.7, y), (x - 0.7, y + 1.6)
            parts.append(art.line(*chevron, pen=Pen(colors.accent, 0.45)))
        parts.append(art.group(frame.art, at=(left, 0)))
        left += frame.width + BETWEEN_FRAMES_MM
    return Picture(art.group(parts), left - BETWEEN_FRAMES_MM, height)


def seen(place: Place) -> Point:
    """Where a point in space lies on the page, seen from in front, above and to the right."""
    right, up, away = place
    return right + AWAY_RIGHT * away, -up - AWAY_UP * away


def heading(start: Point, degrees: float, length: float) -> Point:
    """The point that lies this far from `start`, at this angle from the first axis."""
    return start[0] + length * cos(radians(degrees)), start[1] + length * sin(radians(degrees))


def panel(corners: Iterable[Place], colors: Colors) -> Art:
    """A flat piece of paper in space, which is tinted if its printed side shows.

    The corners run clockwise around the printed side.
    """
    points = list(map(seen, corners))
    area = fsum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*points, points[0]]))
    return art.figure(polygon(*points), colors.printed if area > 0 else WHITE, EDGE)


def motion(start: Point, bend: Point, end: Point, colors: Colors) -> Art:
    """A bold arrow that curves toward `bend` on its way, with a white rim to set it off."""
    shares = [step / 10 for step in range(9)] + [1]
    points = [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * bend[0] + t**2 * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * bend[1] + t**2 * end[1],
        )
        for t in shares
    ]
    rim = art.line(*points[:-1], pen=Pen(WHITE, 1.2))
    return art.group(rim, art.arrow(*points, pen=Pen(colors.accent, 0.65), head=2.3))


def smear(one: tuple[Point, Point], other: tuple[Point, Point], strokes: int, color: str) -> Art:
    """A zigzag of glue that runs to and fro between two lines."""
    points = []
    for step in range(strokes + 1):
        (x1, y1), (x2, y2) = other if step % 2 else one
        points.append((x1 + (x2 - x1) * step / strokes, y1 + (y2 - y1) * step / strokes))
    return art.line(*points, pen=Pen(color, 0.4))


def glue_stick(tip: Point, turn: float, colors: Colors) -> Art:
    """A glue stick with a drop on its label. It stands on its tip, until it is turned."""
    drop = placed("M 0 -8 C 2.1 -5.2 0.9 -4.4 0 -4.4 C -0.9 -4.4 -2.1 -5.2 0 -8 Z", 0, 0, 1)
    ridges = (art.line((x, -11.8), (x, -10), pen=Pen()) for x in (-0.9, 0, 0.9))
    return art.group(
        art.rect(Box(-1.3, -3, 1.3, 0), colors.glue, EDGE, 0.7),
        art.rect(Box(-1.8, -11.8, 1.8, -9.5), WHITE, EDGE, 0.4),
        ridges,
        art.rect(Box(-2, -10, 2, -2.2), WHITE, EDGE, 0.4),
        art.figure(drop, colors.glue),
        at=tip,
        turn=turn,
    )
