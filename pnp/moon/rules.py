"""What a trick does in the labyrinth."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache, reduce
from operator import or_

from pnp.moon.cards import DECK, JOKERS, RANKS, SUITS, is_red
from pnp.moon.hands import BIT, HEARTS, QUEEN_OF_SPADES, RANK_MASK, SUIT_MASK, mask_of
from pnp.moon.hearts import has_shot_the_moon
from pnp.moon.labyrinth import Labyrinth

# What a card of the trick must share with the card that a pawn steps onto.
MATCHES = ("card", "rank", "suit")

# The places stepped on, in order.
Walk = tuple[str, ...]

# Among places that are equally good, a shade takes the first of these.
_SHADES_ORDER = (*JOKERS, *(rank + suit for rank in RANKS for suit in SUITS))


class Effect(StrEnum):
    MOON = "moon"
    QUEEN = "queen"
    HEART = "heart"
    PLAIN = "plain"


def effect_of(trick: int, taken: int) -> Effect:
    """The first rule that applies. `taken` is all that the winner has won in this hand."""
    if has_shot_the_moon(taken):
        return Effect.MOON
    if trick & QUEEN_OF_SPADES:
        return Effect.QUEEN
    return Effect.HEART if trick & HEARTS else Effect.PLAIN


@cache
def movers(effect: Effect, winner: int, seats: int) -> tuple[int, ...]:
    """Who has earned a move."""
    if effect is Effect.HEART:
        return tuple(seat for seat in range(seats) if seat != winner)
    return (winner,) if effect is Effect.PLAIN else ()


def price_of(place: str, match: str) -> int:
    """The cards that can pay for a step onto this place. A joker takes any card of its color."""
    if place in JOKERS:
        return mask_of(card for card in DECK if is_red(card) == is_red(place))
    return {"card": BIT[place], "rank": RANK_MASK[place[:-1]], "suit": SUIT_MASK[place[-1]]}[match]


class Passages:
    """The steps of one labyrinth, and what each costs. None leads on from an exit."""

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

    def destinations(self, place: str, trick: int) -> Iterator[str]:
        """Where a move can end. Staying put is allowed, and each card pays for one step."""
        yield place
        for other, price in self.prices[place].items():
            usable = price & trick
            while usable:
                card = usable & -usable
                usable ^= card
                yield from self.destinations(other, trick ^ card)

    def walks(self, place: str, trick: int) -> list[Walk]:
        """Every walk that the trick pays for, the shortest first."""
        found: dict[Walk, None] = {}
        under_way: set[tuple[Walk, int]] = {((), trick)}
        while under_way:
            under_way = {
                ((*walk, other), unspent & ~card)
                for walk, unspent in under_way
                for other, price in self.prices[walk[-1] if walk else place].items()
                for card in BIT.values()
                if card & price & unspent
            }
            found |= dict.fromkeys(sorted(walk for walk, _ in under_way))
        return list(found)

    def walk_to(self, end: str, place: str, trick: int) -> Walk:
        """The shortest walk to one of the destinations."""
        if end == place:
            return ()
        return next(walk for walk in self.walks(place, trick) if walk[-1] == end)

    def shades_walk(self, place: str, trick: int) -> Walk:
        return self.walk_to(self.shades_stop(place, trick), place, trick)

    def shades_stop(self, place: str, trick: int) -> str:
        """The destination nearest to an exit. A shade stays if none is nearer than it is."""
        best = min(self.destinations(place, trick), key=self.shades_ranking)
        return best if self.distance[best] < self.distance[place] else place

    def shades_ranking(self, place: str) -> tuple[int, int]:
        return self.distance[place], _SHADES_ORDER.index(place)


@lru_cache(maxsize=8)
def passages_of(labyrinth: Labyrinth, match: str) -> Passages:
    return Passages(labyrinth, match)
