"""Plays quick games in which to find Attack and Defend puzzles. Changing it changes seeds."""

from collections.abc import Iterator
from functools import cache, reduce
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import SPACES, Card, Space
from pnp.minocard.game import Game, Role, new_game
from pnp.minocard.rules import LINES, Action, Position

TURNS = 7
# How many ways to play each turn are looked at. The game goes on by the first.
VARIATIONS = 12
_DISTANCES = {space: {other: space.distance(other) for other in SPACES} for space in SPACES}

Spaces = frozenset[Space]


class Situation(NamedTuple):
    """A position that may make a puzzle, with the game and the last turn that lead to it.

    Few are kept, so the game is played through the referee only when `moves` is read.
    """

    position: Position
    before: Game
    turn: tuple[Action, ...]

    @property
    def moves(self) -> str:
        turns = *self.before.turns, self.turn
        return reduce(Game.play, turns, new_game(self.position.card)).moves


def situations(card: Card, to_move: Role, dice: Dice) -> Iterator[Situation]:
    """Yield positions of a quick game with `to_move` to play, and three holes or more.

    There is one for each likely turn of the other player's.
    """
    game, favorite = new_game(card), dice.pick(LINES)
    for mover in (Role.MINOTAUR, Role.DAEDALUS) * TURNS:
        now = game.position
        if mover is Role.DAEDALUS:
            turns = _blocks(now, dice)
        elif rules.is_trapped(now):  # Only Daedalus's turn can end a quick game.
            return
        else:
            turns = _attacks(now, favorite, dice)
        for turn in turns if mover is not to_move and len(now.holes) >= 2 else ():
            if len((position := _after(now, mover, turn)).holes) >= 3:
                yield Situation(position, game, turn)
        played = turns[0] if turns else ()
        game = Game(_after(now, mover, played), turns=(*game.turns, played))


def _after(position: Position, mover: Role, turn: tuple[Action, ...]) -> Position:
    """The position after a turn that is known to be legal."""
    if mover is Role.MINOTAUR:
        return reduce(rules.after, turn, position)
    pillars = ((position.face, action.space) for action in turn if action.space)
    return position._replace(reinforced=position.reinforced.union(pillars))


def _attacks(position: Position, favorite: Spaces, dice: Dice) -> list[tuple[Action, ...]]:
    """Likely turns for the Minotaur, the best first. None of them wins at once.

    The best leave the fullest lines, and him nearest to them.
    """
    ends = rules.turn_ends(position, rules.STANDARD.minotaur_actions)
    lost = {
        space for face, space in position.reinforced if (face.other, space) in position.reinforced
    }
    hopeful = [line for line in LINES if len(line - (lost - position.holes)) >= rules.HOLES_TO_WIN]

    @cache
    def goals(holes: Spaces) -> list[tuple[int, Spaces]]:
        """The three best lines, each as its score and its spaces that could still be holes."""
        worths = (
            (4 * len(line & holes) + 5 * (line == favorite), line - holes - lost)
            for line in hopeful
        )
        return sorted(worths, key=lambda goal: -goal[0])[:3]

    def promise(end: Position) -> int:
        steps_to = _DISTANCES[end.space].__getitem__
        return max([worth - min(map(steps_to, spaces)) for worth, spaces in goals(end.holes)])

    passes = (), (rules.FLIP,)
    active = [end for end, way in ends.items() if way not in passes and not rules.has_won(end)]
    ordered = dice.shuffled(
        sorted(active, key=lambda end: (sorted(end.holes), end.space, end.face))
    )
    return [ends[end] for end in sorted(ordered, key=promise, reverse=True)[:VARIATIONS]]


def _blocks(position: Position, dice: Dice) -> list[tuple[Action, ...]]:
    """Likely turns for Daedalus: pairs of pillars on the fullest lines and near the Minotaur."""
    holes: dict[Space, int] = {}
    for line in sorted(LINES, key=lambda line: len(line & position.holes)):
        holes |= dict.fromkeys(line, len(line & position.holes))

    def urgency(space: Space) -> int:
        return 2 * holes[space] - _DISTANCES[position.space][space]

    likely = sorted(dice.shuffled(rules.reinforceable(position)), key=urgency, reverse=True)[:9]
    pairs = dict.fromkeys(tuple(sorted(dice.shuffled(likely)[:2])) for _ in range(VARIATIONS))
    return [tuple(Action("reinforce", space) for space in pair) for pair in pairs]
