"""Two-sided pieces of one size, on sheets for a home printer, or face by face for a shop."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pnp.common.words import Language, Wording, Words, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Parts
from pnp.press.imposition import duplex, marks
from pnp.press.imposition.cards import TwoSided, edge_pen, how_many_fit, with_bleed
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import NO_OFFSET, PAGE_MARGIN_MM, PRINTER_MARGIN_MM, Box, Offset, Size

# The height of the note above the pieces, on a sheet that is folded.
NOTE_MM = 5.0
FOLDING = sentences(
    marks.SCALE_ADVICE,
    Words("Fold on the dotted line, so that the crosshairs meet. Glue all over, and then cut."),
)
SLEEVING = sentences(
    marks.SCALE_ADVICE,
    Words("Fold on the dotted line, so that the crosshairs meet. Cut, and sleeve each card."),
)


class HomePrinter(NamedTuple):
    """The paper, ink and language to print with at home, and whether to print both sides."""

    paper: Size
    ink: Ink
    language: Language
    # Whether backs are printed behind their fronts, instead of being folded there.
    duplex: bool = False
    offset: Offset = NO_OFFSET


class Pieces(NamedTuple):
    """A set of two-sided cards or tiles, all of one size."""

    size: Size
    # The pieces in order, each under a name that can be part of a file's name.
    named: Mapping[str, TwoSided]
    # Whether each goes in a sleeve, which holds its front and back together in place of glue.
    are_sleeved: bool = False

    def count_sheets(self, printer: HomePrinter) -> int:
        """How many sheets of paper the pieces take on this printer."""
        return ceil(len(self.named) / self._on_a_sheet(printer))

    def sheets(self, printer: HomePrinter) -> Iterator[Page]:
        """The pages for a home printer: sheets to fold, or pairs of a front and a back page."""
        paper, ink, language, is_duplex, offset = printer
        loads = self._by_sheet(self._on_a_sheet(printer))
        if is_duplex:
            for some in loads:
                yield from duplex.duplex_sheet(some, self.size, offset, None, paper, ink, language)
            return
        frame, advice = self._frame(paper), SLEEVING if self.are_sleeved else FOLDING
        for some in loads:
            drawn = _folding_sheet(some, self.size, frame, advice, ink, language)
            at, turn = ((0.0, 0.0), 0) if frame == paper else ((0, paper.height), -90)
            yield Page(paper, art.group(drawn, at=at, turn=turn, name="sheet"))

    def faces(self) -> dict[str, Page]:
        """A print shop's page for each face, by name, with each front before its back.

        A back that all the pieces share comes only once, at the end.
        """
        backs = [piece.back for piece in self.named.values()]
        is_shared = len(backs) > 1 and all(back is backs[0] for back in backs)
        faces = {}
        for name, (front, back) in self.named.items():
            faces[f"{name}-front"] = front
            faces |= {} if is_shared else {f"{name}-back": back}
        faces |= {"all-back": backs[0]} if is_shared else {}
        return {name: with_bleed(face, self.size) for name, face in faces.items()}

    def _by_sheet(self, capacity: int) -> Iterator[list[TwoSided]]:
        pieces = list(self.named.values())
        return (pieces[first : first + capacity] for first in range(0, len(pieces), capacity))

    def _on_a_sheet(self, printer: HomePrinter) -> int:
        if printer.duplex:
            return duplex.capacity(self.size, printer.paper)
        return self._capacity(self._frame(printer.paper))

    def _frame(self, paper: Size) -> Size:
        """The paper upright or on its side, whichever way a folding sheet holds more pieces."""
        return max(paper, Size(*reversed(paper)), key=self._capacity)

    def _capacity(self, frame: Size) -> int:
        """How many pieces fit on one folding sheet of this size."""
        half = frame.height / 2 - PRINTER_MARGIN_MM - NOTE_MM - marks.MARK_REACH_MM
        return how_many_fit(self.size.width, frame.width - 4) * int(half / self.size.height)


def _folding_sheet(
    pieces: Sequence[TwoSided],
    size: Size,
    frame: Size,
    advice: Wording,
    ink: Ink,
    language: Language,
) -> Parts:
    """The art of a sheet to fold, with fronts above a fold at its center and backs below it."""
    columns, fold = min(len(pieces), how_many_fit(size.width, frame.width - 4)), frame.height / 2
    xs = [(frame.width + size.width * (2 * i - columns)) / 2 for i in range(columns + 1)]
    ys = [fold - size.height * row for row in range(ceil(len(pieces) / columns), 0, -1)]
    parts: list[Parts] = []
    for index, (front, back) in enumerate(pieces):
        left, top = xs[index % columns], ys[index // columns]
        cell = Box(left, top, left + size.width, top + size.height)
        parts.append(art.group(front, at=(left, top)))
        parts.append(art.group(back, at=(cell.right, frame.height - top), turn=180))
        corners = [(left, cell.bottom), (left, top), (cell.right, top), (cell.right, cell.bottom)]
        parts.append(art.line(*corners, pen=edge_pen(ink)))
    block = Box(xs[0], ys[0], xs[-1], frame.height - ys[0])
    beside = (block.left - 3, block.right + 3)
    note = marks.advised_scale_bar(advice, frame.width - 2 * PAGE_MARGIN_MM - 6, language)
    return [
        parts,
        art.line((PAGE_MARGIN_MM, fold), (frame.width - PAGE_MARGIN_MM, fold), pen=marks.FOLD_PEN),
        marks.cut_marks(block, xs, ys),
        [marks.crosshair((x, fold + way * 0.75 * size.height)) for x in beside for way in (-1, 1)],
        art.group(note.art, at=(PAGE_MARGIN_MM + 3, block.top - marks.MARK_REACH_MM - NOTE_MM)),
    ]
