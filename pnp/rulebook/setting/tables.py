"""Tables as slices. Type and columns give way until the table fits the measure."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pnp.common.errors import PnpError
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.paper import Box
from pnp.press.type.lettering import Line, Style, line_width, narrowest, set_line, wrap
from pnp.rulebook.manuscript import Table, plain_text
from pnp.rulebook.setting.slices import Slice
from pnp.rulebook.setting.styles import Styles

TYPE_PT = (10, 8.7, 7.5, 6.5)
PADDING_EM = 0.4
# A taller row may break between pages.
LINES_A_SLICE = 12


def table_slices(table: Table, width: float, styles: Styles) -> Iterator[Slice]:
    for type_pt in TYPE_PT:
        style = styles.body._replace(size_pt=type_pt, leading_em=1.22)
        head = style.bold._replace(color=styles.accent)
        rows = [
            [list(styles.spans(cell, style if number else head)) for cell in row]
            for number, row in enumerate(table.rows)
        ]
        padding = PADDING_EM * style.em
        room = width - 2 * padding * len(table.alignments)
        least = [max(style.em, *map(narrowest, column)) for column in zip(*rows, strict=True)]
        if sum(min(each, width / 3) for each in least) <= room:
            break
    if room < style.em * len(least):
        raise PnpError(
            f"{len(least)} columns cannot fit a page. Split the table.", place=f"line {table.line}"
        )
    widths = _shared_out(room, least, rows)
    lefts = list(accumulate((each + 2 * padding for each in widths), initial=padding))
    anchors = [(x + a * w, a) for x, w, a in zip(lefts, widths, table.alignments, strict=False)]
    for number, row in enumerate(rows):
        if number or any(map(plain_text, table.rows[0])):
            cells = [list(wrap(cell, each)) for cell, each in zip(row, widths, strict=True)]
            yield from _row(cells, anchors, style, width, styles, is_head=not number)


def _shared_out(room: float, least: list[float], rows: list[list[Line]]) -> list[float]:
    """Each column gets its longest word, and what is left goes by how much more it could use."""
    least = [each + 0.01 for each in least]
    if sum(least) > room:  # The widest words must break.
        widths = list(least)
        for done, index in enumerate(sorted(range(len(least)), key=least.__getitem__)):
            widths[index] = min(least[index], room / (len(least) - done))
            room -= widths[index]
        return widths
    most = [max(map(line_width, column)) for column in zip(*rows, strict=True)]
    wants = [max(full - each, 1) for full, each in zip(most, least, strict=True)]
    spare = (room - sum(least)) / sum(wants)
    return [each + want * spare for each, want in zip(least, wants, strict=True)]


def _row(
    cells: list[list[Line]],
    anchors: list[tuple[float, float]],
    style: Style,
    width: float,
    styles: Styles,
    is_head: bool,
) -> Iterator[Slice]:
    lines = max(1, *map(len, cells))
    padding = 0.7 * PADDING_EM * style.em

    def draw(first: int, height: float) -> Art:
        texts = [
            set_line(line, (x, padding + i * style.leading + style.baseline), align)
            for cell, (x, align) in zip(cells, anchors, strict=True)
            for i, line in enumerate(cell[first : first + LINES_A_SLICE])
        ]
        wash = art.rect(Box(0, 0, width, height), styles.wash) if is_head else None
        rule = art.line((0, height), (width, height), pen=Pen(styles.accent, cap="butt"))
        return art.group(wash, texts, rule if first + LINES_A_SLICE >= lines else None)

    for first in range(0, lines, LINES_A_SLICE):
        height = min(LINES_A_SLICE, lines - first) * style.leading + 2 * padding
        yield Slice(height, partial(draw, first, height), sticky=is_head)
