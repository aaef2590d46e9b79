"""`pnp solve`: prove one Minocard maze, and show the moves that win it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from pnp.common.textfile import Source
from pnp.common.words import Words, sentences
from pnp.jobs.card_options import (
    WITH_WALLS,
    WithVariant,
    card_argument,
    card_of,
    layout_file,
    max_turns_option,
)
from pnp.jobs.host import Host
from pnp.jobs.printing import Printing, save_option
from pnp.jobs.request import Heading, Values
from pnp.jobs.result import Result
from pnp.minocard.report import terminal
from pnp.minocard.report.facts import solution_json
from pnp.minocard.report.words import require_winnable, summary, why_unwinnable
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import Solution

if TYPE_CHECKING:
    from pnp.press.pages import Document


@dataclass(frozen=True, kw_only=True)
class SolveRequest(WithVariant, Printing):
    command = "solve"
    title = Words("Minocard solution")
    about = Words("Find how few turns a maze takes to win, and show the way.")
    pages_are_optional = True
    examples: ClassVar = {
        "classic": "the designers' maze",
        "C3ERKVMK -o solution.pdf": "a sheet for the card with that ID",
        "classic --daedalus-actions 3": "what if Daedalus were quicker?",
        "classic --builder": "or if he drew walls?",
        "classic --save mine.toml": "a layout file to edit",
    }
    fresh_form: ClassVar = {"layout": "classic"}

    layout: str | Source = card_argument()
    max_turns: int = max_turns_option()
    save: str | None = save_option()

    @classmethod
    def heading(cls, values: Values) -> Heading:
        if not values["builder"]:
            return super().heading(values)
        return Heading(Words("Minocard solution with walls"), sentences(cls.about, WITH_WALLS))

    def run(self, host: Host) -> Result:
        card = card_of(self.layout)
        solver = Solver(card, self.variant, host.progress)
        solution = host.recall(self.work_key, lambda: solver.solution(self.max_turns))
        verdict = solution.verdict
        with_sheet = host.wants_pages and verdict.winnable
        printing = self.with_fonts_for([card.name], host) if with_sheet else self
        result = Result(
            facts=solution_json(solution),
            summary=[summary(verdict) if verdict.winnable else why_unwinnable(card)],
            transcript=list(terminal.report(solution)),
            advice=[self.advice()] if with_sheet else [],
            documents=[sheet_of(solution, printing)] if with_sheet else [],
            layout_file=layout_file(card),
            cards=[card] if verdict.winnable else [],
            unwinnable=not verdict.winnable,
        )
        return printing.with_font_notes(result)


def sheet_of(solution: Solution, printing: Printing) -> "Document":
    """The solution as a document to print. A card that nobody could win is refused."""
    from pnp.minocard.art.solution_sheet import solution_document

    require_winnable(solution.verdict)
    return solution_document(solution, printing.sheet, printing.inks, printing.pages_language)


REQUEST = SolveRequest
