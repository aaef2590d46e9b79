"""Turns a table's elements, from Markdown or HTML, into rows of phrases."""

from collections.abc import Iterator

from pnp.common.errors import PnpError, line_numbered
from pnp.common.words import Words
from pnp.rulebook.manuscript import Reach, Table
from pnp.rulebook.reading.phrases import PLAIN, PhraseReader, style_within
from pnp.rulebook.reading.tree import Element

MOST_CELLS = 150_000
# A cell may span so many columns, which is more than a page has room for.
MOST_MERGED_COLUMNS = 30
_ALIGNMENTS = {"center": 0.5, "right": 1.0}

# A row of the grid. A merged cell stands in the first place that it takes, with None in the rest.
_CellRow = list[Element | None]


def read_table(
    element: Element, strays: list[Element | str], phrase_reader: PhraseReader
) -> Table | None:
    """The table for a `table` element, or None if it has no cells.

    Whatever lies in it but outside any cell is appended to `strays`.
    """
    rows = [
        list(_children_tagged(row, ("td", "th"), strays))
        for row in _children_tagged(element, ("tr",), strays)
    ]
    grid, merged = _cell_grid(rows, element.line)
    if not grid:
        return None
    phrases = [
        [
            phrase_reader.phrase(cell.children, style_within(PLAIN, cell)) if cell else []
            for cell in row
        ]
        for row in grid
    ]
    alignments = [_column_alignment(grid, column, merged) for column in range(len(grid[0]))]
    return Table(phrases, alignments, element.line, _head_rows(grid, merged), merged)


def check_cell_count(cells: int, line: int) -> None:
    """Raise a PnpError at this line if there are more table cells than a book may have."""
    if cells > MOST_CELLS:
        fault = Words("The tables have over {most:,} cells. Split the text.", most=MOST_CELLS)
        raise PnpError(fault, place=line_numbered(line))


def alignment(element: Element, inherited: float) -> float:
    """How the element aligns its text: 0.5 for centered, 1 for right, or else as inherited."""
    if not element.attributes and element.tag != "center":
        return inherited
    name = element.style("text-align") or element.attributes.get("align", element.tag)
    return _ALIGNMENTS.get(name.lower().partition(" ")[0], inherited)


def _cell_grid(
    rows: list[list[Element]], line: int
) -> tuple[list[_CellRow], dict[tuple[int, int], Reach]]:
    """Lay the cells out in a grid, each in the first free place of its row.

    It also returns the rows and columns that each merged cell spans, by the cell's place.
    """
    grid: list[_CellRow] = []
    # For each merged cell, the row and the column just past it.
    ends: dict[tuple[int, int], tuple[int, int]] = {}
    free_from_row: dict[int, int] = {}
    # A row with no cell of its own is not printed, though a cell from above counts it.
    printed_before: list[int] = []
    columns = 0
    for number, cells in enumerate(rows):
        printed_before.append(len(grid))
        row: _CellRow = []
        for cell in cells:
            while free_from_row.get(len(row), 0) > number:
                row.append(None)
            if cell.is_html and cell.attributes:
                down, across = _typed_reach(cell, len(rows) - number)
                wanted = range(len(row), len(row) + across)
                held = (at for at in wanted if free_from_row.get(at, 0) > number)
                end = next(held, wanted.stop)  # It stops at a cell from above.
                ends[len(grid), len(row)] = number + down, end
                free_from_row |= dict.fromkeys(range(len(row), end), number + down)
            row.append(cell)
        grid += [row] if row else []
        columns = max(columns, len(row))
        check_cell_count(columns * len(grid), line)
    printed_before.append(len(grid))
    reaches = {
        (row, column): Reach(printed_before[end_row] - row, min(end_column, columns) - column)
        for (row, column), (end_row, end_column) in ends.items()
    }
    for row in grid:
        row += [None] * (columns - len(row))
    return grid, {place: reach for place, reach in reaches.items() if reach != Reach()}


def _typed_reach(cell: Element, rows_left: int) -> Reach:
    """The cell's `rowspan` and `colspan`, kept within the rows that are left and our limit."""

    def number(name: str) -> int:
        typed = cell.attributes.get(name, "").strip()[:6]
        return int(typed) if typed.isdecimal() else 1

    down = number("rowspan") or rows_left  # In HTML, 0 means all the rest.
    return Reach(min(down, rows_left), min(number("colspan") or 1, MOST_MERGED_COLUMNS))


def _head_rows(grid: list[_CellRow], merged: dict[tuple[int, int], Reach]) -> int:
    """How many rows at the top are the table's head. It is 0 if one reaches down into the body."""
    is_head = (all(cell.tag == "th" for cell in row if cell) for row in grid)
    count = next((number for number, found in enumerate(is_head) if not found), 1)
    reaches_past = any(row < count < row + reach.down for (row, _), reach in merged.items())
    return 0 if reaches_past else count


def _column_alignment(
    grid: list[_CellRow], column: int, merged: dict[tuple[int, int], Reach]
) -> float:
    """A column's alignment, which is that of the last cell that lies in this column alone."""
    for number in reversed(range(len(grid))):
        if (cell := grid[number][column]) and merged.get((number, column), Reach()).across == 1:
            return alignment(cell, 0)
    return 0


def _children_tagged(
    parent: Element, tags: tuple[str, ...], strays: list[Element | str]
) -> Iterator[Element]:
    """The children with these tags, such as a table's rows. All others are appended to `strays`."""
    for child in parent.children:
        if isinstance(child, Element) and child.tag in tags:
            yield child
        elif isinstance(child, Element) and child.tag in ("thead", "tbody", "tfoot"):
            yield from _children_tagged(child, tags, strays)
        else:
            strays.append(child)
