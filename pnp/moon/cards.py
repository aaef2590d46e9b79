"""The deck, by the names of its cards, such as '10H'."""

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
    """The name of the card or joker that someone typed: 10H, th and 10♥ are the same."""
    return _SPELLINGS.get(word.upper().translate(_SUIT_LETTERS))


def is_red(name: str) -> bool:
    return name == RED_JOKER or name[-1] in "DH"
