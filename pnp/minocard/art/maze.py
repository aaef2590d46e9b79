"""A face's maze as art, at any pitch: walls, pillars, and the other face's rooms."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from string import ascii_uppercase

from pnp.minocard.card import COLUMNS, ROWS, SPACES, Card, Face, Room, Space, neighbors
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import Outline, Point, around_cells, joined, polyline
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered

ALL_ROWS = range(ROWS)

# Sizes as shares of the pitch, which is the distance from one pillar to the next.
PILLAR_RADIUS = 0.3
WALL_WIDTH = 0.078
TINT_INSET = 0.115

STIPPLE_MM = 0.8
STIPPLE_RIM = art.dotted(BLACK, width=0.24, pitch=0.36)

# Each tint is a wash and its rim: sand, sea, rose, olive, lilac and ash.
TINTS = (
    ("#fbeab8", "#d9b44f"),
    ("#d3e9f4", "#79b0cf"),
    ("#fadbd3", "#df9886"),
    ("#dfedcb", "#9bbb70"),
    ("#e7def4", "#ab97cf"),
    ("#e8e6e1", "#aaa69c"),
)


@dataclass(frozen=True)
class Maze:
    """One face, upright as a player sees it. The back is mirrored here and nowhere else."""

    card: Card
    face: Face
    pitch: float
    ink: Ink
    # A close-up shows only some rows, and has no tints.
    rows: range = ALL_ROWS

    @property
    def spaces(self) -> list[Space]:
        return [space for space in SPACES if space.row in self.rows]

    def cell(self, space: Space) -> tuple[int, int]:
        column = COLUMNS - 1 - space.column if self.face is Face.BACK else space.column
        return column, space.row - self.rows.start

    def center(self, space: Space) -> Point:
        column, row = self.cell(space)
        return (column + 0.5) * self.pitch, (row + 0.5) * self.pitch

    def tints(self) -> Art:
        """The other face's rooms, as areas that stop short of the walls, so never taken for one."""
        pitch = self.pitch
        rooms = self.card.rooms(self.face.other)
        parts = []
        for room, (wash, rim) in zip(rooms, _tints_for(rooms), strict=True):
            cells = {self.cell(space) for space in room}
            shape = around_cells(cells, pitch, TINT_INSET * pitch, 0.2 * pitch)
            if self.ink.is_mono:
                parts += [_stipple(cells, pitch), art.figure(shape, pen=STIPPLE_RIM)]
            else:
                parts.append(art.figure(shape, wash, Pen(rim)))
        return art.group(parts, name="other-rooms")

    def pillars(self, color: str = BLACK) -> Art:
        pen = Pen(self.ink.line(color), max(0.022 * self.pitch, HAIRLINE_MM))
        radius = PILLAR_RADIUS * self.pitch
        circles = (art.circle(self.center(space), radius, WHITE, pen) for space in self.spaces)
        return art.group(circles, name="pillars")

    def walls(self, weight: float = 1) -> Art:
        pen = Pen(width=weight * WALL_WIDTH * self.pitch, cap="square")
        right, bottom = COLUMNS * self.pitch, len(self.rows) * self.pitch
        if self.rows == ALL_ROWS:
            outer = art.rect(Box(0, 0, right, bottom), pen=pen)
        else:
            outer = art.group(art.line((x, 0), (x, bottom), pen=pen) for x in (0, right))
        return art.group(outer, art.figure(joined(self._inner_walls()), pen=pen), name="walls")

    def coordinates(self, size_pt: float) -> Art:
        """Letters above, and numbers beside column A, so that both agree through the card."""
        style = Style(fonts.LABEL_BOLD, size_pt)
        wall = WALL_WIDTH * self.pitch / 2
        outside = wall + 0.58 * style.em
        x = COLUMNS * self.pitch + outside if self.face is Face.BACK else -outside
        letters = [
            centered(ascii_uppercase[column], (self.center(Space(0, column))[0], -outside), style)
            for column in range(COLUMNS)
        ]
        numbers = [centered(str(r + 1), (x, self.center(Space(r, 0))[1]), style) for r in self.rows]
        return art.group(letters, numbers, name="coordinates")

    def _inner_walls(self) -> Iterator[Outline]:
        half = self.pitch / 2
        for space in self.spaces:
            for other in neighbors(space):
                if (
                    other > space
                    and other.row in self.rows
                    and other not in self.card.ways_from(space, self.face)
                ):
                    (x1, y1), (x2, y2) = self.center(space), self.center(other)
                    x, y = (x1 + x2) / 2, (y1 + y2) / 2
                    dx, dy = (0, half) if space.row == other.row else (half, 0)
                    yield polyline((x - dx, y - dy), (x + dx, y + dy))


def _stipple(cells: set[tuple[int, int]], pitch: float) -> Art:
    """A field of dots, in rows of dotted lines, that stops short of the cells' edge."""
    dots = round(pitch / STIPPLE_MM)
    step, inset = pitch / dots, ceil(TINT_INSET * dots)
    lines = []
    for line in range(ROWS * dots):
        rows = {(line - inset) // dots, (line + inset) // dots}
        inside = [all((x, row) in cells for row in rows) for x in range(COLUMNS)]
        for run in (
            list(xs) for dotted, xs in groupby(range(COLUMNS), inside.__getitem__) if dotted
        ):
            left, right = run[0] * dots + inset + 0.5, (run[-1] + 1) * dots - inset - 0.4
            lines.append(polyline(*((x * step, (line + 0.5) * step) for x in (left, right))))
    return art.figure(joined(lines), pen=art.dotted(BLACK, 0.19, step))


def _tints_for(rooms: list[Room]) -> list[tuple[str, str]]:
    """Rooms that touch get different tints, where there are tints enough."""
    chosen: list[tuple[str, str]] = []
    for room in rooms:
        around = {other for space in room for other in neighbors(space)}
        taken = {tint for tint, other in zip(chosen, rooms, strict=False) if other & around}
        chosen.append(
            min(TINTS, key=lambda tint: (tint in taken, tint in TINTS[4:], chosen.count(tint)))
        )
    return chosen
