"""Chooses a table's type size and column widths, so that it fits the width of the text."""

from collections.abc import Iterator
from math import fsum

from pnp.common.errors import PnpError, line_numbered
from pnp.common.words import Plural
from pnp.press.drawing.tags import DECORATION, Role, Tag
from pnp.press.type.breaking import narrowest
from pnp.press.type.lettering import TextLine, line_width
from pnp.rulebook.manuscript import Table, is_blank
from pnp.rulebook.setting.illustrations import Illustrator
from pnp.rulebook.setting.rows import PADDING_EM, RowSetter
from pnp.rulebook.setting.slices import TOLERANCE_MM, Slice, all_tagged, height_of
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.theme import BODY

TYPE_PT = (10, 8.7, 7.5, 6.5)
# In large print a table is as large as the text, unless that would break its words.
LARGE_TYPE_PT = (BODY.size_pt, *TYPE_PT)
LEADING_EM = 1.22
# A picture may take this share of an average column, less the padding, and at least the padding.
PICTURE_SHARE, PICTURE_PADDING_MM = 0.8, 2
# Type does not shrink for a word that is wider than this share of the table. The word breaks.
WIDEST_WORD_SHARE = 1 / 3
LEAST_GROWTH_MM = 1
# A head that takes more than this share of a page is not repeated on the following pages.
TALLEST_HEAD_SHARE = 0.31


def table_slices(
    table: Table, width: float, styles: Styles, illustrator: Illustrator
) -> Iterator[Slice]:
    """Typeset the table in the largest type that fits. Too many columns raise a PnpError."""
    count = len(table.alignments)
    picture_width = max(PICTURE_SHARE * width / count - PICTURE_PADDING_MM, PICTURE_PADDING_MM)
    for type_pt in LARGE_TYPE_PT if styles.theme.is_large else TYPE_PT:
        style = styles.body._replace(size_pt=styles.scaled(type_pt), leading_em=LEADING_EM)
        head_style = style.bold._replace(color=styles.accent)
        rows = []
        for number, row in enumerate(table.rows):
            look = head_style if number < table.head_rows else style
            rows.append([list(illustrator.spans(cell, look, picture_width)) for cell in row])
        room = width - 2 * PADDING_EM * style.em * count
        columns = _columns(table, rows)
        least = _least_widths(table, rows, columns, style.em)
        if fsum(min(each, WIDEST_WORD_SHARE * width) for each in least) <= room:
            break
    if room < style.em * count:
        fault = Plural(
            "A table of {count} column cannot fit here. Split it.",
            "A table of {count} columns cannot fit a page. Split it.",
        )
        raise PnpError(fault.filled(count=count), place=line_numbered(table.line))
    setter = RowSetter(table, rows, _column_widths(room, least, columns), width, style, styles)
    head: list[Slice] = []
    whole_table = Tag(Role.TABLE)
    if not all(is_blank(cell) for row in table.rows[: table.head_rows] for cell in row):
        head = list(setter.slices(range(table.head_rows), is_head=True))
    yield from all_tagged(head, whole_table)
    is_short = height_of(head) <= TALLEST_HEAD_SHARE * styles.block.height
    repeated = tuple(all_tagged(head, DECORATION)) if is_short else ()
    for piece in setter.slices(range(table.head_rows, len(rows))):
        yield piece.tagged(whole_table)._replace(head=repeated)


def _columns(table: Table, rows: list[list[TextLine]]) -> list[list[TextLine]]:
    """The cells' texts, column by column. A cell that spans several columns counts as empty."""
    columns = [list(cells) for cells in zip(*rows, strict=True)]
    for (row, column), reach in table.merged.items():
        if reach.across > 1:
            columns[column][row] = []
    return columns


def _least_widths(
    table: Table, rows: list[list[TextLine]], columns: list[list[TextLine]], em: float
) -> list[float]:
    """The least width of each column at which no word has to break.

    The columns of a merged cell make room for its words together.
    """
    least = [max(em, *map(narrowest, cells)) for cells in columns]
    for (row, first), reach in table.merged.items():
        shared = range(first, first + reach.across)
        lacking = narrowest(rows[row][first]) - fsum(least[column] for column in shared)
        for column in shared:
            least[column] += max(lacking, 0) / reach.across
    return least


def _column_widths(room: float, least: list[float], columns: list[list[TextLine]]) -> list[float]:
    """Divide the room among the columns, and return their widths.

    Each gets the width of its longest word. The rest goes by how much more each could use.
    """
    least = [each + TOLERANCE_MM for each in least]
    if fsum(least) > room:  # The widest words must break.
        widths = list(least)
        narrowest_first = sorted(range(len(least)), key=least.__getitem__)
        for done, index in enumerate(narrowest_first):
            widths[index] = min(least[index], room / (len(least) - done))
            room -= widths[index]
        return widths
    most = [max(map(line_width, cells)) for cells in columns]
    wants = [max(full - each, LEAST_GROWTH_MM) for full, each in zip(most, least, strict=True)]
    spare = (room - fsum(least)) / fsum(wants)
    return [each + want * spare for each, want in zip(least, wants, strict=True)]
