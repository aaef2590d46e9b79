"""Hints: the best turn in a game, with the reason for it."""

from dataclasses import dataclass, field

from pnp.common.chance import Dice
from pnp.common.words import Verbatim, Wording
from pnp.common.work import Progress, quiet
from pnp.minocard.game import Game, Role
from pnp.minocard.play.opponent import best_turn
from pnp.minocard.play.reasons import Reason, Why, reason_for
from pnp.minocard.rules import Action
from pnp.minocard.solver.solver import Solver

_NO_WORDS = Verbatim("")


@dataclass(frozen=True)
class Hint:
    """The actions that best finish the turn under way, and why. `best` is None after the end."""

    game: Game
    max_turns: int
    wins_in: int | None
    best: tuple[Action, ...] | None
    # The reason in English, for a program.
    reason: str
    # The same reason, to be said in any language.
    reason_words: Wording = field(default=_NO_WORDS, compare=False, repr=False)
    # What the reason asserts, as data. Both of the above are built from it.
    claim: Reason | None = field(default=None, compare=False, repr=False)


def find_hint(game: Game, max_turns: int, progress: Progress = quiet) -> Hint:
    """The hint for whoever is to move, from a search of at most `max_turns` turns."""
    wins_in, turn, claim = None, None, Reason(Why.GAME_IS_OVER, status=game.status)
    if game.to_move:
        best = best_turn(game, Solver(game.card, game.variant, progress), max_turns, Dice("hint"))
        wins_in, turn, claim = best.wins_in, best.turn, reason_for(game, best, max_turns)
    return Hint(game, max_turns, wins_in, turn, str(claim.words), claim.words, claim)


def lost_win(game: Game, max_turns: int) -> int | None:
    """The number of the last turn that the Minotaur began with a forced win, if he then lost."""
    if game.winner is not Role.DAEDALUS:
        return None
    solver = Solver(game.card, game.variant)
    his_turns = [then for then in game.history() if then.to_move is Role.MINOTAUR]
    winning = (then for then in reversed(his_turns) if solver.par(max_turns, then.position))
    return next((then.turn_number for then in winning), None)
