"""Proved cards as a document: folding sheets, duplex sheets or single faces."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from pnp.common.errors import PnpError, UnwinnableError, check_run_size, choose
from pnp.minocard.art.faces import CARD_SIZES, card_faces
from pnp.minocard.art.guide import Guide
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.report.words import file_name, why_unwinnable
from pnp.minocard.rules import STANDARD
from pnp.minocard.verdict import Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import duplex, folding
from pnp.press.imposition.cards import TwoSided, by_sheet, faces_with_bleed, how_many_fit
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page, Sides
from pnp.press.paper import NO_OFFSET, Offset, Size

GUIDE_BAND = Size(folding.STRIP_WIDTH_MM, 35.5)
GUIDE_HEIGHT_MM = 74


@dataclass(frozen=True)
class Printing:
    """How the cards are to be printed."""

    paper: Size
    ink: Ink
    copies: int = 1
    size: str = "poker"
    duplex: bool = False
    offset: Offset = NO_OFFSET
    faces: bool = False

    @property
    def trim(self) -> Size:
        return CARD_SIZES[self.size].trim

    def check(self, mazes: int) -> None:
        choose("size", self.size, CARD_SIZES)
        check_run_size("cards", mazes, self.copies)
        if self.duplex and self.faces:
            raise PnpError("Duplex sheets and single faces are different jobs. Choose one.")
        if self.duplex:
            duplex.check_offset(self.offset, mazes * self.copies, self.trim, self.paper)
        elif self.offset != NO_OFFSET:
            raise PnpError("An offset moves the backs of a duplex sheet. Add --duplex.")


def card_document(verdicts: Sequence[Verdict], printing: Printing) -> Document:
    printing.check(len(verdicts))
    for verdict in verdicts:
        if not verdict.winnable:
            raise UnwinnableError(f"Nothing was printed. {why_unwinnable(verdict.card)}")
        if verdict.variant != STANDARD:
            raise PnpError(
                "A card shows its par by the standard rules. Solve it without a variant."
            )
    cards = [verdict.card for verdict in verdicts]
    drawn = (card_faces(verdict, CARD_SIZES[printing.size], printing.ink) for verdict in verdicts)
    copies = chain.from_iterable(repeat(faces, printing.copies) for faces in drawn)
    guide = Guide(cards, printing.duplex, printing.ink)
    if printing.faces:
        pages = _single_faces(drawn, len(cards) > 1, printing)
    elif printing.duplex:
        pages = _duplex_sheets(copies, len(cards) * printing.copies, guide, printing)
    else:
        pages = _folding_sheets(copies, guide, printing)
    stem = [
        f"minocard-{file_name(cards[0])}",
        f"-and-{len(cards) - 1}-more" if len(cards) > 1 else "",
        "-large" if printing.size == "large" else "",
        "-duplex" if printing.duplex else "",
    ]
    sides: Sides = "DuplexFlipLongEdge" if printing.duplex else "Simplex"
    return Document(f"{TITLE}: cards", DESIGNERS, pages, "".join(stem), sides)


def _folding_sheets(cards: Iterable[TwoSided], guide: Guide, printing: Printing) -> Iterator[Page]:
    paper, trim = printing.paper, printing.trim
    room = folding.strip_size(trim, paper)
    strip = guide.strip(room) if room else None
    for on_sheet in by_sheet(cards, how_many_fit(trim.width, paper.width)):
        yield folding.folding_sheet(on_sheet, trim, strip, paper, printing.ink)
    if strip is None:
        yield guide.page(paper)


def _duplex_sheets(
    cards: Iterable[TwoSided], count: int, guide: Guide, printing: Printing
) -> Iterator[Page]:
    """The guide goes under the last fronts if there is room, and else on a page of its own."""
    paper, trim = printing.paper, printing.trim
    note: Art | None = None
    for on_sheet in by_sheet(cards, duplex.capacity(trim, paper)):
        count -= len(on_sheet)
        if not count and duplex.room_below(len(on_sheet), trim, paper) >= GUIDE_HEIGHT_MM:
            making, rules = guide.strip(GUIDE_BAND)
            both = art.group(making, art.group(rules, at=(0, GUIDE_HEIGHT_MM - GUIDE_BAND.height)))
            note = art.group(both, at=(-GUIDE_BAND.width / 2, 0))
        yield from duplex.duplex_sheet(on_sheet, trim, printing.offset, note, paper, printing.ink)
    if note is None:
        yield guide.page(paper)


def _single_faces(cards: Iterable[TwoSided], numbered: bool, printing: Printing) -> Iterator[Page]:
    for number, card in enumerate(cards, 1):
        yield from faces_with_bleed(card, printing.trim, f"{number}-" if numbered else "")
