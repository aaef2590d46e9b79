"""Finds the shortest solutions of a puzzle: one for each set of punches."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from pnp.minocard.card import Spot
from pnp.minocard.rules import Action, Position

State = TypeVar("State", bound=Hashable)
Punches = frozenset[Spot]
# Where so many actions can lead, and with which punches: the first way found to each.
Layer = dict[tuple[State, Punches], tuple[Action, ...]]
Moves = Callable[[State, int], Iterable[tuple[Action, State]]]


class Way(NamedTuple):
    actions: tuple[Action, ...]
    # The holes that it makes, each with the face that it is punched from.
    punches: Punches


def shortest_ways(
    start: State,
    actions: int,
    moves: Moves[State],
    position_of: Callable[[State], Position],
    is_done: Callable[[State], bool],
) -> list[Way]:
    """The shortest ways to finish, one for each set of punches. Empty if over `actions`.

    `moves` is told the actions left, and may leave out any move that cannot finish in them.
    """
    layer: Layer[State] = {(start, frozenset()): ()}
    met: set[State] = set()
    for left in range(actions, 0, -1):
        layer, moves_from = _with_flips(layer, met, moves, left)
        met.update(moves_from)
        following: Layer[State] = {}
        for (state, punches), way in layer.items():
            for action, after in moves_from[state]:
                if action.cost and after not in met:
                    at = position_of(after)
                    more = punches | {(at.face, at.space)} if action.verb == "punch" else punches
                    following.setdefault((after, more), (*way, action))
        layer = following
        done: dict[Punches, Way] = {}
        for (state, punches), way in layer.items():
            if is_done(state):
                done.setdefault(punches, Way(way, punches))
        if done:
            return list(done.values())
    return []


def _with_flips(
    layer: Layer[State], met: set[State], moves: Moves[State], left: int
) -> tuple[Layer[State], dict[State, list[tuple[Action, State]]]]:
    """The layer with every state that a free flip adds, and the moves from each of its states."""
    ways, waiting = dict(layer), list(layer)
    moves_from = {}
    for state, punches in waiting:
        moves_from[state] = list(moves(state, left))
        for action, after in moves_from[state]:
            if not action.cost and after not in met and (after, punches) not in ways:
                ways[after, punches] = (*ways[state, punches], action)
                waiting.append((after, punches))
    return ways, moves_from


def has_one_set_of_holes(ways: list[Way]) -> bool:
    return len({frozenset(space for _, space in way.punches) for way in ways}) == 1


def plainest(ways: list[Way]) -> tuple[Action, ...]:
    return min(
        (way.actions for way in ways), key=lambda actions: (len(actions), list(map(str, actions)))
    )
