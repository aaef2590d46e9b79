"""The two-sided sheet: fronts on one page, backs on the next, flipped on the long edge."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from pnp.common.errors import PnpError
from pnp.common.words import Language, Words, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided, edge_pen, how_many_fit
from pnp.press.imposition.large_notes import large_notes
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, PRINTER_MARGIN_MM, Box, Offset, Size

# The front page's heading holds the scale bar. It also leaves the backs room to move up.
HEADING_MM = 5.0
NOTE_GAP_MM = 5.8
STEPS = Words("Print on both sides, flipped on the long edge. Cut from this side.")
ADVICE = sentences(marks.SCALE_ADVICE, STEPS)


class Placement(NamedTuple):
    """Where the cards of one sheet lie on its front page."""

    card: Size
    columns: int
    block: Box

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        left = self.block.left + column * self.card.width
        top = self.block.top + row * self.card.height
        return Box(left, top, left + self.card.width, top + self.card.height)


def capacity(card: Size, paper: Size) -> int:
    """How many cards fit on one two-sided sheet."""
    rows = how_many_fit(card.height, paper.height - HEADING_MM)
    return how_many_fit(card.width, paper.width) * rows


def room_below(count: int, card: Size, paper: Size) -> float:
    """The height that is left for a note on the front page, below this many cards."""
    return paper.height - PAGE_MARGIN_MM - NOTE_GAP_MM - _placement(count, card, paper).block.bottom


def check_offset(offset: Offset, counts: Mapping[Size, int], paper: Size) -> None:
    """Refuse an offset that would push any back off the printable area.

    `counts` says how many cards of each size are printed.
    """
    blocks = [
        _placement(min(count, capacity(card, paper)), card, paper).block.grown(PRINTER_MARGIN_MM)
        for card, count in counts.items()
    ]
    sideways, up = min(block.left for block in blocks), min(block.top for block in blocks)
    down = paper.height - max(block.bottom for block in blocks)
    if abs(offset.right) > sideways + 1e-9 or not -up - 1e-9 <= offset.down <= down + 1e-9:
        # Rounded down, so that each limit that the error names is itself allowed.
        sideways, up, down = (floor(10 * limit + 1e-9) / 10 for limit in (sideways, up, down))
        fault = Words(
            "An offset of {offset} would push the backs off the printable area. Here X can be "
            "from {left:.1f} to {right:.1f} mm, and Y from {up:.1f} to {down:.1f} mm. "
            "If the printer is off by more, print the folding sheet instead."
        )
        raise PnpError(
            fault.filled(offset=offset, left=-sideways, right=sideways, up=-up, down=down)
        )


def duplex_sheet(
    cards: Sequence[TwoSided],
    card: Size,
    offset: Offset,
    note: Art | None,
    paper: Size,
    ink: Ink,
    language: Language,
    is_large: bool = False,
) -> tuple[Page, Page]:
    """The front and back pages of a sheet of these cards, with the backs moved by `offset`.

    The note goes under the fronts. It must be centered on its origin.
    """
    placement = _placement(len(cards), card, paper)
    cells = [placement.cell(index) for index in range(len(cards))]
    fronts, backs = [], []
    for (front, back), cell in zip(cards, cells, strict=True):
        fronts.append(art.group(front, at=(cell.left, cell.top)))
        backs.append(art.group(back, at=(paper.width - cell.right, cell.top)))
    columns = [placement.block.left, *(cell.right for cell in cells[: placement.columns])]
    rows = [placement.block.top, *(cell.bottom for cell in cells[:: placement.columns])]
    front_page = art.group(
        large_notes(STEPS, placement.block, card, paper, language)
        if is_large
        else _heading(paper, language),
        fronts,
        art.group((art.rect(cell, pen=edge_pen(ink)) for cell in cells), name="card-edges"),
        marks.cut_marks(placement.block, columns, rows),
        art.group(note, at=(paper.width / 2, placement.block.bottom + NOTE_GAP_MM)),
        name="fronts",
    )
    return Page(paper, front_page), Page(paper, art.group(backs, at=offset, name="backs"))


def _heading(paper: Size, language: Language) -> Art:
    """The scale bar and the advice, along the top of the front page."""
    left = PAGE_MARGIN_MM + 3
    heading = marks.advised_scale_bar(ADVICE, paper.width - left - PAGE_MARGIN_MM, language)
    return art.group(heading.art, at=(left, PRINTER_MARGIN_MM))


def _placement(count: int, card: Size, paper: Size) -> Placement:
    columns = min(count, how_many_fit(card.width, paper.width))
    left = (paper.width - columns * card.width) / 2
    top = PRINTER_MARGIN_MM + HEADING_MM + marks.MARK_REACH_MM
    bottom = top + ceil(count / columns) * card.height
    return Placement(card, columns, Box(left, top, paper.width - left, bottom))
