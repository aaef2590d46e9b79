"""The deck. A card has a name such as '10H', and in play it is a bit, so a hand is a mask."""

TITLE = "Shoot the Moon or, Die in the Labyrinth"
DESIGNER = "Adam Bell"

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
QUEEN = "QS"
JOKERS = {"RJ": "red joker", "BJ": "black joker"}

# Within a suit, the higher card has the higher bit.
BIT = {name: 1 << index for index, name in enumerate(DECK)}
SUIT_MASK = {suit: sum(BIT[rank + suit] for rank in RANKS) for suit in SUITS}
RANK_MASK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}
HEARTS = SUIT_MASK["H"]
QUEEN_OF_SPADES = BIT[QUEEN]
POINTS = HEARTS | QUEEN_OF_SPADES


def is_red(name: str) -> bool:
    return name == "RJ" or name[-1] in "DH"


def mask_of(names: str) -> int:
    """The cards in a text such as '2C 10H QS'."""
    return sum(BIT[name] for name in names.split())
