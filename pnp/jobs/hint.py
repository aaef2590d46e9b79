"""The referee and adviser for a game of the Minocard."""

from dataclasses import dataclass
from typing import ClassVar

from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.jobs.card_options import (
    card_argument,
    daedalus_actions_option,
    max_turns_option,
    minotaur_actions_option,
)
from pnp.jobs.host import Host
from pnp.jobs.kinds import Kind
from pnp.jobs.option import option
from pnp.jobs.request import Request
from pnp.jobs.result import Result
from pnp.minocard.game import Game, new_game
from pnp.minocard.layouts import load_card
from pnp.minocard.notation import read_moves
from pnp.minocard.play.hint import find_hint
from pnp.minocard.report.facts import hint_json
from pnp.minocard.report.terminal import hint_report
from pnp.minocard.rules import Variant


@dataclass(frozen=True, kw_only=True)
class HintRequest(Request):
    """Referee a game of the Minocard, and suggest a turn."""

    command = "hint"
    title = "Minocard hint"
    examples: ClassVar = {
        "classic": "how to begin",
        'classic --moves "step D4, punch, flip"': "what should Daedalus do?",
        'classic --moves "step D4..."': "in the middle of a turn",
    }

    layout: str | Source = card_argument()
    moves: str = option(
        Kind(),
        "",
        "The game so far: actions parted by commas, and turns by semicolons.",
        prominent=True,
    )
    max_turns: int = max_turns_option()
    minotaur_actions: int = minotaur_actions_option()
    daedalus_actions: int = daedalus_actions_option()

    def game(self) -> Game:
        with concerning(option="layout"):
            card = load_card(self.layout)
        variant = Variant(self.minotaur_actions, self.daedalus_actions)
        with concerning(option="moves"):
            return read_moves(new_game(card, variant), self.moves)

    def run(self, host: Host) -> Result:
        hint = find_hint(self.game(), self.max_turns, host.progress)
        return Result(self, hint_json(hint), list(hint_report(hint)))


REQUEST = HintRequest
