"""The geometry of a tuck box: its size, and its net, the flat shape that folds into it.

The net is seen from its printed outside. The walls stand in a row, with their tops at y = 0. Both
lids hinge on the back, and tuck in behind the front. The seam is glued inside a side, where no card
can catch on it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate
from math import cos, pi, sin
from typing import NamedTuple

from pnp.press.drawing.paths import Point
from pnp.press.paper import POKER_CARD, Box, Size

# How much larger the box is than its contents, in each direction.
CLEARANCE_MM = 1.5
LEAST_DEPTH_MM = 8.0
TUCK_MM, TUCK_RADIUS_MM = 11.0, 8.0
NOTCH_RADIUS_MM = 7.0
MOST_DUST_MM, MOST_GLUE_MM = 13.0, 10.0
# A flap is this much narrower at each end than its wall, which leaves the lid room.
FLAP_GAP_MM = 0.8
# The outside of a card sleeve, and how much it adds to its card's thickness.
SLEEVE, SLEEVE_MM = Size(66, 91), 0.1


class Cards(NamedTuple):
    """The poker cards that a box must fit: how thick each is alone, and whether it has a sleeve."""

    thickness: float
    are_sleeved: bool = False

    @property
    def size(self) -> Size:
        return SLEEVE if self.are_sleeved else POKER_CARD

    def stacked(self, count: int) -> float:
        """The height of a stack of this many."""
        return count * (self.thickness + SLEEVE_MM * self.are_sleeved)


class Inside(NamedTuple):
    """The inner size of a box, in millimeters."""

    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, stack: float) -> "Inside":
        """The inner size of a box for a stack of cards that is `stack` millimeters high."""
        depth = max(stack + CLEARANCE_MM, LEAST_DEPTH_MM)
        return cls(card.width + CLEARANCE_MM, card.height + CLEARANCE_MM, round(depth, 2))


class Wall(Enum):
    BACK = "back"
    SIDE = "side"
    FRONT = "front"


WHOLE = (Wall.BACK, Wall.SIDE, Wall.FRONT, Wall.SIDE)
# The walls of each half, for a net that is too large for one sheet.
HALVES = (WHOLE[:2], WHOLE[2:])


@dataclass(frozen=True)
class Net:
    """The flat shape of a box, or of half of one: a glue flap, and then a row of walls."""

    inside: Inside
    walls: tuple[Wall, ...] = WHOLE

    @property
    def glue_flap_width(self) -> float:
        """The width of the flap that is glued."""
        return min(self.inside.depth - 1, MOST_GLUE_MM)

    @property
    def dust_flap_length(self) -> float:
        """The length of the small flaps on the sides, which fold in under the lids."""
        return min(self.inside.depth - 1.5, MOST_DUST_MM)

    @property
    def wall_boxes(self) -> list[tuple[Wall, Box]]:
        """Each wall, with the rectangle that it takes up in the net."""
        width, height, depth = self.inside
        widths = [depth if wall is Wall.SIDE else width for wall in self.walls]
        rights = accumulate(widths)
        return [
            (wall, Box(right - each, 0, right, height))
            for wall, each, right in zip(self.walls, widths, rights, strict=True)
        ]

    @property
    def lids(self) -> tuple[Box, ...]:
        """The rectangles of the top and bottom lids. A half without the back wall has none."""
        width, height, depth = self.inside
        both = Box(0, -depth, width, 0), Box(0, height, width, height + depth)
        return both if Wall.BACK in self.walls else ()

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.outline, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @property
    def glue_flap(self) -> list[Point]:
        """The corners of the flap that is glued, clockwise from the first wall's top left."""
        height, width = self.inside.height, self.glue_flap_width
        return [(0, 0), (0, height), (-width, height - width / 2), (-width, width / 2)]

    @property
    def outline(self) -> list[Point]:
        """The corners of the line to cut, clockwise from the top left of the first wall."""
        return [*self.outline_of(self.wall_boxes), *self.glue_flap[2:]]

    def outline_of(self, walls: Sequence[tuple[Wall, Box]]) -> list[Point]:
        """The corners around these neighboring walls with their lids and flaps, clockwise."""
        height = self.inside.height
        top = [
            (x, -out) for wall, box in walls for x, out in self._end_outline(wall, box, is_top=True)
        ]
        bottom = [
            (x, height + out) for wall, box in walls for x, out in self._end_outline(wall, box)
        ]
        return [*top, *reversed(bottom)]

    def _end_outline(self, wall: Wall, box: Box, is_top: bool = False) -> Iterator[Point]:
        """The outline along a wall's top or bottom end, with its lid, flap or thumb notch.

        The points run from left to right. Each is an x, and a distance out from the wall.
        """
        left, right, depth = box.left, box.right, self.inside.depth
        inner = Box(left + FLAP_GAP_MM, 0, right - FLAP_GAP_MM, 0)
        yield left, 0
        if wall is Wall.BACK:
            radius, shoulder = TUCK_RADIUS_MM, depth + TUCK_MM - TUCK_RADIUS_MM
            yield from ((left, depth), (inner.left, depth))
            yield from _quarter_circle((inner.left + radius, shoulder), radius, start=pi, way=-1)
            yield from _quarter_circle(
                (inner.right - radius, shoulder), radius, start=pi / 2, way=-1
            )
            yield from ((inner.right, depth), (right, depth))
        elif wall is Wall.SIDE:
            taper = min(depth / 6, 2.5)
            yield from ((inner.left, 0), (inner.left + taper, self.dust_flap_length))
            yield from ((inner.right - taper, self.dust_flap_length), (inner.right, 0))
        elif is_top:
            for start in (pi, 3 * pi / 2):
                yield from _quarter_circle((box.center[0], 0), NOTCH_RADIUS_MM, start, way=1)
        yield right, 0


def _quarter_circle(center: Point, radius: float, start: float, way: int) -> Iterator[Point]:
    """Points along a quarter circle from the angle `start`, closer than scissors can tell.

    `way` is 1 for a rising angle, and -1 for a falling one.
    """
    steps = 10
    for step in range(steps + 1):
        angle = start + way * step / steps * pi / 2
        yield center[0] + radius * cos(angle), center[1] + radius * sin(angle)
