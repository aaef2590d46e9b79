"""Pictures as flat shapes laid one on another, in units of their own, for any size and ink."""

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
    """A color, and whether mono makes it black or white."""

    color: str
    is_dark: bool = False

    def printed(self, ink: Ink) -> str:
        return ink.line(self.color) if self.is_dark else ink.wash(self.color)


class Cutout(NamedTuple):
    outline: Outline
    fill: Tone | None
    edge: Tone | None
    width: float


Picture = list[Cutout]


def shapes(
    fill: Tone, *paths: str | Outline, edge: Tone | None = None, width: float = 0
) -> Picture:
    """A path is in SVG's M, L, C and Z, spaced apart. As there, L and C need not be repeated."""
    return [Cutout(_outline(path), fill, edge, width) for path in paths]


def strokes(tone: Tone, width: float, *paths: str | Outline) -> Picture:
    return [Cutout([item for path in paths for item in _outline(path)], None, tone, width)]


def discs(fill: Tone, radius: float, *centers: Point) -> Picture:
    return shapes(fill, [item for center in centers for item in ring(*center, radius)])


def moved(
    picture: Iterable[Cutout],
    at: Point = (0, 0),
    scale: float = 1,
    turn: float = 0,
    mirrored: bool = False,
) -> Picture:
    """Mirrored, scaled and turned (in degrees, clockwise) about its origin, then moved."""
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
    """With its mirror image, layer by layer."""
    pairs = zip(right_half, moved(right_half, mirrored=True), strict=True)
    return [cutout for pair in pairs for cutout in pair]


def haloed(picture: Picture, tone: Tone, reach: float) -> Picture:
    """With a rim that parts it from whatever lies behind."""
    return [Cutout(path, None, tone, width + 2 * reach) for path, _, _, width in picture] + picture


def drawn(picture: Picture, ink: Ink) -> Art:
    """A picture whose units are millimeters."""
    return art.group(_figure(cutout, ink) for cutout in picture)


def fitted(picture: Picture, frame: Box, box: Box, ink: Ink, name: str) -> Art:
    """As large as the box allows, and in its middle. The frame is what the picture fills."""
    room = box.grown(-HAIRLINE_MM / 2)
    scale = min(room.width / frame.width, room.height / frame.height)
    at = box.center[0] - scale * frame.center[0], box.center[1] - scale * frame.center[1]
    return art.group(drawn(moved(picture, at, scale), ink), name=name)


def _figure(cutout: Cutout, ink: Ink) -> Art | None:
    outline, fill, edge, width = cutout
    if fill is None and width < FINEST_DETAIL_MM:
        return None
    pen = Pen(edge.printed(ink), max(width, HAIRLINE_MM)) if edge else None
    return art.figure(outline, fill.printed(ink) if fill else None, pen)


def _outline(path: str | Outline) -> Outline:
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
