"""The labyrinth and the tricks that the rulebook shows, judged by the rules."""

from dataclasses import dataclass
from itertools import pairwise

from pnp.moon import hearts
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.hands import BIT
from pnp.moon.rules import Passages, is_ensnaring, movers

LABYRINTH = labyrinth_with_id("W369EVCA")
SHAPES = {
    "Dull: one route each way": labyrinth_with_id("HCHC6HNV"),
    "Lively: many routes": LABYRINTH,
}
SEATS = ("North", "East", "South", "West")


@dataclass(frozen=True)
class Trick:
    """The cards in the order of SEATS, and the walk that one player earns by them, if any."""

    cards: tuple[str, str, str, str]
    walker: str = ""
    walk: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not self.walk:
            return
        trick = sum(BIT[card] for card in self.cards)
        passages = Passages(LABYRINTH, "card")
        seat = SEATS.index(self.walker)
        may_move = not is_ensnaring(trick) and seat in movers(trick, self.winner)
        is_walk = all(to in passages.prices[place] for place, to in pairwise(self.walk))
        is_paid_for = self.walk[-1] in passages.destinations(self.walk[0], trick)
        if not (may_move and is_walk and is_paid_for):
            raise ValueError(f"the trick {self.cards} does not earn {self.walker} that walk")

    @property
    def winner(self) -> int:
        best = 0
        for card in self.cards:
            best = BIT[card] if hearts.beats(BIT[card], best) else best
        return [BIT[card] for card in self.cards].index(best)


PRIMER = Trick(("7C", "JC", "AD", "3C"))
FIRST_MOVE = Trick(("8D", "KD", "6D", "JS"), "East", ("QS", "6D", "8D"))
ESCAPE = Trick(("JD", "7D", "3H", "4S"), "East", ("8S", "7D", "BJ"))
# Two shortest routes to the red joker.
FORK = (("QS", "10H", "9H", "9S", "AD", "RJ"), ("QS", "6C", "10D", "4H", "7C", "RJ"))
