"""Quick games, in which attack and defend puzzles are found. Seeds rest on this way of playing."""

from collections.abc import Iterator
from functools import lru_cache

from pnp.common.chance import Dice
from pnp.minocard import rules
from pnp.minocard.card import Card, Face, Space
from pnp.minocard.game import Game, Role, new_game
from pnp.minocard.rules import LINES, Action, Position

TURNS = 7
# How many ways to play each turn are looked at. The game goes on by the first.
VARIATIONS = 12


def moments(card: Card, to_move: Role, dice: Dice) -> Iterator[Game]:
    """The likely turns of the other side, once the Minotaur has three holes."""
    game = new_game(card)
    while game.to_move and game.turn_number <= TURNS:
        wanted = VARIATIONS if game.to_move is not to_move and len(game.position.holes) >= 2 else 1
        choose = _attacks if game.to_move is Role.MINOTAUR else _blocks
        games = [game.play(turn) for turn in choose(game.position, wanted, dice)]
        yield from (
            each for each in games if each.to_move is to_move and len(each.position.holes) >= 3
        )
        if not games:
            return
        game = games[0]


def _attacks(position: Position, count: int, dice: Dice) -> list[tuple[Action, ...]]:
    """The turns that leave the fullest lines, and him nearest to them. He overlooks a win."""
    ends = rules.turn_ends(position, rules.STANDARD.minotaur_actions)
    active = [end for end in ends if rules.cost(ends[end]) and not rules.has_won(end)]
    ordered = dice.shuffled(
        sorted(active, key=lambda end: (sorted(end.holes), end.space, end.face))
    )
    return [ends[end] for end in sorted(ordered, key=lambda end: -_promise(end))[:count]]


def _promise(position: Position) -> int:
    return max(
        (
            4 * holes - min(map(position.space.distance, missing))
            for holes, missing in _lines(position.holes, position.reinforced)
        ),
        default=0,
    )


@lru_cache(maxsize=200)
def _lines(
    holes: frozenset[Space], reinforced: frozenset[tuple[Face, Space]]
) -> list[tuple[int, frozenset[Space]]]:
    """Each line that is not plainly lost: how many holes it has, and what it could still get."""
    lost = {space for face, space in reinforced if (face.other, space) in reinforced} - holes
    hopeful = (line for line in LINES if len(line - lost) >= rules.HOLES_TO_WIN)
    return [(len(line & holes), line - holes - lost) for line in hopeful]


def _blocks(position: Position, count: int, dice: Dice) -> list[tuple[Action, ...]]:
    """Pairs from among the pillars that are on the fullest lines and near him."""

    def urgency(space: Space) -> int:
        holes = max(len(line & position.holes) for line in LINES if space in line)
        return 2 * holes - space.distance(position.space)

    likely = sorted(dice.shuffled(rules.reinforceable(position)), key=lambda s: -urgency(s))[:9]
    pairs = dict.fromkeys(tuple(sorted(dice.shuffled(likely)[:2])) for _ in range(count))
    return [tuple(Action("reinforce", space) for space in pair) for pair in pairs]
