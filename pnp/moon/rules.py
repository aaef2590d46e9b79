"""What a trick does in the labyrinth."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache, reduce
from operator import or_

from pnp.moon.cards import DECK, JOKERS, QUEEN, RANKS, SUITS, is_red
from pnp.moon.hands import BIT, HEARTS, QUEEN_OF_SPADES, RANK_MASK, SUIT_MASK, mask_of
from pnp.moon.hearts import has_shot_the_moon
from pnp.moon.labyrinth import Labyrinth

# What a card of the trick must share with the card that a pawn steps onto.
MATCHES = ("card", "rank", "suit")

# The places stepped on, in order.
Walk = tuple[str, ...]

# Among places that are equally good, a shade takes the first of these.
_SHADES_ORDER = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))
_RED = mask_of(filter(is_red, DECK))


class Effect(StrEnum):
    """What a finished trick does. They are tried in order, and the first that fits applies."""

    MOON = "moon"
    QUEEN = "queen"
    HEART = "heart"
    PLAIN = "plain"


def effect_of(trick: int, taken: int) -> Effect:
    """What a finished trick does. `taken` is all that its winner has won in this hand, with it."""
    if has_shot_the_moon(taken):
        return Effect.MOON
    if trick & QUEEN_OF_SPADES:
        return Effect.QUEEN
    return Effect.HEART if trick & HEARTS else Effect.PLAIN


@cache
def movers(effect: Effect, winner: int, seats: int) -> tuple[int, ...]:
    """The seats that have earned a move by a trick with this effect and this winner."""
    if effect is Effect.HEART:
        return tuple(seat for seat in range(seats) if seat != winner)
    return (winner,) if effect is Effect.PLAIN else ()


def is_sent_back(effect: Effect, place: str) -> bool:
    """Whether a trick sends its winner's pawn from here to the lair. One that is out stays."""
    return effect is Effect.QUEEN and place not in JOKERS


def price_of(place: str, match: str) -> int:
    """The cards that can pay for a step onto this place. A joker takes any card of its color."""
    if place in JOKERS:
        return mask_of(card for card in DECK if is_red(card) == is_red(place))
    return {"card": BIT[place], "rank": RANK_MASK[place[:-1]], "suit": SUIT_MASK[place[-1]]}[match]


class Passages:
    """The steps that a labyrinth allows, and the cards that pay for each. An exit is a dead end."""

    def __init__(self, labyrinth: Labyrinth, match: str) -> None:
        self.prices = {
            place: {} if place in JOKERS else {other: price_of(other, match) for other in others}
            for place, others in labyrinth.neighbors.items()
        }
        # The cards that pay for any step from each place.
        self.fares = {place: reduce(or_, to.values(), 0) for place, to in self.prices.items()}
        # The steps to an exit, never over the Queen. A place with no way out is farthest of all.
        far = len(labyrinth.cells)
        self.distance = {place: labyrinth.steps_to_escape.get(place, far) for place in self.prices}

    def nearer_neighbors(self, place: str) -> tuple[str, ...]:
        """The places one step on toward an exit. The lair is never one of them."""
        here = self.distance[place]
        return tuple(p for p in self.prices[place] if p != QUEEN and self.distance[p] < here)

    def destinations(self, place: str, trick: int) -> list[str]:
        """Every place where a move that this trick pays for can end, staying put first."""
        if not trick & self.fares[place]:
            return [place]
        # Each place, with the cards that are unspent there. Many walks come to the same pair.
        reached: dict[tuple[str, int], None] = {}

        def visit(place: str, unspent: int) -> None:
            reached[place, unspent] = None
            if unspent & self.fares[place]:
                for step in self._steps(place, unspent):
                    if step not in reached:
                        visit(*step)

        visit(place, trick)
        return list(dict.fromkeys(place for place, _ in reached))

    def walks(self, place: str, trick: int) -> list[Walk]:
        """Every walk that the trick pays for, the shortest first."""
        return list(self._walks(place, trick))

    def _walks(self, place: str, trick: int) -> Iterator[Walk]:
        under_way: set[tuple[Walk, int]] = {((), trick)}
        while under_way:
            under_way = {
                ((*walk, other), left)
                for walk, unspent in under_way
                for other, left in self._steps(walk[-1] if walk else place, unspent)
            }
            yield from sorted({walk for walk, _ in under_way})

    def _steps(self, place: str, unspent: int) -> Iterator[tuple[str, int]]:
        """Each neighbor that the cards pay for a step onto, with the cards that are then left.

        Two cards of one color that pay for the same step are alike for every later step too,
        so only the lower is tried.
        """
        for other, price in self.prices[place].items():
            if usable := price & unspent:
                first = usable & -usable
                yield other, unspent ^ first
                if other_color := usable & (~_RED if first & _RED else _RED):
                    yield other, unspent ^ (other_color & -other_color)

    def walk_to(self, end: str, place: str, trick: int) -> Walk:
        """The shortest walk from `place` to `end` that the trick pays for. There must be one."""
        if end == place:
            return ()
        return next(walk for walk in self._walks(place, trick) if walk[-1] == end)

    def shades_walk(self, place: str, trick: int) -> Walk:
        """The walk that ends nearest to an exit, as a shade takes it. Empty if none is nearer."""
        return self.walk_to(self.shades_stop(place, trick), place, trick)

    def shades_stop(self, place: str, trick: int) -> str:
        """Where a shade ends its move: as near to an exit as it can, or else where it stands."""
        best = min(self.destinations(place, trick), key=self._shades_ranking)
        return best if self.distance[best] < self.distance[place] else place

    def _shades_ranking(self, place: str) -> tuple[int, int]:
        return self.distance[place], _SHADES_ORDER.index(place)


@lru_cache(maxsize=8)
def passages_of(labyrinth: Labyrinth, match: str) -> Passages:
    return Passages(labyrinth, match)
