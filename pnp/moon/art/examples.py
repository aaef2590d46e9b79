"""The labyrinth and the tricks that the rulebook shows, judged by the rules."""

from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from pnp.common.words import Term, Wording, Words
from pnp.moon import hearts
from pnp.moon.cards import DECK
from pnp.moon.game import Trick, new_game
from pnp.moon.hands import BIT
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.notation import read_moves
from pnp.moon.rules import Passages, effect_of, movers
from pnp.moon.tables import TABLES, Seating


def _spelled_out(id: str, cards: str) -> Labyrinth:
    """To generate these from their IDs would take a tenth of the book's time."""
    rows = (line.split() for line in cards.strip().splitlines())
    return Labyrinth(tuple(tuple(None if c == "." else c for c in row) for row in rows), id)


LABYRINTH = _spelled_out(
    "W369EVCA",
    """
     JH  3S  JD  JS  QH  2D  3C  2S
     JC   .  8H   .  9D   .   .  4D
     4S   .  5D   .  9H  9S  AD  RJ
     BJ  7D  5H 10C 10H  8C   .  7C
     AC  8S  8D  6D  QS  6C 10D  4H
     6S   .  5S   .  QD   .   . 10S
     KD  2C  9C  AS  QC  KH  5C  6H
      .   .   .   .   .  7H   .   .
     KS  7S  3H  4C  AH  3D  2H  KC
    """,
)
_DULL = _spelled_out(
    "HCHC6HNV",
    """
    10C  QH  6D  9H  8S  JD   .   .   .
      .   .   .  AS   .  JC   .  3H  6H
     6C   . 10S  3C  7D 10D   .  JH  3S
     2C  JS  4S   .   .  3D   .  2S  5H
     BJ  4D  2D  5D  QS  4C  9D  AD  KC
     7C   .   .   .  AH   .   .   .  RJ
     4H   .  8D   .  AC  5C  QC  9S  7S
     7H   .  8H   .  6S   .   .   .   .
     KD  8C  9C  5S 10H  2H  KS  KH  QD
    """,
)
SHAPES = {
    Words("Dull: one route each way"): _DULL,
    Words("Lively: many routes"): LABYRINTH,
}
SEATS = (
    Term("a seat", "North"),
    Term("a seat", "East"),
    Term("a seat", "South"),
    Term("a seat", "West"),
)
# At a table of four, all the walks are East's. At a table of two, they are North's.
WALKER, WALKERS_INITIAL = 1, Term("the initial of the seat East", "E")
LEADERS_INITIAL = Term("the initial of the seat North", "N")


@dataclass(frozen=True)
class ShownTrick:
    """The cards in the order of SEATS, and the walk that East earns by them, if any."""

    cards: tuple[str, str, str, str]
    walk: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.walk:
            return
        trick = sum(BIT[card] for card in self.cards)
        passages = Passages(LABYRINTH, "card")
        may_move = WALKER in movers(effect_of(trick, trick), self.winner, len(SEATS))
        is_walk = all(to in passages.prices[place] for place, to in pairwise(self.walk))
        is_paid_for = self.walk[-1] in passages.destinations(self.walk[0], trick)
        if not (may_move and is_walk and is_paid_for):
            raise ValueError(f"the trick {self.cards} does not earn East that walk")

    @property
    def winner(self) -> int:
        best = 0
        for card in self.cards:
            best = BIT[card] if hearts.beats(BIT[card], best) else best
        return [BIT[card] for card in self.cards].index(best)


class PlayedTrick(NamedTuple):
    """One that the referee has played, at a table with shades."""

    seating: Seating
    # By seat.
    names: tuple[Wording, ...]
    trick: Trick


def played(players: int, seats: dict[Wording, str], spare: str, moves: str) -> PlayedTrick:
    """The last trick of these moves. Each seat is dealt its given cards first, and then any."""
    seating, given = TABLES[players], [cards.split() for cards in seats.values()]
    others = (card for card in DECK if card != spare and not any(card in top for top in given))
    piles = [(*top, *islice(others, seating.tricks - len(top))) for top in given]
    deal = (*(card for pile in piles for card in pile), spare)
    game = read_moves(new_game(LABYRINTH, players, "card", "", (deal,)), moves)
    return PlayedTrick(seating, tuple(seats), game.tricks[-1])


PRIMER = ShownTrick(("7C", "JC", "AD", "3C"))
FIRST_MOVE = ShownTrick(("8D", "KD", "6D", "JS"), ("QS", "6D", "8D"))
ESCAPE = ShownTrick(("JD", "7D", "3H", "4S"), ("8S", "7D", "BJ"))
# Two shortest routes to the red joker.
FORK = (("QS", "10H", "9H", "9S", "AD", "RJ"), ("QS", "6C", "10D", "4H", "7C", "RJ"))
FOR_TWO = played(
    2,
    {SEATS[0]: "3C 2S 3S 4S", SEATS[2]: "KC 5S 6S 7S", Term("a seat", "Shade"): "9H 2C"},
    spare="10H",
    moves="pass 2S 3S 4S; pass 5S 6S 7S; play 3C; play KC; walk 10H 9H",
)
ALONE = played(
    1,
    {
        Term("a seat", "You"): "2C 4D",
        Term("a seat", "Dark shade"): "AC 6D",
        Term("a seat", "Pale shade"): "7S 6C",
    },
    spare="2S",
    moves="play 2C; play 4D",
)
