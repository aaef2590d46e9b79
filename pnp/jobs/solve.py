"""One Minocard's proof, with the moves that bear it out."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from pnp.common.errors import UnwinnableError, concerning
from pnp.common.textfile import Source
from pnp.jobs.card_options import (
    card_argument,
    daedalus_actions_option,
    layout_file,
    max_turns_option,
    minotaur_actions_option,
)
from pnp.jobs.host import Host
from pnp.jobs.printing import Printing, save_option
from pnp.jobs.result import Result
from pnp.minocard.layouts import load_card
from pnp.minocard.report import terminal
from pnp.minocard.report.facts import solution_json
from pnp.minocard.report.words import why_unwinnable
from pnp.minocard.rules import Variant
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import Solution

if TYPE_CHECKING:
    from pnp.press.pages import Document


@dataclass(frozen=True, kw_only=True)
class SolveRequest(Printing):
    """Prove a Minocard's par, and show how to make it."""

    command = "solve"
    title = "Minocard solution"
    pages_are_optional = True
    examples: ClassVar = {
        "classic": "the designers' maze",
        "C3ERKVMK -o solution.pdf": "a sheet for the card with that ID",
        "classic --daedalus-actions 3": "what if Daedalus were quicker?",
        "classic --save mine.toml": "a layout file to edit",
    }

    layout: str | Source = card_argument()
    max_turns: int = max_turns_option()
    minotaur_actions: int = minotaur_actions_option()
    daedalus_actions: int = daedalus_actions_option()
    save: str | None = save_option()

    def run(self, host: Host) -> Result:
        with concerning(option="layout"):
            card = load_card(self.layout)
        variant = Variant(self.minotaur_actions, self.daedalus_actions)
        key = self.key("layout", "max_turns", "minotaur_actions", "daedalus_actions")
        solver = Solver(card, variant, host.progress)
        solution = host.recall(key, lambda: solver.solution(self.max_turns))
        with_sheet = host.wants_pages and solution.verdict.winnable
        return Result(
            self,
            solution_json(solution),
            list(terminal.report(solution)),
            advice=[self.advice()] if with_sheet else [],
            documents=[sheet_of(solution, self)] if with_sheet else [],
            layout_file=layout_file(card),
            unwinnable=not solution.verdict.winnable,
        )


def sheet_of(solution: Solution, printing: Printing) -> "Document":
    from pnp.minocard.art.solution_sheet import solution_document

    if not solution.verdict.winnable:
        raise UnwinnableError(f"Nothing was printed. {why_unwinnable(solution.verdict.card)}")
    return solution_document(solution, printing.sheet, printing.inks)


REQUEST = SolveRequest
