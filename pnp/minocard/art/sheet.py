"""Proved cards as a document: folding sheets, duplex sheets or single faces."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, repeat
from math import ceil

from pnp.common.names import of_several
from pnp.common.words import Language, Words
from pnp.minocard.art.answers import answer_pages, answer_row
from pnp.minocard.art.faces import NumberedCard, card_faces
from pnp.minocard.art.guide import Guide
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import DESIGNERS, TITLE, Face
from pnp.minocard.report.names import file_name, variant_ending
from pnp.minocard.verdict import Solution, Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import duplex, folding
from pnp.press.imposition.cards import TwoSided, by_sheet, how_many_fit, with_bleed
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page, Sides, our_document
from pnp.press.paper import NO_OFFSET, Offset, Size

GUIDE_BAND = Size(folding.STRIP_WIDTH_MM, 36.2)
GUIDE_HEIGHT_MM = 74
ANSWERS_A_PAGE = 7
FACE_TITLES = {
    Face.FRONT: Words("{game}: front", game=TITLE),
    Face.BACK: Words("{game}: back", game=TITLE),
}


@dataclass(frozen=True)
class CardPlan:
    """How the cards are to be printed."""

    paper: Size
    ink: Ink
    language: Language
    copies: int = 1
    size: str = "poker"
    duplex: bool = False
    offset: Offset = NO_OFFSET

    @property
    def trim(self) -> Size:
        return CARD_SIZES[self.size].trim


def numbered_cards(verdicts: Sequence[Verdict]) -> list[NumberedCard]:
    several = len(verdicts) > 1
    return [NumberedCard(verdict, n if several else None) for n, verdict in enumerate(verdicts, 1)]


def card_document(
    verdicts: Sequence[Verdict], plan: CardPlan, solutions: Sequence[Solution] = ()
) -> Document:
    """With solutions, answer pages follow the cards."""

    def pages() -> Iterator[Page]:
        # A guide teaches one variant, so each variant begins a new sheet.
        runs = [
            list(run)
            for _, run in groupby(numbered_cards(verdicts), lambda card: card.verdict.variant)
        ]
        for run in runs:
            yield from _sheets(run, plan, more_follow=bool(solutions) or run is not runs[-1])
        if solutions:
            rows = (
                answer_row(card.number, solution, plan.ink, plan.language)
                for card, solution in zip(numbered_cards(verdicts), solutions, strict=True)
            )
            yield from answer_pages(rows, plan.paper, plan.ink, plan.language)

    sides: Sides = "DuplexFlipLongEdge" if plan.duplex else "Simplex"
    stem = _stem(verdicts, plan) + ("-answers" if solutions else "")
    title = Words("{game}: cards", game=TITLE)
    return our_document(title, DESIGNERS, pages, plan.language, file_stem=stem, sides=sides)


def expected_pages(mazes: int, plan: CardPlan, with_answers: bool) -> int:
    """Without drawing them, so a page of rules or answers may be missed."""
    if plan.duplex:
        pages = 2 * ceil(mazes * plan.copies / duplex.capacity(plan.trim, plan.paper))
    else:
        pages = ceil(mazes * plan.copies / how_many_fit(plan.trim.width, plan.paper.width))
    return pages + (ceil(mazes / ANSWERS_A_PAGE) if with_answers else 0)


def face_documents(verdicts: Sequence[Verdict], plan: CardPlan) -> list[Document]:
    """Each face alone, with bleed."""

    def pages(card: NumberedCard, face: Face) -> list[Page]:
        return [with_bleed(_faces(card, plan)[face], plan.trim)]

    named = {_stem([card.verdict], plan): card for card in numbered_cards(verdicts)}
    return [
        our_document(
            FACE_TITLES[face],
            DESIGNERS,
            partial(pages, card, face),
            plan.language,
            file_stem=stem,
            part=str(face),
        )
        for stem, card in named.items()
        for face in Face
    ]


def _sheets(run: Sequence[NumberedCard], plan: CardPlan, more_follow: bool) -> Iterator[Page]:
    cards = [card.verdict.card for card in run]
    guide = Guide(cards, run[0].verdict.variant, plan.duplex, plan.ink, plan.language)
    copies = chain.from_iterable(repeat(_faces(card, plan), plan.copies) for card in run)
    if not plan.duplex:
        yield from _folding_sheets(copies, guide, plan)
        return
    count = 0
    for page in _duplex_sheets(copies, len(run) * plan.copies, guide, plan):
        count += 1
        yield page
    if count % 2 and more_follow:  # Or what follows would print on the back of the guide.
        yield Page(plan.paper, art.group())


def _faces(card: NumberedCard, plan: CardPlan) -> TwoSided:
    return card_faces(card, CARD_SIZES[plan.size], plan.ink, plan.language)


def _stem(verdicts: Sequence[Verdict], plan: CardPlan) -> str:
    parts = [
        f"minocard-{of_several([file_name(verdict.card) for verdict in verdicts])}",
        variant_ending(verdicts[0]),
        "-large" if plan.size == "large" else "",
        "-duplex" if plan.duplex else "",
    ]
    return "".join(parts)


def _folding_sheets(cards: Iterable[TwoSided], guide: Guide, plan: CardPlan) -> Iterator[Page]:
    paper, trim = plan.paper, plan.trim
    room = folding.strip_size(trim, paper)
    strip = guide.strip(room) if room else None
    for on_sheet in by_sheet(cards, how_many_fit(trim.width, paper.width)):
        yield folding.folding_sheet(on_sheet, trim, strip, paper, plan.ink, plan.language)
    if strip is None:
        yield guide.page(paper)


def _guide_as_note(guide: Guide) -> Art | None:
    """The two sides of the strip, one above the other."""
    strip = guide.strip(GUIDE_BAND)
    if strip is None:
        return None
    rules = art.group(strip.back, at=(0, GUIDE_HEIGHT_MM - GUIDE_BAND.height))
    return art.group(strip.front, rules, at=(-GUIDE_BAND.width / 2, 0))


def _duplex_sheets(
    cards: Iterable[TwoSided], count: int, guide: Guide, plan: CardPlan
) -> Iterator[Page]:
    """The guide goes under the last fronts if there is room, and else on a page of its own."""
    paper, trim = plan.paper, plan.trim
    note: Art | None = None
    for on_sheet in by_sheet(cards, duplex.capacity(trim, paper)):
        count -= len(on_sheet)
        if not count and duplex.room_below(len(on_sheet), trim, paper) >= GUIDE_HEIGHT_MM:
            note = _guide_as_note(guide)
        yield from duplex.duplex_sheet(
            on_sheet, trim, plan.offset, note, paper, plan.ink, plan.language
        )
    if note is None:
        yield guide.page(paper)
