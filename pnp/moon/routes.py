"""The shortest routes from the Queen to an exit: the cards that a pawn is waiting for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Routes(NamedTuple, Generic[Node]):
    # The places that lie one step along some route, two steps along, and so on up to the exit.
    layers: list[list[Node]]
    total: int

    @property
    def steps(self) -> int:
        return len(self.layers) + 1

    @property
    def places(self) -> list[Node]:
        return [place for layer in self.layers for place in layer]


def shortest_routes(
    start: Node, goal: Node, ways: Callable[[Node], Iterable[Node]]
) -> Routes[Node]:
    """There are none, with no layers, if the goal cannot be reached."""
    reached, seen = [Counter([start])], {start}
    while goal not in seen:
        onward: Counter[Node] = Counter()
        for place, routes in reached[-1].items():
            for way in ways(place):
                if way not in seen:
                    onward[way] += routes
        if not onward:
            return Routes([], 0)
        reached.append(onward)
        seen.update(onward)
    layers = [[goal]]
    for layer in reversed(reached[1:-1]):
        layers.insert(0, [place for place in layer if not set(ways(place)).isdisjoint(layers[0])])
    return Routes(layers[:-1], reached[-1][goal])
