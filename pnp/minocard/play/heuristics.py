"""Turns that are chosen by rules of thumb, for when the search proves nothing."""

from functools import partial

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Gap, Space
from pnp.minocard.game import Game, is_pass
from pnp.minocard.rules import Action, Mark, Position, Variant
from pnp.minocard.solver.solver import Solver

# How many of his most promising turns the Minotaur tries against a reply.
SECOND_THOUGHTS = 6
# A line that takes more actions than this is next to no danger.
FAR = 40


def danger(solver: Solver, position: Position) -> int:
    """A score for how near the Minotaur is to winning, summed over the open lines.

    Each action by which a line is nearer multiplies its share by 1.5.
    """
    costs = (min(cost, FAR) for cost in solver.line_costs(position))
    return sum(3 ** (FAR - cost) * 2**cost for cost in costs)


def active_turns(game: Game) -> dict[Position, tuple[Action, ...]]:
    """The Minotaur's ways to finish his turn, by where they end. A pass is a last resort."""
    ends = rules.turn_ends(game.position, game.actions_left)
    active = {end: way for end, way in ends.items() if not is_pass(game.open_turn + way)}
    return active or ends


def boldest_turn(game: Game, solver: Solver, dice: Dice) -> tuple[Action, ...]:
    """The Minotaur's turn that leaves him nearest to winning after Daedalus's likely reply."""
    turns = active_turns(game)
    promising = sorted(dice.shuffled(turns), key=lambda end: -danger(solver, end))

    def danger_left(end: Position) -> int:
        for _ in range(game.variant.daedalus_actions):
            if near := sorted(useful_marks(end, game.variant), key=partial(_urgency, end))[-4:]:
                end = rules.make_mark(end, _most_blocking(end, near, solver))
        return danger(solver, end)

    if rules.has_won(promising[0]):
        return turns[promising[0]]
    return turns[max(promising[:SECOND_THOUGHTS], key=danger_left)]


def hasty_turn(game: Game, solver: Solver, dice: Dice) -> tuple[Action, ...]:
    """A beginner's turn: he heads for a line, miscounts a little, and ignores Daedalus."""
    turns = active_turns(game)

    def seeming_cost(end: Position) -> int:
        cost = solver.line_costs(end)[0]
        return cost + dice.below(3) if cost else 0  # Even he sees a win.

    return turns[min(dice.shuffled(turns), key=seeming_cost)]


def best_blocks(game: Game, solver: Solver, dice: Dice) -> tuple[Action, ...]:
    """The rest of Daedalus's turn, with each mark chosen to set the Minotaur back the most."""
    if not game.actions_left or not (marks := useful_marks(game.position, game.variant)):
        return ()
    by_urgency = sorted(dice.shuffled(marks), key=lambda mark: -_urgency(game.position, mark))
    block = rules.marking(_most_blocking(game.position, by_urgency[:16], solver))
    return block, *best_blocks(game.act(block), solver, dice)


def obvious_blocks(game: Game, solver: Solver, dice: Dice) -> tuple[Action, ...]:
    """The rest of a beginner Daedalus's turn: nearby marks, one in four chosen at random."""
    if not game.actions_left or not (marks := useful_marks(game.position, game.variant)):
        return ()
    near = sorted(dice.shuffled(marks), key=lambda mark: -_urgency(game.position, mark))[:6]
    mark = _most_blocking(game.position, near, solver) if dice.below(4) else dice.pick(near)
    block = rules.marking(mark)
    return block, *obvious_blocks(game.act(block), solver, dice)


def useful_marks(position: Position, variant: Variant) -> list[Mark]:
    """The marks that Daedalus may make, less any that the Minotaur can never come to."""
    possible = rules.possible_holes(position)
    return [m for m in rules.markable(position, variant) if possible.issuperset(spaces_at(m))]


def _most_blocking(position: Position, marks: list[Mark], solver: Solver) -> Mark:
    return min(marks, key=lambda mark: danger(solver, rules.make_mark(position, mark)))


def _urgency(position: Position, mark: Mark) -> int:
    """A score that is higher for a mark on a fuller line, and for one nearer the Minotaur."""
    lines = (line for line in rules.LINES if not line.isdisjoint(spaces_at(mark)))
    holes = max(len(line & position.holes) for line in lines)
    return 2 * holes - mark.distance(position.space)


def spaces_at(mark: Mark) -> tuple[Space, ...]:
    """The space of a pillar, or the two spaces beside a wall."""
    return mark if isinstance(mark, Gap) else (mark,)
