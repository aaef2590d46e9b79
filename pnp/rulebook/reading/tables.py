"""A table's elements, from Markdown or HTML, as rows of phrases."""

import re
from collections.abc import Iterator

from pnp.rulebook.manuscript import Phrase, Table
from pnp.rulebook.reading.phrases import PLAIN, Phraser, styled
from pnp.rulebook.reading.tree import Element

MOST_SPANNED = 30
_ALIGNMENTS = {"center": 0.5, "right": 1.0}


def read_table(element: Element, strays: list[Element | str], phraser: Phraser) -> Table | None:
    """Whatever lies in it but in no cell is added to the strays."""
    rows = [
        cells
        for row in _inside(element, ("tr",), strays)
        if (cells := list(_inside(row, ("td", "th"), strays)))
    ]
    if not rows:
        return None
    has_head = all(cell.tag == "th" for cell in rows[0])
    grid: list[list[Phrase]] = [] if has_head else [[]]
    grid += _grid(rows, phraser)
    columns = max(map(len, grid))
    for phrases in grid:
        phrases += ([] for _ in range(columns - len(phrases)))
    alignments = [alignment(cell, 0) for cell in rows[-1]] + [0] * columns
    return Table(grid, alignments[:columns], element.line)


def _grid(rows: list[list[Element]], phraser: Phraser) -> Iterator[list[Phrase]]:
    """A cell that spans others leaves them empty."""
    covered: set[tuple[int, int]] = set()
    for number, cells in enumerate(rows):
        row: list[Phrase] = []
        for cell in cells:
            while (number, len(row)) in covered:
                row.append([])
            if cell.is_html:
                down, across = (_span(cell, name) for name in ("rowspan", "colspan"))
                covered |= {(number + r, len(row) + c) for r in range(down) for c in range(across)}
            row.append(phraser.phrase(cell.children, styled(PLAIN, cell) if number else PLAIN))
        yield row


def _inside(
    parent: Element, tags: tuple[str, ...], strays: list[Element | str]
) -> Iterator[Element]:
    """A table's rows, or a row's cells."""
    for child in parent.children:
        if isinstance(child, Element) and child.tag in tags:
            yield child
        elif isinstance(child, Element) and child.tag in ("thead", "tbody", "tfoot"):
            yield from _inside(child, tags, strays)
        else:
            strays.append(child)


def _span(cell: Element, name: str) -> int:
    typed = cell.attributes.get(name, "")[:3]
    return min(int(typed), MOST_SPANNED) if typed.isdecimal() else 1


def alignment(element: Element, inherited: float) -> float:
    if not element.attributes and element.tag != "center":
        return inherited
    styled_as = re.search(r"text-align *: *(\w+)", element.attributes.get("style", ""))
    name = styled_as[1] if styled_as else element.attributes.get("align", element.tag)
    return _ALIGNMENTS.get(name.lower(), inherited)
