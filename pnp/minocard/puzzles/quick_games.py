"""Plays quick games in which to find Attack and Defend puzzles. Changing it changes seeds."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Card, Space
from pnp.minocard.game import Game, Role, new_game
from pnp.minocard.rules import LINES, Action, Position, Turn

TURNS = 7
# How many ways to play each turn are looked at. The game goes on by the first.
VARIATIONS = 12


Spaces = frozenset[Space]


class Situation(NamedTuple):
    """A position that may make a puzzle, with the game and the last turn that lead to it.

    Few are kept, so that turn is played through the referee only when `moves` is read.
    """

    position: Position
    before: Game
    turn: tuple[Action, ...]

    @property
    def moves(self) -> str:
        return self.before.play(self.turn).moves


def situations(card: Card, to_move: Role, dice: Dice) -> Iterator[Situation]:
    """Yield positions of a quick game with `to_move` to play, and three holes or more.

    There is one for each likely turn of the other player's.
    """
    game, favorite = new_game(card), dice.pick(LINES)
    while game.to_move and game.turn_number <= TURNS:
        may_give_puzzles = game.to_move is not to_move and len(game.position.holes) >= 2
        if game.to_move is Role.MINOTAUR:
            turns = _attacks(game.position, favorite, dice)
        else:
            turns = _blocks(game.position, dice)
        for turn in turns if may_give_puzzles else ():
            pillars = tuple(action.space for action in turn if action.space)
            played = Turn(turn) if to_move is Role.DAEDALUS else Turn((), pillars)
            if len((position := rules.follow(game.position, played)).holes) >= 3:
                yield Situation(position, game, turn)
        game = game.play(turns[0] if turns else ())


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
        return max(
            worth - min(map(end.space.distance, spaces)) for worth, spaces in goals(end.holes)
        )

    active = [end for end in ends if rules.cost(ends[end]) and not rules.has_won(end)]
    ordered = dice.shuffled(
        sorted(active, key=lambda end: (sorted(end.holes), end.space, end.face))
    )
    return [ends[end] for end in sorted(ordered, key=promise, reverse=True)[:VARIATIONS]]


def _blocks(position: Position, dice: Dice) -> list[tuple[Action, ...]]:
    """Likely turns for Daedalus: pairs of pillars on the fullest lines and near the Minotaur."""
    by_holes = sorted((len(line & position.holes), sorted(line)) for line in LINES)
    holes = {space: count for count, line in by_holes for space in line}

    def urgency(space: Space) -> int:
        return 2 * holes[space] - space.distance(position.space)

    likely = sorted(dice.shuffled(rules.reinforceable(position)), key=urgency, reverse=True)[:9]
    pairs = dict.fromkeys(tuple(sorted(dice.shuffled(likely)[:2])) for _ in range(VARIATIONS))
    return [tuple(Action("reinforce", space) for space in pair) for pair in pairs]
