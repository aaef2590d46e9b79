"""The deck, by the names of its cards, such as '10H'."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
QUEEN = "QS"
JOKERS = ("RJ", "BJ")


def is_red(name: str) -> bool:
    return name == "RJ" or name[-1] in "DH"
