"""A book of proved puzzles for one."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar, Self

from pnp.common.names import fingerprinted
from pnp.common.shell import printable_line
from pnp.common.words import Plural, Term, Words
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, Number
from pnp.jobs.option import option
from pnp.jobs.printing import SHORT_RUN, Printing, booklet_option, or_new, seed_option
from pnp.jobs.result import Result
from pnp.minocard.art.puzzles import paging
from pnp.minocard.puzzles.puzzle import KIND_NAMES, KINDS, LEVELS, Puzzle
from pnp.minocard.puzzles.seeds import Order, make_puzzles, orders, worked_example
from pnp.minocard.report.facts import puzzle_json

PROVED = Plural(
    "{count:,} puzzle, proved to have one answer.",
    "{count:,} puzzles, each proved to have one answer.",
)


@dataclass(frozen=True, kw_only=True)
class PuzzlesRequest(Printing):
    command = "puzzles"
    title = Words("Puzzle book")
    about = Words("Print a book of Minocard puzzles for one, each with one answer.")
    another = Words("Other puzzles")
    examples: ClassVar = {
        "--booklet": "24 puzzles, to fold and staple",
        "--kind escape --level 1 --count 6": "for a child",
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
        Number(1, 500), 24, Words("Puzzles"), Words("How many the book holds."), prominent=True
    )
    seed: str | None = seed_option()
    booklet: bool = booklet_option()
    # For a preview: only so many of the first puzzles are made.
    first: int | None = field(default=None, repr=False)

    def settled(self) -> Self:
        return replace(self, seed=or_new(self.seed))

    @property
    def expected_pages(self) -> int | None:
        if self.booklet or self.count <= SHORT_RUN:
            return None
        return paging.expected_pages(self.count, len(self.kind or KINDS))

    def for_preview(self, pages: int) -> Self:
        """A booklet's first sheet holds its last pages too, so it needs every puzzle."""
        if self.booklet:
            return self
        return replace(self, first=max(SHORT_RUN, paging.most_puzzles_on(pages)))

    def orders(self) -> list[Order]:
        levels = [self.level] if self.level else LEVELS
        return orders(or_new(self.seed), self.kind or KINDS, levels, self.count)[: self.first]

    def puzzles(self, host: Host) -> list[Puzzle]:
        wanted = self.orders()
        return host.recall(tuple(wanted), partial(make_puzzles, wanted, host.mapper, host.progress))

    def run(self, host: Host) -> Result:
        from pnp.minocard.art.puzzles.book import puzzle_document

        puzzles = self.puzzles(host)
        kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
        host.progress(Words("Drawing the book"))
        seed = self.seed or ""
        document = puzzle_document(
            puzzles,
            list(map(worked_example, kinds)),
            printable_line(list(self.command_words())),
            f"puzzles-{fingerprinted(seed, repr(self.orders()))}",
            self.sheet,
            self.inks,
            self.pages_language,
            self.booklet,
        )
        return Result(
            facts={"seed": seed, "puzzles": list(map(puzzle_json, puzzles))},
            summary=[PROVED.filled(count=self.count)],
            advice=[self.book_advice(self.booklet)],
            documents=[document],
        )


REQUEST = PuzzlesRequest
