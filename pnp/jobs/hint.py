"""`pnp hint`: check the moves of a Minocard game, and suggest the next turn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import Language, Wording, Words
from pnp.jobs.card_options import WithVariant, card_argument, card_of, max_turns_option
from pnp.jobs.host import Host
from pnp.jobs.kinds import Kind
from pnp.jobs.option import option
from pnp.jobs.result import Result
from pnp.minocard.game import Game, new_game
from pnp.minocard.notation import read_moves
from pnp.minocard.play.hint import find_hint
from pnp.minocard.report.facts import hint_json
from pnp.minocard.report.terminal import hint_report
from pnp.minocard.report.words import hint_words

if TYPE_CHECKING:
    from pnp.press.pages import Page


@dataclass(frozen=True, kw_only=True)
class HintRequest(WithVariant):
    command = "hint"
    title = Words("Minocard hint")
    about = Words("Referee a game of the Minocard, and suggest a turn.")
    examples: ClassVar = {
        "classic": "how to begin",
        'classic --moves "step D4, punch, flip"': "what should Daedalus do?",
        'classic --moves "step D4..."': "in the middle of a turn",
        'classic --builder --moves "step D4; wall C3-C4"': "against Daedalus the builder",
    }
    fresh_form: ClassVar = {"layout": "classic"}

    layout: str | Source = card_argument()
    moves: str = option(
        Kind(),
        "",
        Words("Moves so far"),
        Words(
            "Part actions by commas, and turns by semicolons, as in: {example}",
            example="step D4, punch, flip; reinforce E5 E6",
        ),
        prominent=True,
    )
    max_turns: int = max_turns_option()

    def game(self, warn: Callable[[Wording], object]) -> Game:
        """The game after the request's moves. `warn` is told of any move that may be a mistake."""
        start = new_game(card_of(self.layout), self.variant)
        with concerning(option="moves"):
            return read_moves(start, self.moves, warn)

    def run(self, host: Host) -> Result:
        warnings: list[Wording] = []
        hint = find_hint(self.game(warnings.append), self.max_turns, host.progress)
        return Result(
            facts=hint_json(hint),
            summary=list(hint_words(hint)),
            transcript=list(hint_report(hint)),
            illustration=partial(_illustration, hint.game),
            warnings=warnings,
            cards=[hint.game.card],
        )


def _illustration(game: Game, language: Language) -> "Page":
    from pnp.minocard.art.screen import position_page

    return position_page(game.position, language)


REQUEST = HintRequest
