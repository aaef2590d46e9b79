"""Draws a labyrinth: cards on a floor, and stonework wherever there is no card."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, product
from string import ascii_uppercase

from pnp.common.chance import Dice
from pnp.common.errors import PnpError
from pnp.common.words import Language, Wording, Words, sentences
from pnp.moon.art.card_art import labyrinth_card
from pnp.moon.art.ornament import NIGHT
from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.descriptions import labyrinth_words
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.tables import DESIGNERS_TABLE
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Outline, Point, joined, polygon, polyline
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered

FLOOR = "#fcf9f0"
STONES = ("#e9ebf4", "#dddfec", "#f4f5f9")
MORTAR = "#7d84a8"
COURSES_PER_CELL = 4
# Any thicker, and a wall that ends at the page margin would reach past it.
THICKEST_WALL_MM = 1.2
# Any smaller, and a joker's name would need type under 6 pt.
SMALLEST_CELL_MM = 9.5

_DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class CellsTooSmallError(PnpError):
    """A labyrinth has too many rows or columns for its cards to be read on the page."""


def largest_cell(room: Size, columns: float, rows: float, aspects: tuple[float, float]) -> Size:
    """The largest cell with which a grid fits the room. Raises if that is too small to read.

    `aspects` are the least and the most that a cell's height may be, over its width.
    """
    width, height = room.width / columns, room.height / rows
    cell = Size(min(width, height / aspects[0]), min(height, width * aspects[1]))
    if min(cell) < SMALLEST_CELL_MM:
        fault = Words(
            "This labyrinth's cells would be {size:.1f} mm, and need {least:.1f} to be read.",
            size=int(10 * min(cell)) / 10,
            least=SMALLEST_CELL_MM,
        )
        lowest_row = SMALLEST_CELL_MM * max(aspects[0], 1)
        most = int(room.width / SMALLEST_CELL_MM), int(room.height / lowest_row)
        raise CellsTooSmallError(sentences(fault, smaller_grid_advice(*most)), option="layout")
    return cell


def smaller_grid_advice(columns: int, rows: int) -> Wording:
    advice = Words("Give its grid at most {columns} columns and {rows} rows.")
    return advice.filled(columns=columns, rows=rows)


@dataclass(frozen=True)
class Scenery:
    """Draws a labyrinth, or a part of one, with cells of a given size.

    The origin is the top left corner of cell A1, and a rim of stones runs around the grid.
    """

    labyrinth: Labyrinth
    cell: Size
    rim: float
    ink: Ink
    language: Language
    # On a board, the Queen's row and column are this much wider, to hold a pawn for each seat.
    lair_room: float = 0
    seats: int = DESIGNERS_TABLE
    # Each card shows its steps to the nearer exit, which shades walk by.
    shows_steps: bool = False

    def box(self, row: int, column: int) -> Box:
        """The rectangle of a cell. The rim counts as one more row or column on each side."""
        labyrinth, lair = self.labyrinth, self.labyrinth.cells[QUEEN]
        left, right = self._span(column, labyrinth.columns, self.cell.width, lair.column)
        top, bottom = self._span(row, labyrinth.rows, self.cell.height, lair.row)
        return Box(left, top, right, bottom)

    def center(self, card: str) -> Point:
        return self.box(*self.labyrinth.cells[card]).center

    def whole(self) -> Art:
        rows, columns = self.labyrinth.rows, self.labyrinth.columns
        return self.described(self.part(range(-1, rows + 1), range(-1, columns + 1)))

    def described(self, *parts: art.Parts) -> Art:
        """The art as a picture of the whole labyrinth, which a file describes only once."""
        words = labyrinth_words(self.labyrinth, self.shows_steps)
        return art.described(self.language.say(words), *parts, once=True)

    def part(self, rows: range, columns: range, on_board: bool = False) -> Art:
        """The art of just these rows and columns. The rim's are -1 and one past the last."""
        cards = {
            card: self._card_box(card)
            for card, cell in self.labyrinth.cells.items()
            if cell.row in rows and cell.column in columns
        }
        floor = sorted(cell for cell in self._floor if cell[0] in rows and cell[1] in columns)
        side = min(self.cell)
        weight = (0.5 if self.ink.is_mono else 0.25) + 0.025 * side
        wall_pen = Pen(self.ink.line(NIGHT), min(weight, THICKEST_WALL_MM))
        return art.group(
            art.group(
                (art.rect(self.box(*cell), self.ink.wash(FLOOR)) for cell in floor), name="floor"
            ),
            self._stonework(rows, columns),
            art.group(
                art.figure(joined(self._walls(rows, columns, on_board)), pen=wall_pen), name="walls"
            ),
            [self._way_out(cell, way) for cell, way in self._doors.items() if cell in floor],
            [
                labyrinth_card(card, box, self.ink, self.language, on_board, self.seats)
                for card, box in cards.items()
            ],
            [self._steps_left(card, box) for card, box in cards.items() if self.shows_steps],
            name="labyrinth",
        )

    def _steps_left(self, card: str, box: Box) -> Art | None:
        """A small number on the card's top right corner. An exit has none, and nor has a trap."""
        if not (steps := self.labyrinth.steps_to_escape.get(card)):
            return None
        color, radius = self.ink.line(NIGHT), max(0.085 * min(self.cell), 1.55)
        center = box.right - 0.55 * radius, box.top + 0.55 * radius
        style = Style(fonts.LABEL_BOLD, 4.1 * radius, WHITE)
        return art.group(art.circle(center, radius, color), centered(str(steps), center, style))

    def coordinates(self) -> Art:
        """The letters above the columns, and the numbers beside the rows."""
        style = Style(fonts.LABEL_BOLD, 8.5, self.ink.line(NIGHT))
        outside = -self.rim - 2.4
        letters = (
            centered(ascii_uppercase[column], ((column + 0.5) * self.cell.width, outside), style)
            for column in range(self.labyrinth.columns)
        )
        numbers = (
            centered(str(row + 1), (outside, (row + 0.5) * self.cell.height), style)
            for row in range(self.labyrinth.rows)
        )
        return art.group(art.decoration(letters, numbers), name="coordinates")

    def _card_box(self, card: str) -> Box:
        """The rectangle in which a card is drawn. Only the Queen fills a widened cell."""
        place = self.box(*self.labyrinth.cells[card])
        (x, y), (width, height) = place.center, self.cell
        if card != QUEEN:
            place = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        return place.grown(-0.075 * min(self.cell))

    def _span(self, index: int, count: int, pitch: float, lair: int) -> tuple[float, float]:
        """Where a row or a column starts and ends. `lair` is the index of the widened one."""
        start = -self.rim if index < 0 else index * pitch + self.lair_room * (index > lair)
        length = pitch if 0 <= index < count else self.rim
        return start, start + length + self.lair_room * (index == lair)

    @cached_property
    def _doors(self) -> dict[tuple[int, int], tuple[int, int]]:
        """The gap in the rim beside each joker on an edge, with the direction that it faces."""
        labyrinth = self.labyrinth
        red, black = (labyrinth.cells[joker] for joker in JOKERS)
        sideways = abs(red.column - black.column) == labyrinth.columns - 1
        doors = {}
        for row, column in (red, black):
            for dr, dc in reversed(_DIRECTIONS) if sideways else _DIRECTIONS:
                if row + dr in (-1, labyrinth.rows) or column + dc in (-1, labyrinth.columns):
                    doors[row + dr, column + dc] = dr, dc
                    break
        return doors

    @cached_property
    def _floor(self) -> set[tuple[int, int]]:
        """The (row, column) of every cell that is not stone."""
        return {*self.labyrinth.cells.values(), *self._doors}

    def _walls(self, rows: range, columns: range, has_seams: bool) -> Iterator[Outline]:
        """The lines between floor and stone in these rows and columns, except across a doorway.

        With `has_seams`, a wall on the edge of this part is drawn, so that it shows on both sheets
        of a board. Without it, as in a close-up, the edge stays open.
        """
        for row, column in product(rows, columns):
            left, top, right, bottom = self.box(row, column)
            sides = (
                ((left, top), (right, top)),
                ((left, bottom), (right, bottom)),
                ((left, top), (left, bottom)),
                ((right, top), (right, bottom)),
            )
            for (dr, dc), ends in zip(_DIRECTIONS, sides, strict=True):
                here, there = (row, column), (row + dr, column + dc)
                if (here in self._floor) == (there in self._floor):
                    continue
                is_seam = there[0] not in rows or there[1] not in columns
                is_drawn = has_seams if is_seam else here in self._floor
                if is_drawn and self._doors.get(here) != (dr, dc):
                    yield polyline(*ends)

    def _way_out(self, door: tuple[int, int], way: tuple[int, int]) -> Art:
        """The arrowhead that points out through a door in the rim."""
        box, (dy, dx) = self.box(*door), way
        (x, y), reach = box.center, 0.42 * self.rim
        base_x, base_y = x - dx * reach, y - dy * reach
        corners = ((base_x + side * dy * reach, base_y + side * dx * reach) for side in (-1.6, 1.6))
        return art.figure(polygon((x + dx * reach, y + dy * reach), *corners), self.ink.line(NIGHT))

    def _stonework(self, rows: range, columns: range) -> Art:
        dice = Dice("stones")
        shades: dict[str, Outline] = {shade: [] for shade in STONES}
        for course in self._courses(rows, columns):
            stones = max(1, round(course.width / self.cell.width * (1.7 + dice.below(12) / 10)))
            joints = [(i + (dice.below(60) - 30) / 100) / stones for i in range(1, stones)]
            for start, end in pairwise([0, *joints, 1]):
                left, right = (course.left + part * course.width for part in (start, end))
                shades[dice.pick(STONES)] += _stone(course._replace(left=left, right=right))
        pen = Pen(self.ink.line(MORTAR))
        parts = (art.figure(shape, self.ink.wash(shade), pen) for shade, shape in shades.items())
        return art.group(parts, name="stonework")

    def _courses(self, rows: range, columns: range) -> Iterator[Box]:
        """The thin strips that stones are laid in: each row's runs of stone cells, in layers."""
        for row in rows:
            layers = COURSES_PER_CELL if 0 <= row < self.labyrinth.rows else 1
            is_floor = {column: (row, column) in self._floor for column in columns}
            walls = [list(run) for is_open, run in groupby(columns, is_floor.get) if not is_open]
            for run in walls:
                first, right = self.box(row, run[0]), self.box(row, run[-1]).right
                heights = (first.top + first.height * i / layers for i in range(layers + 1))
                yield from (
                    Box(first.left, top, right, bottom) for top, bottom in pairwise(heights)
                )


def _stone(place: Box) -> Outline:
    """The outline of one stone in this rectangle, with its corners chipped off."""
    left, top, right, bottom = place.grown(-0.22)
    chip = 0.16 * min(place.width, place.height)
    return polygon(
        *((left + chip, top), (right - chip, top), (right, top + chip), (right, bottom - chip)),
        *((right - chip, bottom), (left + chip, bottom), (left, bottom - chip), (left, top + chip)),
    )
