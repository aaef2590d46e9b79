"""Makes Attack and Defend puzzles: positions from a game in which only one turn works."""

from itertools import islice
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Card
from pnp.minocard.game import Role
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.puzzles.quick_games import Situation, situations
from pnp.minocard.rules import STANDARD, Action, Position, Turn
from pnp.minocard.solver.solver import Solver

MANY = 1000


class Attack(NamedTuple):
    """One form of Attack puzzle that a level accepts: its turns, and how many wrong turns tempt."""

    level: int
    turns: int
    # The allowed number of wrong turns that would win if Daedalus passed.
    tempting: range


ATTACKS = (
    Attack(level=1, turns=2, tempting=range(6)),
    Attack(level=2, turns=2, tempting=range(6, MANY)),
    Attack(level=2, turns=3, tempting=range(3)),
    Attack(level=3, turns=3, tempting=range(4, MANY)),
)


def make_attack(card: Card, level: int, dice: Dice) -> Puzzle | None:
    solver = Solver(card)
    found = (
        _attack(situation, level, solver) for situation in situations(card, Role.MINOTAUR, dice)
    )
    return next(filter(None, found), None)


def make_defend(card: Card, level: int, dice: Dice) -> Puzzle | None:
    solver = Solver(card)
    found = (
        _defense(situation, level, solver) for situation in situations(card, Role.DAEDALUS, dice)
    )
    return next(filter(None, found), None)


def _attack(situation: Situation, level: int, solver: Solver) -> Puzzle | None:
    """An Attack puzzle from this position, or None unless one turn wins and it suits the level.

    A wrong turn counts as tempting if it would work were Daedalus to pass.
    """
    position = situation.position
    tempting = {attack.turns: attack.tempting for attack in ATTACKS if attack.level == level}
    turns = _turns_to_win(position, max(tempting), solver)
    if turns is None or turns not in tempting:
        return None
    ends = rules.turn_ends(position, STANDARD.minotaur_actions)
    threats = [end for end in ends if solver.wins_within(turns - 1, end)]
    winning = list(islice((end for end in threats if not solver.can_defend(turns - 1, end)), 2))
    if len(winning) == 1 and len(threats) - 1 in tempting[turns]:
        return Puzzle("attack", level, position, turns, ends[winning[0]], moves=situation.moves)
    return None


def _defense(situation: Situation, level: int, solver: Solver) -> Puzzle | None:
    """A Defend puzzle from this position, or None unless one pair stops a win in `level` turns."""
    position, turns = situation.position, level
    if _turns_to_win(position, turns, solver) != turns or not solver.can_defend(turns, position):
        return None
    pairs = list(islice(solver.saving_pairs(turns, position), 2))
    if len(pairs) == 1:
        answer = tuple(Action("reinforce", space) for space in pairs[0])
        if not solver.wins_within(turns + 1, rules.follow(position, Turn((), pairs[0]))):
            return Puzzle("defend", level, position, turns, answer, moves=situation.moves)
    return None


def _turns_to_win(position: Position, most: int, solver: Solver) -> int | None:
    return next(
        (turns for turns in range(1, most + 1) if solver.wins_within(turns, position)), None
    )
