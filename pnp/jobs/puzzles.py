"""`pnp puzzles`: proved Minocard puzzles for one player, as a book or as worksheets."""

from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common.names import fingerprinted
from pnp.common.shell import printable_line
from pnp.common.words import Plural, Setting, Term, Wording, Words, sentences
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, Flag, Number
from pnp.jobs.option import option
from pnp.jobs.printing import (
    RUN_SIZE,
    SHORT_RUN,
    Printing,
    booklet_option,
    check_run,
    copies_option,
    large_print_option,
    named_as_large,
    or_new,
    seed_option,
)
from pnp.jobs.request import Heading, Values
from pnp.jobs.result import Result
from pnp.minocard.art.puzzles import paging
from pnp.minocard.puzzles.puzzle import KIND_NAMES, KINDS, LEVELS, Puzzle
from pnp.minocard.puzzles.seeds import Order, make_puzzles, orders, worked_example
from pnp.minocard.report.facts import puzzle_json
from pnp.press.pages import Length, length_of

if TYPE_CHECKING:
    from pnp.press.pages import Document

MOST_PUZZLES = 500
PROVED = Plural(
    "{count:,} puzzle, proved to have one answer.",
    "{count:,} puzzles, each proved to have one answer.",
)


@dataclass(frozen=True, kw_only=True)
class PuzzlesRequest(Printing):
    command = "puzzles"
    title = Words("Puzzle book")
    about = Words("Print Minocard puzzles for one, as a book or as worksheets.")
    another = Words("Other puzzles")
    examples: ClassVar = {
        "--booklet": "24 puzzles, to fold and staple",
        "--kind escape --level 1 --count 6": "for a child",
        "--worksheet --count 8 --copies 30": "for a class",
        "--large-print": "in large print",
    }

    kind: tuple[str, ...] = option(
        Choice(KIND_NAMES),
        (),
        Words("Kinds of puzzle"),
        Words("Only these kinds. With none chosen, all four."),
        repeats=True,
        prominent=True,
    )
    level: int | None = option(
        Number(LEVELS[0], LEVELS[-1]),
        None,
        Term("of a puzzle", "Level"),
        Words("Only this level: 1 is easy, and 3 is hard."),
        unset=Words("All levels"),
        prominent=True,
    )
    count: int = option(
        Number(1, MOST_PUZZLES),
        24,
        Words("Puzzles"),
        Words("How many different ones to make."),
        prominent=True,
    )
    seed: str | None = seed_option()
    booklet: bool = booklet_option()
    large_print: bool = large_print_option()
    worksheet: bool = option(
        Flag(),
        False,
        Words("Worksheets"),
        Words("Print sheets for a class, each with the rules and two puzzles of one kind."),
        excludes=("booklet",),
        prominent=True,
        pages_only=True,
    )
    copies: int = copies_option(needs=("worksheet",))
    # If this is set, only the first so many puzzles are made. Previews use it.
    first: int | None = field(default=None, repr=False)

    @classmethod
    def heading(cls, values: Values) -> Heading:
        if values["worksheet"]:
            about = Words("Print sheets of puzzles to hand out, and the answers to keep back.")
            return Heading(Words("Minocard worksheets"), about)
        about = Words("Print a book of Minocard puzzles for one, with hints and answers.")
        return Heading(cls.title, about)

    def check(self) -> None:
        if self.worksheet:
            check_run(paging.worksheets(self._kind_of_each), self.copies, save=None)

    def seeded(self) -> Self:
        return replace(self, seed=or_new(self.seed))

    def for_preview(self, pages: int) -> Self:
        """A request that makes only the puzzles on the first `pages` pages.

        A booklet still needs every puzzle, since its first sheet holds its last pages too.
        """
        if self.booklet:
            return self
        if self.worksheet:
            shown = paging.most_puzzles_on_sheets(pages, self.copies)
        else:
            shown = paging.most_puzzles_on(pages)
        return replace(self, first=max(SHORT_RUN, shown))

    def orders(self) -> list[Order]:
        """The seed, kind, level and number of each puzzle to make, in the order of the book."""
        levels = [self.level] if self.level else LEVELS
        return orders(or_new(self.seed), self.kind or KINDS, levels, self.count)[: self.first]

    def puzzles(self, host: Host) -> list[Puzzle]:
        wanted = self.orders()
        return host.recall(tuple(wanted), partial(make_puzzles, wanted, host.mapper, host.progress))

    def run(self, host: Host) -> Result:
        puzzles = self.puzzles(host)
        host.progress(Words("Drawing the pages"))
        document = self._worksheets(puzzles) if self.worksheet else self._book(puzzles)
        return Result(
            facts={"seed": self.seed or "", "puzzles": list(map(puzzle_json, puzzles))},
            summary=[PROVED.filled(count=self.count)],
            notes=self.notes(),
            advice=[self._advice()],
            length=self._expected_length if len(puzzles) < self.count else None,
            documents=[named_as_large(document) if self.large_print else document],
        )

    @property
    def _kind_of_each(self) -> list[str]:
        return [order.kind for order in self.orders()]

    @property
    def _file_stem(self) -> str:
        return f"puzzles-{fingerprinted(self.seed or '', repr(self.orders()))}"

    def notes(self) -> list[Wording]:
        """A note that names a count which fills every worksheet, if some are half empty."""
        full_round = paging.PUZZLES_A_PAGE * len(set(self.kind or KINDS))
        if not self.worksheet or self.count % full_round == 0:
            return []
        most = min(MOST_PUZZLES, paging.PUZZLES_A_PAGE * (RUN_SIZE.most // self.copies))
        count = full_round * min(ceil(self.count / full_round), most // full_round)
        half_empty = Words("Not every worksheet has two puzzles.")
        filling = Words("To fill them all, use {setting}.", setting=Setting("count", str(count)))
        return [sentences(half_empty, filling if count else None)]

    def _expected_length(self) -> Length:
        """An estimate of the whole run's length, for a preview that has only its first puzzles."""
        from pnp.press.type.flow import room_on
        from pnp.rulebook.theme import large_block

        whole = replace(self, first=None)
        kinds = whole._kind_of_each
        if self.worksheet and self.large_print:
            return paging.large_sheets(kinds, self.copies)
        if self.worksheet:
            return paging.expected_sheets(kinds, self.copies, room_on(self.sheet))
        if self.large_print:
            shortest = length_of(whole._book(whole._worked_examples()).pages()).pages
            return paging.expected_large_pages(kinds, shortest, large_block(self.sheet).height)
        return paging.expected_pages(kinds)

    def _advice(self) -> Wording:
        if self.worksheet:
            return sentences(self.advice(), Words("The answers come last: keep them back."))
        return self.book_advice(self.booklet, self.large_print)

    def _worksheets(self, puzzles: list[Puzzle]) -> "Document":
        from pnp.minocard.art.puzzles.large_worksheet import large_worksheet_document
        from pnp.minocard.art.puzzles.worksheet import worksheet_document

        make = large_worksheet_document if self.large_print else worksheet_document
        press = self.sheet, self.inks, self.pages_language
        return make(puzzles, self.copies, self._file_stem, *press)

    def _worked_examples(self) -> list[Puzzle]:
        return list(map(worked_example, dict.fromkeys(self._kind_of_each)))

    def _book(self, puzzles: list[Puzzle]) -> "Document":
        from pnp.minocard.art.puzzles.book import puzzle_document

        worked = self._worked_examples()
        command = printable_line(list(self.command_words()))
        press = self.sheet, self.inks, self.pages_language
        return puzzle_document(
            puzzles, worked, command, self._file_stem, *press, self.booklet, self.large_print
        )


REQUEST = PuzzlesRequest
