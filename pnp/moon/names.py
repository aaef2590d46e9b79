"""The names of cards as a reader sees them, such as 10♥."""

from pnp.common.words import Term, Verbatim, Wording
from pnp.moon.cards import BLACK_JOKER, RED_JOKER, SUITS

_JOKERS = {
    RED_JOKER: Term("a card", "the red exit"),
    BLACK_JOKER: Term("a card", "the black exit"),
}


def card_name(card: str) -> Wording:
    """A card as a reader sees it, such as 10♥. A joker is called the exit of its color."""
    return _JOKERS.get(card) or Verbatim(card[:-1] + SUITS[card[-1]])
