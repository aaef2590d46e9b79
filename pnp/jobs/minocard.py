"""Minocards: found or loaded, proved, and laid out on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common.errors import UnwinnableError, concerning
from pnp.common.textfile import Source
from pnp.common.words import abridged
from pnp.common.work import Progress, quiet
from pnp.jobs.card_options import (
    CARD,
    daedalus_actions_option,
    layout_file,
    max_turns_option,
    minotaur_actions_option,
)
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, Flag, Shift
from pnp.jobs.option import option
from pnp.jobs.printing import (
    LONG_EDGE,
    RUN_SIZE,
    Printing,
    check_run,
    copies_option,
    or_new,
    save_option,
    seed_option,
)
from pnp.jobs.result import Result
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import Card
from pnp.minocard.generator.seeds import DIFFICULTIES, RISING, generate
from pnp.minocard.layouts import catalog, load_card
from pnp.minocard.report.facts import card_json
from pnp.minocard.report.words import summary, why_unwinnable
from pnp.minocard.rules import STANDARD, Variant
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Solution, Verdict
from pnp.press.paper import NO_OFFSET, Offset

if TYPE_CHECKING:
    from pnp.press.pages import Document

# Of cards, on the largest paper.
MOST_IN_A_ROW, MOST_ON_A_SHEET = 4, 16
SHOP_ADVICE = (
    "Each face has 1/8 in of bleed: check it against your shop's template. A shop's fronts and "
    "backs drift too, so ask how far, and order a proof to see that the pillars meet."
)


@dataclass(frozen=True, kw_only=True)
class CardsRequest(Printing):
    """Print Minocard mazes, each proved winnable and graded."""

    command = "minocard"
    title = "Minocard cards"
    another = "Another maze"
    examples: ClassVar = {
        "--copies 3": "a new duel, three times",
        "--layout classic --copies 3": "the designers' maze",
        "--mazes 3 --difficulty easy": "three mazes to learn on",
        "--copies 3 --minotaur-actions 4": "a handicap for first games",
        "--mazes 12 --difficulty rising --answers": "for a club or a class",
        "--copies 6 --duplex": "for card stock",
        "--faces --format png": "for a print shop",
    }

    copies: int = copies_option()
    mazes: int = option(RUN_SIZE, 1, "Make this many different mazes.", prominent=True)
    seed: str | None = seed_option()
    difficulty: str = option(
        Choice([*DIFFICULTIES, RISING]),
        "standard",
        "A perfect Minotaur needs 5, 6 or 7 turns. Rising is a third of each.",
        prominent=True,
    )
    layout: tuple[str | Source, ...] = option(
        CARD,
        (),
        "Print this card instead: a built-in name, an ID or a layout file.",
        repeats=True,
        excludes=("seed", "mazes", "difficulty"),
    )
    minotaur_actions: int = minotaur_actions_option()
    daedalus_actions: int = daedalus_actions_option()
    max_turns: int = max_turns_option(needs=("layout", "minotaur_actions", "daedalus_actions"))
    answers: bool = option(Flag(), False, "Add pages of answers.", excludes=("faces",))
    size: str = option(Choice(CARD_SIZES), "poker", "The size of a card.")
    duplex: bool = option(
        Flag(), False, "Print on both sides, instead of folding.", excludes=("faces",)
    )
    offset: Offset = option(
        Shift(), NO_OFFSET, "Move duplex backs right and down, in mm.", needs=("duplex",)
    )
    faces: bool = option(Flag(), False, "Write each face as a file, with bleed, for a print shop.")
    save: str | None = save_option()
    list: bool = option(
        Flag(), False, "List the built-in layouts, and print nothing.", terminal_only=True
    )

    def check(self) -> None:
        mazes = len(self.layout) or self.mazes
        check_run("card", mazes, self.copies, self.save)
        if self.duplex:
            from pnp.press.imposition.duplex import check_offset

            with concerning(option="offset"):
                check_offset(
                    self.offset, mazes * self.copies, CARD_SIZES[self.size].trim, self.sheet
                )

    def run(self, host: Host) -> Result:
        if self.list:
            return self._listing()
        request = self.settled()
        mazes = ("seed", "mazes", "difficulty", "layout")
        key = request.key(*mazes, "minotaur_actions", "daedalus_actions", "max_turns")
        verdicts = host.recall(key, partial(request.verdicts, host))
        return Result(
            request,
            {"seed": request.seed, "cards": [card_json(verdict) for verdict in verdicts]},
            abridged([summary(verdict) for verdict in verdicts], "more maze"),
            advice=[self._assembly()],
            documents=self.documents(verdicts, host),
            layout_file=layout_file(verdicts[0].card) if len(verdicts) == 1 else None,
        )

    def settled(self) -> Self:
        return self if self.layout else replace(self, seed=or_new(self.seed))

    def for_preview(self, pages: int) -> Self:
        enough = pages * (MOST_ON_A_SHEET if self.duplex else MOST_IN_A_ROW) // self.copies + 2
        if self.difficulty == RISING:
            return (
                self if self.mazes < 3 * enough else replace(self, mazes=enough, difficulty="easy")
            )
        return replace(self, mazes=min(self.mazes, enough))

    def verdicts(self, host: Host) -> Sequence[Verdict]:
        variant = Variant(self.minotaur_actions, self.daedalus_actions)
        prove = partial(_verdict, variant, self.max_turns)
        if self.layout:
            with concerning(option="layout"):
                cards = [load_card(layout) for layout in self.layout]
            return [prove(card, host.progress) for card in cards]
        # The standard rules choose the mazes, so that a seed means the same in every variant.
        found = generate(or_new(self.seed), self.difficulty, self.mazes, host.mapper, host.progress)
        if (variant, self.max_turns) == (STANDARD, DEFAULT_MAX_TURNS):
            return found
        host.progress("Proving the variant")
        return list(host.mapper(prove, (verdict.card for verdict in found)))

    def documents(self, verdicts: Sequence[Verdict], host: Host) -> Sequence["Document"]:
        from pnp.minocard.art import sheet

        for verdict in verdicts:
            if not verdict.winnable:
                raise UnwinnableError(f"Nothing was printed. {why_unwinnable(verdict.card)}")
        plan = sheet.Plan(self.sheet, self.inks, self.copies, self.size, self.duplex, self.offset)
        if self.faces:
            return sheet.face_documents(verdicts, plan)
        return [
            sheet.card_document(
                verdicts,
                plan,
                host.recall(tuple(verdicts), partial(solve_all, verdicts, host))
                if self.answers
                else (),
            )
        ]

    def _assembly(self) -> str:
        if self.faces:
            return SHOP_ADVICE
        if self.duplex:
            return f"{self.advice(LONG_EDGE)} Cut from the front."
        return f"{self.advice()} Fold on the dotted line, glue, then cut."

    def _listing(self) -> Result:
        entries = catalog()
        rows = [("Name", "ID", "Par", "Difficulty", "About"), *entries]
        lines = ["{:<10}{:<10}{:<5}{:<12}{}".format(*row) for row in rows]
        lines += ["", "Print one with: pnp minocard --layout NAME --copies 3"]
        return Result(self, {"layouts": [entry._asdict() for entry in entries]}, lines)


def solve_all(verdicts: Sequence[Verdict], host: Host) -> list[Solution]:
    solutions: list[Solution] = []
    for solution in host.mapper(_solution, verdicts):
        solutions.append(solution)
        host.progress(f"Writing answer {len(solutions):,} of {len(verdicts):,}")
    return solutions


def _solution(verdict: Verdict) -> Solution:
    return Solver(verdict.card, verdict.variant).answer(verdict)


def _verdict(variant: Variant, max_turns: int, card: Card, progress: Progress = quiet) -> Verdict:
    return Solver(card, variant, progress).verdict(max_turns)


REQUEST = CardsRequest
