"""A simple player who heads for the nearest exit. It counts no cards and never aims at the moon."""

from collections import defaultdict
from collections.abc import Iterable

from pnp.moon.hands import HEARTS, POINTS, QUEEN_OF_SPADES, RANK_MASK, mask_of
from pnp.moon.hearts import CARDS_PASSED, SUIT_OF
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.rules import Passages

_LOW_TO_HIGH = tuple(RANK_MASK.values())
_PASSED_FIRST = (QUEEN_OF_SPADES, mask_of("KS AS"), *reversed(_LOW_TO_HIGH))


class Runner:
    def __init__(self, labyrinth: Labyrinth, passages: Passages) -> None:
        self._distance = defaultdict(lambda: len(labyrinth.cells), labyrinth.steps_to_escape)
        # For each place, the cards that pay for a step toward an exit.
        self._wanted: dict[str, int] = defaultdict(int)
        for place, prices in passages.prices.items():
            for other, price in prices.items():
                if self._distance[other] < self._distance[place]:
                    self._wanted[place] |= price

    def pass_cards(self, place: str, hand: int) -> int:
        """The top spades and then the highest cards, but wanted ones last."""
        passed = 0
        for spare in (hand & ~self._wanted[place], hand):
            for kind in _PASSED_FIRST:
                while cards := spare & kind & ~passed:
                    passed |= cards & -cards
                    if passed.bit_count() == CARDS_PASSED:
                        return passed
        return passed

    def play(self, place: str, legal: int, trick: int, best: int) -> int:
        """Try for the move whenever a wanted card is in play. Otherwise stay out of trouble."""
        if legal.bit_count() == 1:
            return legal
        wanted = self._wanted[place]
        if not best:
            return _lowest(_first_choice(legal & wanted, legal & ~QUEEN_OF_SPADES))
        if not legal & SUIT_OF[best]:
            return _discard(legal, trick, wanted)
        under = legal & (best - 1)
        over = legal & ~under & ~QUEEN_OF_SPADES
        # After a point card the losers move, and otherwise the winner.
        earning = under if trick & POINTS else over
        useful = earning if trick & wanted else earning & wanted
        spare = under & ~wanted
        return _top_of_suit(_first_choice(useful, spare, under, over))

    def move(self, destinations: Iterable[str]) -> str:
        return min(destinations, key=self._distance.__getitem__)


def _discard(legal: int, trick: int, wanted: int) -> int:
    """One who cannot follow suit loses the trick, and so moves only if it holds a heart."""
    useful = 0
    if trick & wanted:
        useful = legal & HEARTS
    elif trick & HEARTS:
        useful = legal & wanted
    queen, spare = legal & QUEEN_OF_SPADES, legal & ~wanted
    return _highest(_first_choice(useful, queen, spare, legal))


def _first_choice(*choices: int) -> int:
    """The first set of cards that is not empty."""
    for cards in choices:
        if cards:
            break
    return cards


def _top_of_suit(cards: int) -> int:
    return 1 << (cards.bit_length() - 1)


def _lowest(cards: int) -> int:
    return _first_of(cards, _LOW_TO_HIGH)


def _highest(cards: int) -> int:
    return _first_of(cards, reversed(_LOW_TO_HIGH))


def _first_of(cards: int, ranks: Iterable[int]) -> int:
    for rank in ranks:
        if found := cards & rank:
            break
    return found & -found
