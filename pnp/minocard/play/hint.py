"""The referee and the adviser: how a game stands, and what to do in it."""

from dataclasses import dataclass

from pnp.common.chance import Dice
from pnp.common.words import counted
from pnp.common.work import Progress, quiet
from pnp.minocard.game import ENDINGS, Game, Role, Status
from pnp.minocard.play.opponent import best_turn
from pnp.minocard.rules import Action
from pnp.minocard.solver.questions import Solver
from pnp.minocard.verdict import Prospect


@dataclass(frozen=True)
class Hint:
    game: Game
    max_turns: int
    wins_in: int | None
    best: tuple[Action, ...] | None
    reason: str


def find_hint(game: Game, max_turns: int, progress: Progress = quiet) -> Hint:
    if not game.to_move:
        return Hint(game, max_turns, None, None, ENDINGS[game.status])
    solver = Solver(game.card, game.variant, progress)
    best = best_turn(game, solver, max_turns, Dice("hint"))
    reason = _reason(game, best, game.play(best.turn).status, max_turns)
    return Hint(game, max_turns, best.wins_in, best.turn, reason)


def lost_win(game: Game, max_turns: int) -> int | None:
    """The number of the last turn that the Minotaur began with a forced win, if he then lost."""
    if game.winner is not Role.DAEDALUS:
        return None
    solver = Solver(game.card, game.variant)
    his_turns = [then for then in game.history() if then.to_move is Role.MINOTAUR]
    winning = (then for then in reversed(his_turns) if solver.par(max_turns, then.position))
    return next((then.turn_number for then in winning), None)


def _reason(game: Game, prospect: Prospect, outcome: Status, max_turns: int) -> str:
    if outcome is Status.WON:
        return "It makes the fifth hole of a line."
    if outcome is Status.TRAPPED:
        return "It traps the Minotaur: no line can be finished after it."
    if outcome is Status.PASSED:
        return "The last turn was a pass, so a pass wins for Daedalus."
    is_minotaur = game.to_move is Role.MINOTAUR
    if prospect.wins_in:
        turns = counted(prospect.wins_in, "turn")
        if is_minotaur:
            return f"It forces a win in {turns}, this one included, whatever Daedalus does."
        return f"The Minotaur can force a win in {turns}. No defense holds out longer than this."
    none = f"no forced win within {counted(max_turns, 'turn')}"
    if is_minotaur:
        return f"There is {none}. This leaves Daedalus the most to block."
    return f"It leaves the Minotaur {none}, and closes in on his nearest lines."
