"""Every shortest way through a puzzle, as far as its maker needs to know them."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from pnp.minocard.card import Spot
from pnp.minocard.rules import FLIP, Action, Position

State = TypeVar("State", bound=Hashable)


class Way(NamedTuple):
    actions: tuple[Action, ...]
    # Each with the face that it is punched from.
    punches: frozenset[Spot]


def ways_out(
    start: State,
    actions: int,
    moves: Callable[[State, int], Iterable[tuple[Action, State]]],
    position_of: Callable[[State], Position],
    is_done: Callable[[State], bool],
) -> list[Way]:
    """The ways that finish soonest, if within so many actions: one for each set of punches.

    `moves` is told the actions left, and may leave out any move that cannot finish in them.
    """
    layer: dict[tuple[State, frozenset[Spot]], tuple[Action, ...]] = {(start, frozenset()): ()}
    met: set[State] = set()
    for left in range(actions, 0, -1):
        following: dict[tuple[State, frozenset[Spot]], tuple[Action, ...]] = {}
        waiting = list(layer.items())
        for (state, punches), way in waiting:
            for action, after in moves(state, left):
                if action == FLIP:
                    if (after, punches) not in layer and after not in met:
                        layer[after, punches] = (*way, action)
                        waiting.append(((after, punches), (*way, action)))
                elif after not in met:
                    at = position_of(after)
                    more = punches | {(at.face, at.space)} if action.verb == "punch" else punches
                    following.setdefault((after, more), (*way, action))
        met.update(state for state, _ in layer)
        layer = {key: way for key, way in following.items() if key[0] not in met}
        done = [(punches, way) for (state, punches), way in layer.items() if is_done(state)]
        if done:
            return [Way(way, punches) for punches, way in dict(reversed(done)).items()]
    return []


def has_one_set_of_holes(ways: list[Way]) -> bool:
    return len({frozenset(space for _, space in way.punches) for way in ways}) == 1


def plainest(ways: list[Way]) -> tuple[Action, ...]:
    return min(
        (way.actions for way in ways), key=lambda actions: (len(actions), list(map(str, actions)))
    )
