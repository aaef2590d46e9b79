"""Sets of cards as bit masks. Each card is one bit, so a hand or a trick is one number."""

from collections.abc import Iterable

from pnp.moon.cards import DECK, QUEEN, RANKS, SUITS

# Within a suit, the higher card has the higher bit.
BIT = {name: 1 << index for index, name in enumerate(DECK)}
SUIT_MASK = {suit: sum(BIT[rank + suit] for rank in RANKS) for suit in SUITS}
RANK_MASK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}
WHOLE_DECK = sum(BIT.values())
CLUBS = SUIT_MASK["C"]
HEARTS = SUIT_MASK["H"]
QUEEN_OF_SPADES = BIT[QUEEN]
POINTS = HEARTS | QUEEN_OF_SPADES
_TWOS = RANK_MASK["2"]


def mask_of(names: str | Iterable[str]) -> int:
    """The bit mask of the named cards, given as a list or as a text such as '2C 10H QS'."""
    return sum(BIT[name] for name in (names.split() if isinstance(names, str) else names))


def cards_in(mask: int) -> list[int]:
    """Split a mask into its cards, each as a mask of one bit."""
    return [bit for bit in BIT.values() if bit & mask]


def names_in(mask: int) -> tuple[str, ...]:
    """The names of the cards in a mask, sorted by suit and then by rank."""
    return tuple(name for name, bit in BIT.items() if bit & mask)


def lowest(cards: int) -> int:
    """The bit of the lowest-ranked card in a mask. Ties go to clubs, diamonds, then hearts."""
    ranks = _ranks_of(cards)
    equals = cards & (ranks & -ranks) * _TWOS
    return equals & -equals


def highest(cards: int) -> int:
    """The bit of the highest-ranked card in a mask. Ties go to clubs, diamonds, then hearts."""
    equals = cards & _TWOS << (_ranks_of(cards).bit_length() - 1)
    return equals & -equals


def _ranks_of(cards: int) -> int:
    """A 13-bit mask of the ranks that occur among these cards, in any suit."""
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & CLUBS
