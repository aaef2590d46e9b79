"""Find all the shortest routes between two places, such as the Queen and an exit."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Routes(NamedTuple, Generic[Node]):
    """All the shortest routes between two places: where they run, and how many there are."""

    # The places one step along some route, then two steps along, and so on. The goal is left out.
    layers: list[list[Node]]
    total: int

    @property
    def steps(self) -> int:
        return len(self.layers) + 1

    @property
    def places(self) -> list[Node]:
        """Every place on any of the routes, except the start and the goal."""
        return [place for layer in self.layers for place in layer]


def shortest_routes(
    start: Node, goal: Node, ways: Callable[[Node], Iterable[Node]]
) -> Routes[Node]:
    """All the shortest routes from `start` to `goal`, where `ways` gives a place's neighbors.

    If the goal cannot be reached, the result has no layers and a total of 0.
    """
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
