"""What a trick does in the labyrinth."""

from collections.abc import Iterator

from pnp.moon.cards import JOKERS
from pnp.moon.hands import BIT, HEARTS, QUEEN_OF_SPADES, RANK_MASK, SUIT_MASK
from pnp.moon.hearts import PLAYERS
from pnp.moon.labyrinth import Labyrinth

# What a card of the trick must share with the card that a pawn steps onto.
MATCHES = ("card", "rank", "suit")

_LOSERS = [tuple(seat for seat in range(PLAYERS) if seat != winner) for winner in range(PLAYERS)]


def is_ensnaring(trick: int) -> bool:
    """The Queen drags the trick's winner back to her lair."""
    return bool(trick & QUEEN_OF_SPADES)


def movers(trick: int, winner: int) -> tuple[int, ...]:
    """Who may move, if the Queen is not in the trick: its losers after a heart, or its winner."""
    return _LOSERS[winner] if trick & HEARTS else (winner,)


def price_of(place: str, match: str) -> int:
    """The cards that can pay for a step onto this place. A joker takes any card of its color."""
    if place in JOKERS:
        return sum(SUIT_MASK[suit] for suit in ("DH" if place == "RJ" else "CS"))
    return {"card": BIT[place], "rank": RANK_MASK[place[:-1]], "suit": SUIT_MASK[place[-1]]}[match]


class Passages:
    """The steps of one labyrinth, and what each costs. None leads on from an exit."""

    def __init__(self, labyrinth: Labyrinth, match: str) -> None:
        self.prices = {
            place: {} if place in JOKERS else {other: price_of(other, match) for other in others}
            for place, others in labyrinth.neighbors.items()
        }

    def destinations(self, place: str, trick: int) -> Iterator[str]:
        """Where a move can end. Staying put is allowed, and each card pays for one step."""
        yield place
        for other, price in self.prices[place].items():
            usable = price & trick
            while usable:
                card = usable & -usable
                usable ^= card
                yield from self.destinations(other, trick ^ card)
