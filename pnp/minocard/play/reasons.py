"""Why a hint's turn is the best, as a claim that can be checked with the referee."""

from enum import StrEnum, auto
from typing import NamedTuple

from pnp.common.words import Plural, Wording, Words
from pnp.minocard import rule_words, rules
from pnp.minocard.game import ENDINGS, Game, Role, Status
from pnp.minocard.play.heuristics import active_turns, spaces_at
from pnp.minocard.rules import Action, Position
from pnp.minocard.verdict import Prospect


class Why(StrEnum):
    """The kinds of reason."""

    GAME_IS_OVER = auto()
    WINS_NOW = auto()
    TRAPS = auto()
    WINS_BY_PASSING = auto()
    FORCES_A_WIN = auto()
    HOLDS_OUT_LONGEST = auto()
    HAS_NO_FORCED_WIN = auto()
    # As the last, and no other turn leaves more holes on a line that can be finished.
    THREATENS_MOST = auto()
    STOPS_FORCED_WINS = auto()
    # As the last, and it marks one of the fullest lines that can be finished.
    CLOSES_IN = auto()


_ENDS_THE_GAME = {
    Status.WON: Why.WINS_NOW,
    Status.TRAPPED: Why.TRAPS,
    Status.PASSED: Why.WINS_BY_PASSING,
}
_NO_FORCED_WIN = Plural(
    "There is no forced win within {count} turn.", "There is no forced win within {count} turns."
)
_SENTENCES = {
    Why.WINS_NOW: rule_words.MAKES_THE_LAST_HOLE,
    Why.TRAPS: Words("It traps the Minotaur: no line can be finished after it."),
    Why.WINS_BY_PASSING: Words("The last turn was a pass, so a pass wins for Daedalus."),
    Why.FORCES_A_WIN: Plural(
        "It forces a win in {count} turn, this one included, whatever Daedalus does.",
        "It forces a win in {count} turns, this one included, whatever Daedalus does.",
    ),
    Why.HOLDS_OUT_LONGEST: Plural(
        "The Minotaur can force a win in {count} turn. No defense holds out longer than this.",
        "The Minotaur can force a win in {count} turns. No defense holds out longer than this.",
    ),
    Why.HAS_NO_FORCED_WIN: _NO_FORCED_WIN,
    Why.THREATENS_MOST: Plural(
        "There is no forced win within {count} turn. This leaves Daedalus the most to block.",
        "There is no forced win within {count} turns. This leaves Daedalus the most to block.",
    ),
    Why.STOPS_FORCED_WINS: Plural(
        "It leaves the Minotaur no forced win within {count} turn.",
        "It leaves the Minotaur no forced win within {count} turns.",
    ),
    Why.CLOSES_IN: Plural(
        "It leaves the Minotaur no forced win within {count} turn, and closes in on his nearest "
        "lines.",
        "It leaves the Minotaur no forced win within {count} turns, and closes in on his nearest "
        "lines.",
    ),
}


class Reason(NamedTuple):
    """What a hint claims about its turn: a kind, and the facts that its sentence states."""

    kind: Why
    # How many of the Minotaur's turns the claim counts.
    turns: int = 0
    # How the game ended, if it is over.
    status: Status = Status.PLAYING

    @property
    def words(self) -> Wording:
        if self.kind is Why.GAME_IS_OVER:
            return ENDINGS[self.status]
        return _SENTENCES[self.kind].filled(count=self.turns)


def reason_for(game: Game, best: Prospect, max_turns: int) -> Reason:
    """The strongest true claim about the best turn, which a search of `max_turns` turns found."""
    after = game.play(best.turn)
    if after.status in _ENDS_THE_GAME:
        return Reason(_ENDS_THE_GAME[after.status])
    is_minotaur = game.to_move is Role.MINOTAUR
    if best.wins_in:
        return Reason(Why.FORCES_A_WIN if is_minotaur else Why.HOLDS_OUT_LONGEST, best.wins_in)
    if is_minotaur:
        is_most = _threatens_most(game, after.position)
        return Reason(Why.THREATENS_MOST if is_most else Why.HAS_NO_FORCED_WIN, max_turns)
    closes_in = _marks_a_fullest_line(game.position, best.turn)
    return Reason(Why.CLOSES_IN if closes_in else Why.STOPS_FORCED_WINS, max_turns)


def _threatens_most(game: Game, end: Position) -> bool:
    """Whether no way to finish the turn leaves more holes on an open line than `end` has."""
    lines = rules.open_lines(game.position)  # The Minotaur's own moves open and close none.

    def most_holes(position: Position) -> int:
        return max(len(line & position.holes) for line in lines)

    return most_holes(end) >= max(map(most_holes, active_turns(game)))


def _marks_a_fullest_line(position: Position, turn: tuple[Action, ...]) -> bool:
    """Whether Daedalus's turn marks a space of one of the open lines with the most holes."""
    marked = {space for action in turn if action.place for space in spaces_at(action.place)}
    return any(line & marked for line in rules.fullest_open_lines(position))
