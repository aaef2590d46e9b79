"""Quick ways to play, which look at nothing but the trick and their own cards."""

from collections.abc import Iterable
from typing import Protocol

from pnp.moon.hands import HEARTS, POINTS, QUEEN_OF_SPADES, RANK_MASK, highest, lowest, mask_of
from pnp.moon.hearts import CARDS_PASSED, SUIT_OF
from pnp.moon.rules import Passages

_LOW_TO_HIGH = tuple(RANK_MASK.values())
_PASSED_FIRST = (QUEEN_OF_SPADES, mask_of("KS AS"), *reversed(_LOW_TO_HIGH))


class Strategy(Protocol):
    """How a seat whose pawn stands on `place` picks its card, and where it ends a move.

    `best` is the card that is winning the trick so far.
    """

    def play(self, place: str, legal: int, trick: int, best: int) -> int: ...

    def move(self, place: str, trick: int) -> str: ...


class Runner:
    """A bot that heads for the nearest exit. It counts no cards and never aims at the moon."""

    def __init__(self, passages: Passages) -> None:
        self._passages = passages
        # For each place, the cards that pay for a step toward an exit.
        self.wanted = dict.fromkeys(passages.prices, 0)
        for place, prices in passages.prices.items():
            for other, price in prices.items():
                if passages.distance[other] < passages.distance[place]:
                    self.wanted[place] |= price

    def pass_cards(self, place: str, hand: int) -> int:
        """The cards to pass: top spades, and then the highest. It keeps any that it needs."""
        return pass_of(hand, _PASSED_FIRST, kept=self.wanted[place])

    def play(self, place: str, legal: int, trick: int, best: int) -> int:
        """The card to play: one that may earn a useful move, or else one that loses the trick."""
        if legal.bit_count() == 1:
            return legal
        wanted = self.wanted[place]
        if not best:
            return lowest(legal & wanted or legal & ~QUEEN_OF_SPADES)
        if not legal & SUIT_OF[best]:
            return _discard(legal, trick, wanted)
        under = legal & (best - 1)
        over = legal & ~under & ~QUEEN_OF_SPADES
        # After a point card the losers move, and otherwise the winner.
        earning = under if trick & POINTS else over
        useful = earning if trick & wanted else earning & wanted
        spare = under & ~wanted
        choice = useful or spare or under or over
        return 1 << (choice.bit_length() - 1)  # The highest, since all are of one suit.

    def move(self, place: str, trick: int) -> str:
        passages = self._passages
        return min(passages.destinations(place, trick), key=passages.distance.__getitem__)


class Shooter(Runner):
    """A bot that aims at the moon: it tries for every trick, and throws no point away."""

    def pass_cards(self, place: str, hand: int) -> int:
        return pass_of(hand, _LOW_TO_HIGH, kept=self.wanted[place])

    def play(self, place: str, legal: int, trick: int, best: int) -> int:
        if not best:
            return highest(legal)
        over = legal & SUIT_OF[best] & ~(best - 1)
        return highest(over) if over else lowest(legal & ~POINTS or legal)


class Shade:
    """A shade's strategy: it plays its pile from the top, whatever was led."""

    def __init__(self, passages: Passages, pile: Iterable[int]) -> None:
        self._passages = passages
        self._pile = iter(pile)

    def play(self, place: str, legal: int, trick: int, best: int) -> int:
        return next(self._pile)

    def move(self, place: str, trick: int) -> str:
        return self._passages.shades_stop(place, trick)


def pass_of(hand: int, kinds: tuple[int, ...], kept: int) -> int:
    """The cards to pass from a hand, taken from each of the `kinds` in turn until there are enough.

    Those in `kept` go only if they must.
    """
    passed = 0
    for spare in (hand & ~kept, hand):
        for kind in kinds:
            while cards := spare & kind & ~passed:
                passed |= cards & -cards
                if passed.bit_count() == CARDS_PASSED:
                    return passed
    return passed


def _discard(legal: int, trick: int, wanted: int) -> int:
    """The card to play when the suit cannot be followed.

    That loses the trick, which earns a move only if the trick holds a heart.
    """
    useful = 0
    if trick & wanted:
        useful = legal & HEARTS
    elif trick & HEARTS:
        useful = legal & wanted
    queen, spare = legal & QUEEN_OF_SPADES, legal & ~wanted
    return highest(useful or queen or spare or legal)
