"""Draws the maze of one face at any size: walls, pillars, and the other face's rooms."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from pnp.minocard.card import COLUMNS, GAPS, ROWS, SPACES, Card, Face, Gap, Room, Space, neighbors
from pnp.minocard.rules import rubble
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import Outline, Point, around_cells, joined, placed, polyline
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered

ALL_ROWS = range(ROWS)

# Sizes as shares of the pitch, which is the distance from one pillar to the next.
PILLAR_RADIUS = 0.3
WALL_WIDTH = 0.105
TINT_INSET = 0.135

# Sand, sea, rose, olive, lilac and ash: all faint, since the walls must lead. Each maps to a dark
# shade of its hue, which outlines it in large print.
TINTS = {
    "#fbf1d3": "#8a6500",
    "#e3f0f7": "#1f6c99",
    "#fce9e4": "#b0483a",
    "#eaf3dd": "#4c7a1c",
    "#efeaf8": "#6f4fb0",
    "#efeeea": "#68665e",
}
MONO_TINT = art.dotted(BLACK, width=0.27, pitch=0.7)
PILLAR_EDGE = "#555555"
WALL_PLACE = "#93b1c4"
STONE = "#d9d4ca"

# The pieces of a fallen pillar of radius 100.
_STONES = (
    "M -105 10 L -75 -35 L -25 -25 L -10 25 L -50 55 L -90 48 Z",
    "M -30 -60 L 0 -105 L 50 -90 L 58 -45 L 15 -28 Z",
    "M 12 5 L 70 -18 L 110 20 L 88 68 L 30 62 Z",
    "M -35 78 L -5 62 L 18 88 L -12 110 Z",
    "M -92 -72 L -66 -88 L -54 -62 L -78 -54 Z",
    "M 80 -66 L 104 -56 L 90 -36 Z",
)


@dataclass(frozen=True)
class Maze:
    """Draws one face, upright as a player sees it. The back is mirrored here and nowhere else."""

    card: Card
    face: Face
    pitch: float
    ink: Ink
    # A close-up shows only some rows, and has no tints.
    rows: range = ALL_ROWS
    # Whether the back is drawn unmirrored, as if the card were glass.
    see_through: bool = False

    @property
    def is_mirrored(self) -> bool:
        return self.face is Face.BACK and not self.see_through

    @property
    def spaces(self) -> list[Space]:
        return [space for space in SPACES if space.row in self.rows]

    @property
    def gaps(self) -> list[Gap]:
        return [gap for gap in GAPS if gap.first.row in self.rows and gap.second.row in self.rows]

    def cell(self, space: Space) -> tuple[int, int]:
        column = COLUMNS - 1 - space.column if self.is_mirrored else space.column
        return column, space.row - self.rows.start

    def center(self, space: Space) -> Point:
        column, row = self.cell(space)
        return (column + 0.5) * self.pitch, (row + 0.5) * self.pitch

    def middle(self, gap: Gap) -> Point:
        (x1, y1), (x2, y2) = map(self.center, gap)
        return (x1 + x2) / 2, (y1 + y2) / 2

    def ends(self, gap: Gap, share: float = 1) -> tuple[Point, Point]:
        """The two end points of a wall in this gap, shortened to `share` of its full length."""
        (x, y), half = self.middle(gap), share * self.pitch / 2
        dx, dy = (0, half) if gap.first.row == gap.second.row else (half, 0)
        return (x - dx, y - dy), (x + dx, y + dy)

    def tints(self, is_large: bool = False) -> Art:
        """The other face's rooms as tinted areas.

        They stop short of the walls, so that they cannot pass for one. In mono they are only
        outlines, which `is_large` makes bolder.
        """
        inset, radius = TINT_INSET * self.pitch, (0.49 - TINT_INSET) * self.pitch
        rooms = [room for room in self.card.rooms(self.face.other) if not room <= self._rubble]
        parts = []
        for room, tint in zip(rooms, _tints_for(rooms), strict=True):
            shape = around_cells({self.cell(space) for space in room}, self.pitch, inset, radius)
            if self.ink.is_mono:
                parts.append(
                    art.figure(shape, pen=self._large_outline(BLACK) if is_large else MONO_TINT)
                )
            elif self.ink is Ink.STRONG:
                parts.append(art.figure(shape, tint, self._large_outline(TINTS[tint])))
            else:
                parts.append(art.figure(shape, tint))
        return art.group(parts, name="other-rooms")

    def pillars(self, color: str = PILLAR_EDGE) -> Art:
        """A circle for each pillar, or a heap of rubble where nobody can ever come."""
        pen = Pen(self.ink.line(color), max(0.02 * self.pitch, HAIRLINE_MM))
        radius = PILLAR_RADIUS * self.pitch
        parts = []
        for space in self.spaces:
            center = self.center(space)
            if space in self._rubble:
                stones = joined(placed(stone, *center, radius / 100) for stone in _STONES)
                footprint = art.circle(center, radius, pen=art.dotted(pen.color, pen.width, 1))
                heap = art.figure(stones, self.ink.wash(STONE), pen)
                parts.append(art.group(footprint, heap, name="rubble"))
            else:
                parts.append(art.circle(center, radius, WHITE, pen))
        return art.group(parts, name="pillars")

    def walls(self, weight: float = 1) -> Art:
        pen = Pen(width=weight * WALL_WIDTH * self.pitch, cap="square")
        right, bottom = COLUMNS * self.pitch, len(self.rows) * self.pitch
        if self.rows == ALL_ROWS:
            outer = art.rect(Box(0, 0, right, bottom), pen=pen)
        else:
            outer = art.group(art.line((x, 0), (x, bottom), pen=pen) for x in (0, right))
        return art.group(outer, art.figure(joined(self._inner_walls()), pen=pen), name="walls")

    def wall_places(self) -> Art:
        """A faint stroke in each gap where Daedalus the builder could draw a wall."""
        open_gaps = set(self.card.open_gaps(self.face))
        share = 0.3 if self.ink.is_mono else 0.62
        strokes = (polyline(*self.ends(gap, share)) for gap in self.gaps if gap in open_gaps)
        pen = Pen(self.ink.line(WALL_PLACE), max(0.022 * self.pitch, HAIRLINE_MM))
        return art.group(art.figure(joined(strokes), pen=pen), name="wall-places")

    def space_names(self, size_pt: float) -> Art:
        """Each space's name, such as C4, inside its pillar."""
        style = Style(fonts.LABEL, size_pt, self.ink.line(PILLAR_EDGE))
        spaces = (space for space in self.spaces if space not in self._rubble)
        return art.group((centered(str(s), self.center(s), style) for s in spaces), name="names")

    def coordinates(self, size_pt: float) -> Art:
        """The column letters and row numbers. The numbers stand beside column A on both faces."""
        style = Style(fonts.LABEL_BOLD, size_pt)
        wall = WALL_WIDTH * self.pitch / 2
        outside = wall + 0.52 * style.em
        x = COLUMNS * self.pitch + outside if self.is_mirrored else -outside
        letters = [
            centered(ascii_uppercase[column], (self.center(Space(0, column))[0], -outside), style)
            for column in range(COLUMNS)
        ]
        numbers = [centered(str(r + 1), (x, self.center(Space(r, 0))[1]), style) for r in self.rows]
        return art.group(letters, numbers, name="coordinates")

    @cached_property
    def _rubble(self) -> frozenset[Space]:
        return rubble(self.card)

    def _large_outline(self, color: str) -> Pen:
        """The pen for a tint's edge in large print. It is dotted, so as not to pass for a wall."""
        return art.dotted(color, width=0.04 * self.pitch, pitch=0.075 * self.pitch)

    def _inner_walls(self) -> Iterator[Outline]:
        open_gaps = set(self.card.open_gaps(self.face))
        return (polyline(*self.ends(gap)) for gap in self.gaps if gap not in open_gaps)


def _tints_for(rooms: list[Room]) -> list[str]:
    """A tint for each room. Rooms that touch get different ones, while there are enough."""
    chosen: list[str] = []
    for room in rooms:
        around = {other for space in room for other in neighbors(space)}
        taken = {tint for tint, other in zip(chosen, rooms, strict=False) if other & around}
        chosen.append(
            min(TINTS, key=lambda tint: (tint in taken, tint in [*TINTS][4:], chosen.count(tint)))
        )
    return chosen
