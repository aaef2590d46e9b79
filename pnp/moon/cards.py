"""The cards of the deck and the jokers, by name: a rank and a suit's letter, such as '10H'."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
QUEEN = "QS"
RED_JOKER = "RJ"
BLACK_JOKER = "BJ"
JOKERS = (RED_JOKER, BLACK_JOKER)

_SUIT_LETTERS = str.maketrans("".join(SUITS.values()) + "♧♢♡♤", "".join(SUITS) * 2)
_SPELLINGS = {name: name for name in (*DECK, *JOKERS)} | {f"T{s}": f"10{s}" for s in SUITS}


def card_spelled(word: str) -> str | None:
    """The standard name of a typed card or joker, or None. "th" and "10♥" both give "10H"."""
    return _SPELLINGS.get(word.upper().translate(_SUIT_LETTERS))


def is_red(name: str) -> bool:
    return name == RED_JOKER or name[-1] in "DH"


def suits_of(name: str) -> list[str]:
    """A card's own suit, or both suits of a joker's color."""
    if name in JOKERS:
        return [suit for suit in SUITS if is_red(suit) == is_red(name)]
    return [name[-1]]
