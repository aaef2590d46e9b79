"""Typesets a table's rows, once its columns have their widths."""

from bisect import bisect
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.tags import DECORATION, Role, Tag
from pnp.press.paper import Box
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import CENTER, Style, TextLine
from pnp.rulebook.manuscript import Reach, Table
from pnp.rulebook.setting.slices import TOLERANCE_MM, Slice, height_of, line_slice, stacked
from pnp.rulebook.setting.styles import Styles

# The padding at the sides of a cell's text, and above and below it.
PADDING_EM, ROW_PADDING_EM = 0.4, 0.28
# A row with more lines than this may break between pages.
LINES_A_SLICE = 12
# Rows that share a cell stay together if they take at most this share of a page. Taller ones are
# split, and each row repeats the shared cell if that has at most this many lines.
TALLEST_SPANNED_SHARE, MOST_REPEATED_LINES = 0.65, 3
_ONE_PLACE = Reach()


class _WrappedCell(NamedTuple):
    """A cell whose text is broken into lines. Its left and right edges include its padding."""

    left: float
    right: float
    lines: list[Slice]
    down: int
    # The tags of the row in which it begins, and its own.
    row_tag: Tag
    tag: Tag


class RowSetter:
    """Typesets the rows of one table.

    If the table has merged cells, every cell gets a border, to show how far it reaches.
    """

    def __init__(
        self,
        table: Table,
        rows: list[list[TextLine]],
        widths: list[float],
        width: float,
        style: Style,
        styles: Styles,
    ) -> None:
        self._table, self._rows, self._width = table, rows, width
        self._style, self._wash = style, styles.wash
        self._pen = Pen(styles.accent, cap="butt")
        self._padding, self._row_padding = PADDING_EM * style.em, ROW_PADDING_EM * style.em
        self._edges = list(accumulate((each + 2 * self._padding for each in widths), initial=0))
        self._tallest_spanned = TALLEST_SPANNED_SHARE * styles.block.height
        self._covered = {
            (row + down, first + across)
            for (row, first), reach in table.merged.items()
            for down in range(reach.down)
            for across in range(reach.across)
        } - table.merged.keys()

    def slices(self, numbers: range, is_head: bool = False) -> Iterator[Slice]:
        """The slices for the rows with these numbers. Rows that share a cell make one slice."""
        spanned: list[list[_WrappedCell]] = []
        end = 0
        for number in numbers:
            spanned.append(cells := self._cells(number))
            end = max(end, *(number + cell.down for cell in cells))
            if end == number + 1:
                yield from (
                    self._spanned_rows(spanned, is_head)
                    if spanned[1:]
                    else self._row(cells, is_head)
                )
                spanned = []

    def _cells(self, row: int) -> list[_WrappedCell]:
        """The cells that begin in this row, with their text broken into lines."""
        cells, row_tag = [], Tag(Role.ROW)
        role = Role.COLUMN_HEADER if row < self._table.head_rows else Role.CELL
        for first, text in enumerate(self._rows[row]):
            if (row, first) in self._covered:
                continue
            reach = self._table.merged.get((row, first), _ONE_PLACE)
            left, right = self._edges[first], self._edges[first + reach.across]
            room = right - left - 2 * self._padding
            align = CENTER if reach.across > 1 else self._table.alignments[first]
            lines = [line_slice(line, self._style, room, align) for line in wrap(text, room)]
            cells.append(
                _WrappedCell(left, right, lines, reach.down, row_tag, Tag(role, span=reach))
            )
        return cells

    def _row(self, cells: list[_WrappedCell], is_head: bool) -> Iterator[Slice]:
        """The slices for one row. A tall row gets several, so that a page can break within it."""
        room = LINES_A_SLICE * self._style.leading
        is_first, is_last = True, False
        while not is_last:
            taken = [cell._replace(lines=_take_lines(cell.lines, room)) for cell in cells]
            is_last = not any(cell.lines for cell in cells)
            height = self._height(taken)
            draw = partial(self._drawn, [taken], [0, height], is_head, is_first, is_last)
            yield Slice(height, draw, stays_with_next=is_head, notes=_notes([taken]))
            is_first = False

    def _spanned_rows(self, rows: list[list[_WrappedCell]], is_head: bool) -> Iterator[Slice]:
        """One slice for rows that share a cell, or several if together they are too tall."""
        heights = [self._height([cell for cell in cells if cell.down == 1]) for cells in rows]
        for number, cells in enumerate(rows):
            for cell in cells:
                lacking = self._height([cell]) - fsum(heights[number : number + cell.down])
                heights[number + cell.down - 1] += max(lacking, 0)
        tops = list(accumulate(heights, initial=0))
        if tops[-1] > self._tallest_spanned:
            for cells in _without_row_spans(rows):
                yield from self._row(cells, is_head)
            return
        draw = partial(self._drawn, rows, tops, is_head, True, True)
        yield Slice(tops[-1], draw, stays_with_next=is_head, notes=_notes(rows))

    def _height(self, cells: list[_WrappedCell]) -> float:
        tallest = max([self._style.leading, *(height_of(cell.lines) for cell in cells)])
        return tallest + 2 * self._row_padding

    def _drawn(
        self,
        rows: list[list[_WrappedCell]],
        tops: list[float],
        is_head: bool,
        is_first: bool,
        is_last: bool,
    ) -> Art:
        """Draw these rows, whose edges are at the heights in `tops`, with their rules or borders.

        A tall row comes in several slices. The first has its top edge, and the last its bottom.
        """
        whole = Box(0, 0, self._width, tops[-1])
        parts = [art.rect(whole, self._wash)] if is_head else []
        for number, cells in enumerate(rows):
            for cell in cells:
                box = Box(cell.left, tops[number], cell.right, tops[number + cell.down])
                spare = box.height - self._height([cell]) if cell.down > 1 else 0
                at = box.left + self._padding, box.top + self._row_padding + spare / 2
                words = art.tagged(cell.tag, stacked(cell.lines))
                parts.append(art.group(art.tagged(cell.row_tag, words), at=at))
                if self._table.merged:
                    parts += self._border(box, is_first, is_last)
        if is_last and not self._table.merged:
            parts.append(self._rule(whole, whole.bottom))
        return art.group(parts)

    def _border(self, box: Box, has_top: bool, has_bottom: bool) -> Iterator[Art]:
        for x in (box.left, box.right):
            yield art.line((x, box.top), (x, box.bottom), pen=self._pen)
        if has_top:
            yield self._rule(box, box.top)
        if has_bottom:
            yield self._rule(box, box.bottom)

    def _rule(self, box: Box, y: float) -> Art:
        return art.line((box.left, y), (box.right, y), pen=self._pen)


def _without_row_spans(rows: list[list[_WrappedCell]]) -> Iterator[list[_WrappedCell]]:
    """The rows, with each cell that spans several of them split into one cell for each row.

    A short text is repeated in each. A longer one stays in the first.
    """
    carried: list[_WrappedCell] = []
    for own in rows:
        cells = sorted(carried + own, key=lambda cell: cell.left)
        yield [cell._replace(lines=list(cell.lines), down=1) for cell in cells]
        carried = []
        for cell in (cell for cell in cells if cell.down > 1):
            lines = cell.lines if len(cell.lines) <= MOST_REPEATED_LINES else []
            carried.append(cell._replace(lines=lines, down=cell.down - 1, tag=DECORATION))


def _take_lines(lines: list[Slice], room: float) -> list[Slice]:
    """Remove from the list's start as many lines as fit the room, at least one, and return them."""
    bottoms = list(accumulate(line.height for line in lines[:LINES_A_SLICE]))
    count = max(1, bisect(bottoms, room + TOLERANCE_MM))
    taken, lines[:count] = lines[:count], []
    return taken


def _notes(rows: list[list[_WrappedCell]]) -> tuple[str, ...]:
    """The numbers of the footnotes that these rows mention."""
    lines = (line for cells in rows for cell in cells for line in cell.lines)
    return tuple(note for line in lines for note in line.notes)
