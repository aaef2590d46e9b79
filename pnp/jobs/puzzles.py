"""A book of proved puzzles for one."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import ClassVar, Self

from pnp.common.names import fingerprinted
from pnp.common.shell import printable_line
from pnp.common.words import counted
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, Number
from pnp.jobs.option import option
from pnp.jobs.printing import Printing, booklet_option, or_new, seed_option
from pnp.jobs.result import Result
from pnp.minocard.puzzles.puzzle import KINDS, LEVELS, Puzzle
from pnp.minocard.puzzles.seeds import Order, make_puzzles, orders, worked_example
from pnp.minocard.report.facts import puzzle_json


@dataclass(frozen=True, kw_only=True)
class PuzzlesRequest(Printing):
    """Print a book of Minocard puzzles for one, each with one answer."""

    command = "puzzles"
    title = "Puzzle book"
    another = "Other puzzles"
    examples: ClassVar = {
        "--booklet": "24 puzzles, to fold and staple",
        "--kind escape --level 1 --count 6": "for a child",
    }

    kind: tuple[str, ...] = option(
        Choice(KINDS), (), "Only this kind of puzzle.", repeats=True, prominent=True
    )
    level: int | None = option(
        Number(LEVELS[0], LEVELS[-1]),
        None,
        "Only this level: 1 is easy, and 3 is hard.",
        prominent=True,
    )
    count: int = option(Number(1, 500), 24, "How many puzzles.", prominent=True)
    seed: str | None = seed_option()
    booklet: bool = booklet_option()
    # For a preview: only so many of the first puzzles are made.
    first: int | None = field(default=None, repr=False)

    def settled(self) -> Self:
        return replace(self, seed=or_new(self.seed))

    def for_preview(self, pages: int) -> Self:
        """A booklet's first sheet holds its last pages too, so it needs every puzzle."""
        return self if self.booklet else replace(self, first=max(1, 2 * (pages - 2)))

    def orders(self) -> list[Order]:
        levels = [self.level] if self.level else LEVELS
        return orders(or_new(self.seed), self.kind or KINDS, levels, self.count)[: self.first]

    def puzzles(self, host: Host) -> list[Puzzle]:
        wanted = self.orders()
        return host.recall(tuple(wanted), partial(make_puzzles, wanted, host.mapper, host.progress))

    def run(self, host: Host) -> Result:
        from pnp.minocard.art.puzzles.book import puzzle_document

        request = self.settled()
        puzzles = request.puzzles(host)
        kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
        host.progress("Drawing the book")
        seed = request.seed or ""
        document = puzzle_document(
            puzzles,
            list(map(worked_example, kinds)),
            printable_line(list(request.words())),
            f"puzzles-{fingerprinted(seed, repr(request.orders()))}",
            self.sheet,
            self.inks,
            self.booklet,
        )
        return Result(
            request,
            {"seed": seed, "puzzles": list(map(puzzle_json, puzzles))},
            [f"{counted(self.count, 'puzzle')}, each proved to have one answer."],
            advice=[self.book_advice(self.booklet)],
            documents=[document],
        )


REQUEST = PuzzlesRequest
