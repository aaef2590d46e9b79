"""Lays solved cards out as a document: folding, duplex or flat sheets, or single faces."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, repeat

from pnp.common.names import of_several
from pnp.common.words import Language, Words
from pnp.minocard.art import flat, large_print
from pnp.minocard.art.answers import answer_pages, expected_answer_pages
from pnp.minocard.art.faces import NumberedCard, card_faces, numbered_cards
from pnp.minocard.art.guide import Guide
from pnp.minocard.art.large_answers import large_answer_pages
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import DESIGNERS, Face
from pnp.minocard.report.file_names import file_name, variant_ending
from pnp.minocard.report.words import game_title
from pnp.minocard.verdict import Solution, Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import duplex, folding, sharing
from pnp.press.imposition.cards import TwoSided, by_sheet, how_many_fit, with_bleed
from pnp.press.ink import Ink
from pnp.press.pages import Document, Length, Page, Sides, length_of, our_document
from pnp.press.paper import NO_OFFSET, Offset, Size, everyday_paper

GUIDE_BAND = Size(folding.STRIP_WIDTH_MM, 36.2)
GUIDE_HEIGHT_MM = 74
FACE_TITLES = {
    Face.FRONT: Words("{game}: front"),
    Face.BACK: Words("{game}: back"),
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
    # Whether several mazes in several copies are a class pack, with rules for each pair.
    for_a_class: bool = False
    flat: bool = False

    @property
    def is_large(self) -> bool:
        return self.size == "large"

    @property
    def on_everyday_paper(self) -> "CardPlan":
        """This plan on A4 or Letter.

        If the rules have a page of their own there, they keep it on a larger paper. They might fit
        beside the cards, but in smaller type.
        """
        return replace(self, paper=everyday_paper(self.paper))

    @property
    def trim(self) -> Size:
        return CARD_SIZES[self.size].trim

    @property
    def capacity(self) -> int:
        """How many cards, or flat games, fit on one sheet of this plan's paper."""
        if self.flat:
            return 1 if self.is_large else flat.GAMES_A_SHEET
        if self.duplex:
            return duplex.capacity(self.trim, self.paper)
        return how_many_fit(self.trim.width, self.paper.width)

    def pairs(self, mazes: int) -> int:
        """How many pairs of players need a copy of the rules.

        It is 1, except in a class pack. There it is the number of mazes or of copies, whichever is
        larger, so that each pair may take one maze's copies, or one copy of each maze.
        """
        is_class_pack = self.for_a_class and mazes > 1 and self.copies > 1
        return max(mazes, self.copies) if is_class_pack else 1


def card_document(
    verdicts: Sequence[Verdict], plan: CardPlan, solutions: Sequence[Solution] = ()
) -> Document:
    """The document of card sheets, followed by answer pages if solutions are given."""

    def pages() -> Iterator[Page]:
        # A guide teaches one variant, so each variant begins a new sheet.
        runs = [
            list(run)
            for _, run in groupby(numbered_cards(verdicts), lambda card: card.verdict.variant)
        ]
        for run in runs:
            more_follow = bool(solutions) or run is not runs[-1]
            yield from _sheets(run, plan, more_follow)
        if solutions:
            yield from _answer_pages(solutions, plan)

    sides: Sides = "DuplexFlipLongEdge" if plan.duplex else "Simplex"
    stem = _stem(verdicts, plan) + ("-answers" if solutions else "")
    title = Words("{game}: cards and answers") if solutions else Words("{game}: cards")
    title = title.filled(game=game_title(verdicts[0].variant))
    return our_document(title, DESIGNERS, pages, plan.language, file_stem=stem, sides=sides)


def cards_length(
    verdicts: Sequence[Verdict], plan: CardPlan, solutions: Sequence[Solution], mazes: int
) -> Length:
    """The length of `card_document` for this many mazes, without drawing its cards.

    The verdicts are of one variant, and may be only the first few. Any answers are then estimated.
    """
    guide, loads = _guide(verdicts, plan), _loads(mazes, plan)
    if plan.duplex:
        guides = int(bool(_guide_as_note(guide, mazes, plan)))
    else:
        guides = len(loads) if _guide_as_strip(guide, plan) else 0
    loose = length_of(_loose_pages(mazes, guides, guide, plan, more_follow=bool(solutions)))
    pages = len(loads) * (2 if plan.duplex else 1) + loose.pages
    if not solutions:
        return Length(pages)
    if len(solutions) == mazes:
        answers = len(_answer_pages(solutions, plan))
        return Length(pages + answers, answers)
    if plan.is_large:  # Each answer begins a page.
        answers = round(mazes * len(_answer_pages(solutions, plan)) / len(solutions))
    else:
        answers = expected_answer_pages(solutions, mazes, plan.paper, plan.ink, plan.language)
    return Length(pages + answers, answers, is_exact=False)


def face_documents(verdicts: Sequence[Verdict], plan: CardPlan) -> list[Document]:
    """A one-page document for each face of each card, with bleed, for a print shop."""

    def pages(card: NumberedCard, face: Face) -> list[Page]:
        return [with_bleed(_faces(card, plan)[face], plan.trim)]

    named = {_stem([card.verdict], plan): card for card in numbered_cards(verdicts)}
    return [
        our_document(
            FACE_TITLES[face].filled(game=game_title(card.verdict.variant)),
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
    guide = _guide([card.verdict for card in run], plan)
    if plan.flat:
        games = large_print.game_pages if plan.is_large else flat.sheets
        yield from games(run, plan.copies, plan.paper, plan.ink, plan.language)
        guides = 0
    else:
        copies = chain.from_iterable(repeat(_faces(card, plan), plan.copies) for card in run)
        loads = _loads(len(run), plan)
        if plan.duplex:
            note = _guide_as_note(guide, len(run), plan)
            guides = yield from _duplex_sheets(copies, loads, note, plan)
        else:
            guides = yield from _folding_sheets(copies, loads, guide, plan)
    yield from _loose_pages(len(run), guides, guide, plan, more_follow)


def _answer_pages(solutions: Sequence[Solution], plan: CardPlan) -> list[Page]:
    numbers = (card.number for card in numbered_cards([each.verdict for each in solutions]))
    answers = list(zip(numbers, solutions, strict=True))
    make = large_answer_pages if plan.is_large else answer_pages
    return make(answers, plan.paper, plan.ink, plan.language)


def _guide(verdicts: Sequence[Verdict], plan: CardPlan) -> Guide:
    cards = [verdict.card for verdict in verdicts]
    return Guide(cards, verdicts[0].variant, plan.duplex, plan.ink, plan.language, plan.flat)


def _loads(mazes: int, plan: CardPlan) -> list[int]:
    """How many cards each sheet takes."""
    spare = _spare_places(mazes * plan.copies, plan)
    return list(sharing.sheet_loads(mazes, plan.copies, plan.capacity, spare))


def _loose_pages(
    mazes: int, guides: int, guide: Guide, plan: CardPlan, more_follow: bool
) -> Iterator[Page]:
    """The pages of rules that are still needed, if the sheets hold this many `guides`."""
    if plan.is_large:
        loose = guide.large_pages(plan.paper) * plan.pairs(mazes)
    elif plan.flat:  # Each flat sheet has its own rules.
        loose = []
    else:
        slips = plan.pairs(mazes) - max(guides, 1)
        loose = list(guide.slips(slips, plan.paper)) if slips > 0 else []
        loose += [] if guides else [guide.page(plan.paper)]
    for number, page in enumerate(loose, 1):
        yield page
        if plan.duplex and (more_follow or number < len(loose)):  # Keep its back blank.
            yield Page(plan.paper, art.group())


def _spare_places(cards: int, plan: CardPlan) -> int:
    """How many more cards the last sheet could take, without pushing the guide off it."""
    last = (cards - 1) % plan.capacity + 1
    loads = range(last, plan.capacity + 1)
    with_guide = [load for load in loads if plan.duplex and _has_room_for_guide(load, plan)]
    return max(with_guide or loads) - last


def _has_room_for_guide(cards: int, plan: CardPlan) -> bool:
    return not plan.is_large and duplex.room_below(cards, plan.trim, plan.paper) >= GUIDE_HEIGHT_MM


def _faces(card: NumberedCard, plan: CardPlan) -> TwoSided:
    return card_faces(card, CARD_SIZES[plan.size], plan.ink, plan.language)


def _stem(verdicts: Sequence[Verdict], plan: CardPlan) -> str:
    parts = [
        f"minocard-{of_several([file_name(verdict.card) for verdict in verdicts])}",
        variant_ending(verdicts[0]),
        "-flat" if plan.flat else "",
        "-large" if plan.is_large else "",
        "-duplex" if plan.duplex else "",
    ]
    return "".join(parts)


def _folding_sheets(
    cards: Iterable[TwoSided], loads: Sequence[int], guide: Guide, plan: CardPlan
) -> Generator[Page, None, int]:
    """Yield the folding sheets, and return how many guides they hold: one each, if it fits."""
    paper, trim = plan.paper, plan.trim
    strip = _guide_as_strip(guide, plan)
    for on_sheet in by_sheet(cards, loads):
        yield folding.folding_sheet(
            on_sheet, trim, strip, paper, plan.ink, plan.language, plan.is_large
        )
    return len(loads) if strip else 0


def _guide_as_strip(guide: Guide, plan: CardPlan) -> TwoSided | None:
    """The guide as a strip on a folding sheet, or None if the sheet has no room for it."""
    if plan.is_large or plan.flat:
        return None
    if plan != plan.on_everyday_paper and not _guide_as_strip(guide, plan.on_everyday_paper):
        return None
    room = folding.strip_size(plan.trim, plan.paper)
    return guide.strip(room) if room else None


def _guide_as_note(guide: Guide, mazes: int, plan: CardPlan) -> Art | None:
    """The guide strip's two sides, one above the other, or None if the last sheet has no room."""
    plans = plan, plan.on_everyday_paper
    has_room = all(_has_room_for_guide(_loads(mazes, each)[-1], each) for each in plans)
    strip = guide.strip(GUIDE_BAND) if has_room else None
    if strip is None:
        return None
    rules = art.group(strip.back, at=(0, GUIDE_HEIGHT_MM - GUIDE_BAND.height))
    return art.group(strip.front, rules, at=(-GUIDE_BAND.width / 2, 0))


def _duplex_sheets(
    cards: Iterable[TwoSided], loads: Sequence[int], note: Art | None, plan: CardPlan
) -> Generator[Page, None, int]:
    """Yield the duplex sheets, and return how many guides they hold: one at most, on the last."""
    for number, on_sheet in enumerate(by_sheet(cards, loads), 1):
        yield from duplex.duplex_sheet(
            on_sheet,
            plan.trim,
            plan.offset,
            note if number == len(loads) else None,
            plan.paper,
            plan.ink,
            plan.language,
            plan.is_large,
        )
    return 1 if note else 0
