"""Makes Collapse puzzles, by reinforcing pillars until the shortest win is long and unique."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Card
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.puzzles.shortest import Way, has_one_set_of_holes, plainest, shortest_ways
from pnp.minocard.rules import Action, Position
from pnp.minocard.solver.solver import Solver

ACTIONS = {1: range(11, 14), 2: range(15, 18), 3: range(19, 23)}
FEWEST_REINFORCED, MOST_TRIES = 2, 40


def make_collapse(card: Card, level: int, dice: Dice) -> Puzzle | None:
    solver, wanted = Solver(card), ACTIONS[level]
    position = trial = rules.opening(card)
    ways: list[Way] = []
    for _ in range(MOST_TRIES):
        least = rules.cost(ways[0].actions) if ways else 1
        if found := _shortest_wins(solver, trial, range(least, wanted.stop)):
            position, ways = trial, found
        elif not ways:
            return None
        goal = rules.cost(ways[0].actions)
        is_long_enough = goal in wanted and len(position.reinforced) >= FEWEST_REINFORCED
        if is_long_enough and has_one_set_of_holes(ways):
            return Puzzle("collapse", level, position, goal, plainest(ways))
        pillars = reduce(or_, (way.punches for way in ways))
        if is_long_enough:  # One of these wins must be left.
            pillars -= reduce(and_, (way.punches for way in ways))
        trial = position._replace(reinforced=position.reinforced | {dice.pick(sorted(pillars))})
    return None


def _shortest_wins(solver: Solver, start: Position, lengths: range) -> list[Way]:
    def moves(position: Position, left: int) -> Iterator[tuple[Action, Position]]:
        for action in rules.legal_actions(position):
            after = rules.after(position, action)
            if solver.wins_unopposed(left - action.cost, after):
                yield action, after

    if rules.is_trapped(start):
        return []
    fewest = next((actions for actions in lengths if solver.wins_unopposed(actions, start)), 0)
    return shortest_ways(start, fewest, moves, lambda position: position, rules.has_won)
