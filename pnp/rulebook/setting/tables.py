"""Tables as slices. Type and columns give way until the table fits the measure."""

from bisect import bisect
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from pnp.common.errors import PnpError
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.paper import Box
from pnp.press.type.breaking import narrowest, wrap
from pnp.press.type.lettering import Style, TextLine, line_width
from pnp.rulebook.manuscript import Table, is_blank
from pnp.rulebook.setting.illustrations import Illustrator
from pnp.rulebook.setting.slices import Slice, column, height_of, line_slice
from pnp.rulebook.setting.styles import Styles

TYPE_PT = (10, 8.7, 7.5, 6.5)
PADDING_EM = 0.4
# A taller row may break between pages.
LINES_A_SLICE = 12


class _Column(NamedTuple):
    left: float
    width: float
    align: float


def table_slices(
    table: Table, width: float, styles: Styles, illustrator: Illustrator
) -> Iterator[Slice]:
    picture_width = max(0.8 * width / len(table.alignments) - 2, 2)
    for type_pt in TYPE_PT:
        style = styles.body._replace(size_pt=styles.scaled(type_pt), leading_em=1.22)
        bold = style.bold._replace(color=styles.accent)
        rows = [
            [
                list(illustrator.spans(cell, style if number else bold, picture_width))
                for cell in row
            ]
            for number, row in enumerate(table.rows)
        ]
        padding = PADDING_EM * style.em
        room = width - 2 * padding * len(table.alignments)
        least = [max(style.em, *map(narrowest, cells)) for cells in zip(*rows, strict=True)]
        if fsum(min(each, width / 3) for each in least) <= room:
            break
    if room < style.em * len(least):
        raise PnpError(
            f"{len(least)} columns cannot fit a page. Split the table.", place=f"line {table.line}"
        )
    widths = _shared_out(room, least, rows)
    lefts = list(accumulate((each + 2 * padding for each in widths), initial=padding))
    columns = list(map(_Column, lefts, widths, table.alignments))
    head: tuple[Slice, ...] = ()
    if not all(map(is_blank, table.rows[0])):
        yield from (head := tuple(_row(rows[0], columns, style, width, styles, is_head=True)))
    repeated = head if len(head) == 1 else ()
    for row in rows[1:]:
        yield from (
            piece._replace(head=repeated) for piece in _row(row, columns, style, width, styles)
        )


def _shared_out(room: float, least: list[float], rows: list[list[TextLine]]) -> list[float]:
    """Each column gets its longest word, and what is left goes by how much more it could use."""
    least = [each + 0.01 for each in least]
    if fsum(least) > room:  # The widest words must break.
        widths = list(least)
        for done, index in enumerate(sorted(range(len(least)), key=least.__getitem__)):
            widths[index] = min(least[index], room / (len(least) - done))
            room -= widths[index]
        return widths
    most = [max(map(line_width, cells)) for cells in zip(*rows, strict=True)]
    wants = [max(full - each, 1) for full, each in zip(most, least, strict=True)]
    spare = (room - fsum(least)) / fsum(wants)
    return [each + want * spare for each, want in zip(least, wants, strict=True)]


def _row(
    row: list[TextLine],
    columns: list[_Column],
    style: Style,
    width: float,
    styles: Styles,
    is_head: bool = False,
) -> Iterator[Slice]:
    cells = [
        [line_slice(line, style, each.width, each.align) for line in wrap(cell, each.width)]
        for cell, each in zip(row, columns, strict=True)
    ]
    padding = 0.7 * PADDING_EM * style.em
    while True:
        taken = [_take(cell, LINES_A_SLICE * style.leading) for cell in cells]
        height = max(style.leading, *map(height_of, taken)) + 2 * padding
        is_last = not any(cells)
        draw = partial(
            _drawn,
            taken,
            columns,
            Box(0, -padding, width, height - padding),
            styles,
            is_head,
            is_last,
        )
        notes = tuple(note for cell in taken for line in cell for note in line.notes)
        yield Slice(height, draw, sticky=is_head, notes=notes)
        if is_last:
            return


def _take(lines: list[Slice], room: float) -> list[Slice]:
    """Remove as many lines as fit, and at least one."""
    count = max(
        1, bisect(list(accumulate(line.height for line in lines[:LINES_A_SLICE])), room + 0.01)
    )
    taken, lines[:count] = lines[:count], []
    return taken


def _drawn(
    cells: list[list[Slice]],
    columns: list[_Column],
    box: Box,
    styles: Styles,
    is_head: bool,
    is_ruled: bool,
) -> Art:
    wash = art.rect(box, styles.wash) if is_head else None
    texts = [
        art.group(column(cell), at=(each.left, 0))
        for cell, each in zip(cells, columns, strict=True)
    ]
    rule = art.line((0, box.bottom), (box.right, box.bottom), pen=Pen(styles.accent, cap="butt"))
    return art.group(wash, texts, rule if is_ruled else None, at=(0, -box.top))
