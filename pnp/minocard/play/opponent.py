"""The computer's turn. It depends only on the card, the moves, the level and a seed."""

from functools import reduce

from pnp.common.chance import Dice
from pnp.minocard.game import Game, Role
from pnp.minocard.play import heuristics
from pnp.minocard.rules import CONCEDE, Action
from pnp.minocard.solver.solver import Solver
from pnp.minocard.verdict import Prospect

# How many of the Minotaur's turns each level can see ahead.
LEVELS = {"beginner": 0, "casual": 3, "master": 7}
# With no new hole, a Minotaur who ends a turn in the same place this often is only pacing.
PACING = 3


def opponent_turn(game: Game, level: str, seed: str) -> tuple[Action, ...]:
    """The actions with which the computer finishes the turn of whoever is to move."""
    game.require_playing()
    # A solver's order of moves depends on what it has seen, so each turn gets a new one.
    solver = Solver(game.card, game.variant)
    dice = Dice("opponent", seed, level, game.moves)
    is_minotaur = game.to_move is Role.MINOTAUR
    if level != "beginner":
        prospect = best_turn(game, solver, LEVELS[level], dice)
    elif is_minotaur:
        prospect = Prospect(None, heuristics.hasty_turn(game, solver, dice))
    else:
        prospect = Prospect(None, heuristics.obvious_blocks(game, solver, dice))
    if is_minotaur and not prospect.wins_in and _paces(game, prospect.turn):
        return (CONCEDE,)
    return prospect.turn


def best_turn(game: Game, solver: Solver, max_turns: int, dice: Dice) -> Prospect:
    """The best way to finish the turn: by a search of `max_turns`, or else by rule of thumb."""
    if game.to_move is Role.MINOTAUR:
        attack = solver.attack(game, max_turns)
        if attack.wins_in:
            return attack
        return Prospect(None, heuristics.boldest_turn(game, solver, dice))
    if game.pass_would_end_it:
        return Prospect(None, ())
    if trap := solver.trap(game):
        return Prospect(None, trap)
    defense = solver.defense(game, max_turns, heuristics.best_blocks(game, solver, dice))
    spare = heuristics.best_blocks(reduce(Game.act, defense.turn, game), solver, dice)
    return Prospect(defense.wins_in, defense.turn + spare)


def _paces(game: Game, turn: tuple[Action, ...]) -> bool:
    """Whether this turn makes no hole, and ends where the Minotaur has stopped too often."""
    if any(action.verb == "punch" for action in turn) or len(game.turns) < 2 * (PACING - 1):
        return False
    end = game.play(turn)
    stops = [then.position for then in end.history() if then.to_move is Role.DAEDALUS]
    now = end.position
    return sum((stop.space, stop.holes) == (now.space, now.holes) for stop in stops) >= PACING
