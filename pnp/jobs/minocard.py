"""`pnp minocard`: find or load mazes, prove them, and lay them out on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import Plural, Term, Wording, Words, abridged, either, sentences
from pnp.common.work import Progress, quiet
from pnp.jobs.card_options import (
    CARD,
    VARIANT_OPTIONS,
    WITH_WALLS,
    WithVariant,
    card_of,
    layout_file,
    max_turns_option,
)
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, Flag, Shift, as_typed
from pnp.jobs.layouts import LayoutsRequest
from pnp.jobs.option import option
from pnp.jobs.printing import (
    LARGE_PRINT,
    LONG_EDGE,
    NO_PAPER,
    RUN_SIZE,
    SHORT_RUN,
    Printing,
    check_run,
    left_out_field,
    or_new,
    save_option,
    seed_option,
)
from pnp.jobs.request import Heading, Values
from pnp.jobs.result import Result
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import Card, Face
from pnp.minocard.generator.seeds import DIFFICULTIES, RISING, difficulties, generate
from pnp.minocard.report.facts import card_json
from pnp.minocard.report.words import require_winnable, summary
from pnp.minocard.rules import Variant
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Solution, Verdict
from pnp.press.pages import Length
from pnp.press.paper import NO_OFFSET, Offset

if TYPE_CHECKING:
    from pnp.minocard.art.sheet import CardPlan
    from pnp.press.pages import Document

# How many cards the largest paper holds: folded, in a row, and two-sided, on a whole sheet.
MOST_IN_A_ROW, MOST_ON_A_SHEET = 4, 16
DIFFICULTY_NAMES = {
    "easy": Term("mazes", "Easy"),
    "standard": Term("mazes", "Standard"),
    "hard": Term("mazes", "Hard"),
    RISING: Term("mazes", "Rising: easy to hard"),
}
MORE_MAZES = Plural("...and {count:,} more maze", "...and {count:,} more mazes")
SHOP_ADVICE = Words(
    "Each face has 1/8 in of bleed: check it against your shop's template. A shop's fronts and "
    "backs drift too, so ask how far, and order a proof to see that the pillars meet."
)


def _pars(builder: bool) -> Wording:
    """The pars of the three difficulties as words, such as "5, 6 or 7"."""
    return either(sorted({difficulty.par for difficulty in difficulties(builder).values()}))


@dataclass(frozen=True, kw_only=True)
class CardsRequest(WithVariant, Printing):
    command = "minocard"
    title = Words("Minocard cards")
    about = Words("Print Minocard mazes, each proved winnable and graded.")
    another = Words("Another maze")
    examples: ClassVar = {
        "--flat": "a match on one sheet, with nothing to make",
        "--copies 3": "a new duel, three times",
        "--layout classic --copies 3": "the designers' maze",
        "--mazes 3 --difficulty easy": "three mazes to learn on",
        "--copies 3 --minotaur-actions 4": "a handicap for first games",
        "--copies 3 --builder": "Daedalus draws walls instead",
        "--mazes 12 --difficulty rising --answers": "for a club or a class",
        "--copies 2 --size large": "in large print",
        "--copies 6 --duplex": "for card stock",
        "--faces --format png": "for a print shop",
    }
    instead: ClassVar = {"list": LayoutsRequest}
    fresh_form: ClassVar = {"copies": "3"}

    flat: bool = option(
        Flag(),
        False,
        Words("Flat: nothing to make"),
        Words("Print both faces side by side, to play with a pencil. A sheet holds two games."),
        excludes=("duplex", "faces"),
        prominent=True,
        pages_only=True,
    )
    copies: int | None = option(
        RUN_SIZE,
        None,
        Words("Copies"),
        Words("Print each one this many times. If not given: once, or twice if it is flat."),
        prominent=True,
        pages_only=True,
    )
    mazes: int = option(
        RUN_SIZE,
        1,
        Words("Different mazes"),
        Words("Make this many different mazes."),
        prominent=True,
    )
    seed: str | None = seed_option()
    difficulty: str = option(
        Choice(DIFFICULTY_NAMES),
        "standard",
        Words("Difficulty"),
        Words(
            "A perfect Minotaur needs {pars} turns, or {fewer} if Daedalus builds walls. Rising is "
            "a third of each.",
            pars=_pars(builder=False),
            fewer=_pars(builder=True),
        ),
        prominent=True,
    )
    layout: tuple[str | Source, ...] = option(
        CARD,
        (),
        Words("A maze of your choice"),
        Words(
            "Print this instead: a built-in name, the ID at the foot of a card, or a layout file."
        ),
        repeats=True,
        excludes=("seed", "mazes", "difficulty"),
    )
    max_turns: int = max_turns_option(needs=("layout", *VARIANT_OPTIONS))
    answers: bool = option(
        Flag(),
        False,
        Words("With answers"),
        Words("Add pages that show how to win each maze."),
        excludes=("faces",),
        prominent=True,
        pages_only=True,
    )
    size: str = option(
        as_typed(CARD_SIZES),
        "poker",
        LARGE_PRINT,
        sentences(
            Words("Large cards are 40% bigger, with rules at 16 pt, and nothing under 12 pt."),
            Words("A large flat game fills a whole sheet."),
        ),
        ticked="large",
        prominent=True,
        pages_only=True,
    )
    duplex: bool = option(
        Flag(),
        False,
        Words("Two-sided"),
        Words("Print on both sides, instead of folding."),
        excludes=("faces",),
        pages_only=True,
    )
    offset: Offset = option(
        Shift(),
        NO_OFFSET,
        Words("The backs’ offset"),
        Words("Move the backs right and down, in mm. The calibration sheet measures how far."),
        needs=("duplex",),
        pages_only=True,
    )
    faces: bool = option(
        Flag(),
        False,
        Words("For a print shop"),
        Words("Write each face as a file of its own, with a margin to trim off."),
        pages_only=True,
    )
    save: str | None = save_option()
    left_out: int = left_out_field()

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        idle = super().idle_options(values)
        if values["faces"]:
            idle |= {"paper": NO_PAPER, "copies": Words("A print shop needs each face only once.")}
        return idle

    @classmethod
    def heading(cls, values: Values) -> Heading:
        title = Words("Minocard cards with walls") if values["builder"] else cls.title
        about = sentences(
            Words("Get each face of each maze as a file of its own, for a print shop.")
            if values["faces"]
            else cls.about,
            Words("They are flat, with nothing to fold, glue or cut.") if values["flat"] else None,
            WITH_WALLS if values["builder"] else None,
            Words("The answers come last.") if values["answers"] else None,
        )
        return Heading(title, about)

    @property
    def copies_of_each(self) -> int:
        """How many times each maze is printed. Flat, it is twice, so that a sheet is a match."""
        return self.copies or (2 if self.flat else 1)

    def check(self) -> None:
        mazes = len(self.layout) or self.mazes
        check_run(mazes, self.copies_of_each, self.save)
        if self.duplex:
            from pnp.press.imposition.duplex import check_offset

            with concerning(option="offset"):
                check_offset(
                    self.offset,
                    {CARD_SIZES[self.size].trim: mazes * self.copies_of_each},
                    self.sheet,
                )

    def run(self, host: Host) -> Result:
        verdicts = host.recall(self.work_key, partial(self.verdicts, host))
        printing = self.with_fonts_for(self.users_words(verdicts), host)
        length = partial(printing._length, verdicts, host)
        result = Result(
            facts={"seed": self.seed, "cards": [card_json(verdict) for verdict in verdicts]},
            summary=abridged(list(map(summary, verdicts)), MORE_MAZES, unlisted=self.left_out),
            cards=[verdict.card for verdict in verdicts],
            advice=[self._assembly()],
            documents=printing.documents(verdicts, host),
            length=None if self.faces and self.layout else length,
            layout_file=layout_file(verdicts[0].card) if len(verdicts) == 1 else None,
        )
        return printing.with_font_notes(result)

    def users_words(self, verdicts: Sequence[Verdict]) -> list[str]:
        """The names and credits of these cards that the pages print. A face has no credit."""
        cards = [verdict.card for verdict in verdicts]
        return [card.name if self.faces else card.name + card.credit for card in cards]

    def seeded(self) -> Self:
        return self if self.layout else replace(self, seed=or_new(self.seed))

    def for_preview(self, pages: int) -> Self:
        from pnp.press.imposition.sharing import period

        most_cards = pages * (MOST_ON_A_SHEET if self.duplex else MOST_IN_A_ROW)
        mazes_shown = most_cards // self.copies_of_each
        # Make more mazes than the pages hold, so that the preview can tell that others follow.
        enough = mazes_shown + SHORT_RUN
        enough += (self.mazes - enough) % period(self.copies_of_each, self._plan.capacity)
        if enough >= self.mazes:
            return self
        first = replace(self, mazes=enough, left_out=self.mazes - enough)
        if self.difficulty != RISING:
            return first
        easy_mazes = self.mazes // len(DIFFICULTIES)  # The easy ones come first.
        return replace(first, difficulty="easy") if easy_mazes >= enough else self

    def verdicts(self, host: Host) -> Sequence[Verdict]:
        """Load or generate the requested mazes, and prove each under the requested variant."""
        prove = partial(_verdict, self.variant, self.max_turns)
        if self.layout:
            cards = list(map(card_of, self.layout))
            return [prove(card, host.progress) for card in cards]
        # Mazes are chosen at the standard action counts, so a handicap does not change a seed's.
        which = or_new(self.seed), self.difficulty, self.mazes
        found = generate(*which, host.mapper, host.progress, self.builder)
        if not self.variant.has_handicap and self.max_turns == DEFAULT_MAX_TURNS:
            return found
        host.progress(Words("Proving the variant"))
        return list(host.mapper(prove, [verdict.card for verdict in found]))

    def documents(self, verdicts: Sequence[Verdict], host: Host) -> Sequence["Document"]:
        """The documents that print these cards. A card that nobody could win is refused."""
        from pnp.minocard.art import sheet

        for verdict in verdicts:
            require_winnable(verdict)
        plan = self._plan
        if self.faces:
            return sheet.face_documents(verdicts, plan)
        if not self.answers:
            return [sheet.card_document(verdicts, plan)]
        return [sheet.card_document(verdicts, plan, self.solutions(verdicts, host))]

    def solutions(self, verdicts: Sequence[Verdict], host: Host) -> list[Solution]:
        """The winning moves for each card, from the host's cache if they were found before."""
        found = host.recall(tuple(verdicts), partial(solve_all, verdicts, host))
        # Cards that differ only in name are equal, so a cached solution may have an old name.
        return [replace(each, verdict=v) for each, v in zip(found, verdicts, strict=True)]

    @property
    def _plan(self) -> "CardPlan":
        from pnp.minocard.art.sheet import CardPlan

        return CardPlan(
            self.sheet,
            self.inks.for_large_print if self.size == "large" else self.inks,
            self.pages_language,
            self.copies_of_each,
            self.size,
            self.duplex,
            self.offset,
            for_a_class=True,
            flat=self.flat,
        )

    def _length(self, verdicts: Sequence[Verdict], host: Host) -> Length:
        """The length of the whole run, of which a preview has only the first `verdicts`."""
        from pnp.minocard.art.sheet import cards_length

        mazes = len(verdicts) + self.left_out
        if self.faces:
            return Length(len(Face) * mazes)
        solutions = self.solutions(verdicts, host) if self.answers else []
        return cards_length(verdicts, self._plan, solutions, mazes)

    def _assembly(self) -> Wording:
        """The advice on how to print the cards and put them together."""
        if self.faces:
            return SHOP_ADVICE
        if self.flat:
            return sentences(self.advice(), Words("Take a pencil, and play."))
        if self.duplex:
            return sentences(self.advice(LONG_EDGE), Words("Cut from the front."))
        return sentences(self.advice(), Words("Fold on the dotted line, glue, then cut."))


def solve_all(verdicts: Sequence[Verdict], host: Host) -> list[Solution]:
    """Find the moves that bear out each verdict, on the host's cores, and report progress."""
    solutions: list[Solution] = []
    for solution in host.mapper(_solution, verdicts):
        solutions.append(solution)
        host.progress(
            Words(
                "Writing answer {number:,} of {total:,}", number=len(solutions), total=len(verdicts)
            )
        )
    return solutions


def _solution(verdict: Verdict) -> Solution:
    return Solver(verdict.card, verdict.variant).answer(verdict)


def _verdict(variant: Variant, max_turns: int, card: Card, progress: Progress = quiet) -> Verdict:
    return Solver(card, variant, progress).verdict(max_turns)


REQUEST = CardsRequest
