"""The referee and the adviser: how a game stands, and what to do in it."""

from dataclasses import dataclass

from pnp.common.chance import Dice
from pnp.common.words import Plural, Wording, Words
from pnp.common.work import Progress, quiet
from pnp.minocard.game import ENDINGS, Game, Role, Status
from pnp.minocard.play.opponent import best_turn
from pnp.minocard.rules import Action
from pnp.minocard.solver.questions import Solver

_ENDS_THE_GAME = {
    Status.WON: Words("It makes the fifth hole of a line."),
    Status.TRAPPED: Words("It traps the Minotaur: no line can be finished after it."),
    Status.PASSED: Words("The last turn was a pass, so a pass wins for Daedalus."),
}
_PROVED = {
    Role.MINOTAUR: Plural(
        "It forces a win in {count} turn, this one included, whatever Daedalus does.",
        "It forces a win in {count} turns, this one included, whatever Daedalus does.",
    ),
    Role.DAEDALUS: Plural(
        "The Minotaur can force a win in {count} turn. No defense holds out longer than this.",
        "The Minotaur can force a win in {count} turns. No defense holds out longer than this.",
    ),
}
_UNPROVED = {
    Role.MINOTAUR: Plural(
        "There is no forced win within {count} turn. This leaves Daedalus the most to block.",
        "There is no forced win within {count} turns. This leaves Daedalus the most to block.",
    ),
    Role.DAEDALUS: Plural(
        "It leaves the Minotaur no forced win within {count} turn, and closes in on his nearest "
        "lines.",
        "It leaves the Minotaur no forced win within {count} turns, and closes in on his nearest "
        "lines.",
    ),
}


@dataclass(frozen=True)
class Hint:
    game: Game
    max_turns: int
    wins_in: int | None
    best: tuple[Action, ...] | None
    reason: str

    @property
    def reason_words(self) -> Wording:
        return _reason(self.game, self.max_turns, self.wins_in, self.best or ())


def find_hint(game: Game, max_turns: int, progress: Progress = quiet) -> Hint:
    if not game.to_move:
        return Hint(game, max_turns, None, None, str(ENDINGS[game.status]))
    solver = Solver(game.card, game.variant, progress)
    best = best_turn(game, solver, max_turns, Dice("hint"))
    reason = str(_reason(game, max_turns, best.wins_in, best.turn))
    return Hint(game, max_turns, best.wins_in, best.turn, reason)


def lost_win(game: Game, max_turns: int) -> int | None:
    """The number of the last turn that the Minotaur began with a forced win, if he then lost."""
    if game.winner is not Role.DAEDALUS:
        return None
    solver = Solver(game.card, game.variant)
    his_turns = [then for then in game.history() if then.to_move is Role.MINOTAUR]
    winning = (then for then in reversed(his_turns) if solver.par(max_turns, then.position))
    return next((then.turn_number for then in winning), None)


def _reason(game: Game, max_turns: int, wins_in: int | None, turn: tuple[Action, ...]) -> Wording:
    if not game.to_move:
        return ENDINGS[game.status]
    if (outcome := game.play(turn).status) in _ENDS_THE_GAME:
        return _ENDS_THE_GAME[outcome]
    if wins_in:
        return _PROVED[game.to_move].filled(count=wins_in)
    return _UNPROVED[game.to_move].filled(count=max_turns)
