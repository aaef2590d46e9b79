"""Pictures made of flat shapes laid one on another, which can be drawn at any size in any ink."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import Outline, Point, ring, segments
from pnp.press.ink import Ink
from pnp.press.paper import Box

# A line that would be finer is left out, since as a hairline it would only blot a thumbnail.
FINEST_DETAIL_MM = 0.075
_NUMBERS_OF = {"M": 2, "L": 2, "C": 6}


class Tone(NamedTuple):
    """A color, and whether it becomes black or white when printed in mono."""

    color: str
    is_dark: bool = False

    def printed(self, ink: Ink) -> str:
        return ink.line(self.color) if self.is_dark else ink.wash(self.color)


class Cutout(NamedTuple):
    """One flat shape of a picture: its outline, its fill, and its edge's color and width."""

    outline: Outline
    fill: Tone | None
    edge: Tone | None
    width: float


Picture = list[Cutout]


def shapes(
    fill: Tone, *paths: str | Outline, edge: Tone | None = None, width: float = 0
) -> Picture:
    """A picture with one filled shape for each path.

    A path that is text uses SVG's M, L, C and Z, with spaces between all its parts. As in SVG, L
    and C need not be repeated.
    """
    return [Cutout(_outline(path), fill, edge, width) for path in paths]


def strokes(tone: Tone, width: float, *paths: str | Outline) -> Picture:
    """A picture of lines along the paths, with no fill."""
    return [Cutout([item for path in paths for item in _outline(path)], None, tone, width)]


def discs(fill: Tone, radius: float, *centers: Point) -> Picture:
    """A picture with a filled circle at each center."""
    return shapes(fill, [item for center in centers for item in ring(*center, radius)])


def moved(
    picture: Iterable[Cutout],
    at: Point = (0, 0),
    scale: float = 1,
    turn: float = 0,
    mirrored: bool = False,
) -> Picture:
    """The picture mirrored, scaled and turned about its origin, and then moved to `at`.

    `turn` is in degrees, clockwise.
    """
    along, across = scale * round(cos(radians(turn)), 9), scale * round(sin(radians(turn)), 9)
    side = -1 if mirrored else 1

    def mapped(outline: Outline) -> Outline:
        shape: Outline = []
        for command, numbers in segments(outline):
            shape.append(command)
            for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                shape += (
                    at[0] + side * x * along - y * across,
                    at[1] + side * x * across + y * along,
                )
        return shape

    return [Cutout(mapped(path), fill, edge, width * scale) for path, fill, edge, width in picture]


def paired(right_half: Picture) -> Picture:
    """A symmetric picture: each shape of the right half, followed by its mirror image."""
    pairs = zip(right_half, moved(right_half, mirrored=True), strict=True)
    return [cutout for pair in pairs for cutout in pair]


def haloed(picture: Picture, tone: Tone, reach: float) -> Picture:
    """The picture with a rim around it, `reach` wide, to set it off from its background."""
    return [Cutout(path, None, tone, width + 2 * reach) for path, _, _, width in picture] + picture


def drawn(picture: Picture, ink: Ink) -> Art:
    """The picture as art in this ink, taking its units as millimeters."""
    return art.group(_figure(cutout, ink) for cutout in picture)


def fitted(picture: Picture, frame: Box, box: Box, ink: Ink, name: str) -> Art:
    """The picture as art, centered in `box` and as large as fits. `frame` is its own bounds."""
    room = box.grown(-HAIRLINE_MM / 2)
    scale = min(room.width / frame.width, room.height / frame.height)
    at = box.center[0] - scale * frame.center[0], box.center[1] - scale * frame.center[1]
    return art.group(drawn(moved(picture, at, scale), ink), name=name)


def _figure(cutout: Cutout, ink: Ink) -> Art | None:
    """The cutout as art, or None if it is a line too fine to print."""
    outline, fill, edge, width = cutout
    if fill is None and width < FINEST_DETAIL_MM:
        return None
    pen = Pen(edge.printed(ink), max(width, HAIRLINE_MM)) if edge else None
    return art.figure(outline, fill.printed(ink) if fill else None, pen)


def _outline(path: str | Outline) -> Outline:
    """The path as an Outline, with each repeated command written out."""
    if not isinstance(path, str):
        return path
    shape: Outline = []
    words = [word if word.isalpha() else float(word) for word in path.split()]
    for command, numbers in segments(words):
        if command == "Z":
            shape.append(command)
            continue
        count = _NUMBERS_OF[command]
        for start in range(0, len(numbers), count):
            shape += [command, *numbers[start : start + count]]
    return shape
