"""The referee and the adviser: how a game stands, and what to do in it."""

from dataclasses import dataclass, field

from pnp.common.chance import Dice
from pnp.common.words import Plural, Verbatim, Wording, Words
from pnp.common.work import Progress, quiet
from pnp.minocard.game import ENDINGS, Game, Role, Status
from pnp.minocard.play.opponent import best_turn
from pnp.minocard.rules import Action
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import Prospect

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
_NO_WORDS = Verbatim("")


@dataclass(frozen=True)
class Hint:
    game: Game
    max_turns: int
    wins_in: int | None
    best: tuple[Action, ...] | None
    # In English, for a program. The words are the same, for any language.
    reason: str
    reason_words: Wording = field(default=_NO_WORDS, compare=False, repr=False)


def find_hint(game: Game, max_turns: int, progress: Progress = quiet) -> Hint:
    if not game.to_move:
        ending = ENDINGS[game.status]
        return Hint(game, max_turns, None, None, str(ending), ending)
    solver = Solver(game.card, game.variant, progress)
    best = best_turn(game, solver, max_turns, Dice("hint"))
    reason = _reason(game, game.to_move, max_turns, best)
    return Hint(game, max_turns, best.wins_in, best.turn, str(reason), reason)


def lost_win(game: Game, max_turns: int) -> int | None:
    """The number of the last turn that the Minotaur began with a forced win, if he then lost."""
    if game.winner is not Role.DAEDALUS:
        return None
    solver = Solver(game.card, game.variant)
    his_turns = [then for then in game.history() if then.to_move is Role.MINOTAUR]
    winning = (then for then in reversed(his_turns) if solver.par(max_turns, then.position))
    return next((then.turn_number for then in winning), None)


def _reason(game: Game, mover: Role, max_turns: int, best: Prospect) -> Wording:
    if (outcome := game.play(best.turn).status) in _ENDS_THE_GAME:
        return _ENDS_THE_GAME[outcome]
    if best.wins_in:
        return _PROVED[mover].filled(count=best.wins_in)
    return _UNPROVED[mover].filled(count=max_turns)
