"""Attack and defend: moments of a game in which just one turn will do."""

from itertools import islice

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Card
from pnp.minocard.game import Game, Role
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.puzzles.sparring import moments
from pnp.minocard.rules import LINES, STANDARD, Action, Position
from pnp.minocard.solver.questions import Solver

# For each level: each number of turns that it may ask for, with how many wrong answers may tempt.
MANY = 1000
ATTACKS = {1: {2: range(6)}, 2: {2: range(6, MANY), 3: range(3)}, 3: {3: range(4, MANY)}}
DEFENSES = {1: {1: range(MANY), 2: range(6)}, 2: {2: range(6, MANY)}, 3: {3: range(MANY)}}


def make_attack(card: Card, level: int, dice: Dice) -> Puzzle | None:
    solver = Solver(card)
    found = (_attack(game, level, solver) for game in moments(card, Role.MINOTAUR, dice))
    return next(filter(None, found), None)


def make_defend(card: Card, level: int, dice: Dice) -> Puzzle | None:
    solver = Solver(card)
    found = (_defense(game, level, solver) for game in moments(card, Role.DAEDALUS, dice))
    return next(filter(None, found), None)


def _attack(game: Game, level: int, solver: Solver) -> Puzzle | None:
    """A wrong turn tempts if it would work were Daedalus to pass."""
    position, allowed = game.position, ATTACKS[level]
    turns = solver.par(max(allowed), position)
    if turns is None or turns not in allowed:
        return None
    ends = rules.turn_ends(position, STANDARD.minotaur_actions)
    threats = [end for end in ends if solver.wins_within(turns - 1, end)]
    winning = list(islice((end for end in threats if not solver.can_defend(turns - 1, end)), 2))
    if len(winning) == 1 and len(threats) - 1 in allowed[turns]:
        return Puzzle("attack", level, position, turns, ends[winning[0]], moves=game.moves)
    return None


def _defense(game: Game, level: int, solver: Solver) -> Puzzle | None:
    position, allowed = game.position, DEFENSES[level]
    turns = solver.par(max(allowed), position)
    if turns is None or turns not in allowed or not solver.can_defend(turns, position):
        return None
    pairs = list(islice(solver.saving_pairs(turns, position), 2))
    if len(pairs) == 1 and _tempting_pillars(position) - 2 in allowed[turns]:
        answer = tuple(Action("reinforce", space) for space in pairs[0])
        if not solver.wins_within(turns + 1, game.play(answer).position):
            return Puzzle("defend", level, position, turns, answer, moves=game.moves)
    return None


def _tempting_pillars(position: Position) -> int:
    """Those that Daedalus could fill on a line that already has two holes. At least the two."""
    busy = {space for line in LINES if len(line & position.holes) >= 2 for space in line}
    return max(len(busy.intersection(rules.reinforceable(position))), 2)
