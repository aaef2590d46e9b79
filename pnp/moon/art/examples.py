"""The labyrinth and the tricks that the rulebook shows, judged by the rules."""

from dataclasses import dataclass
from itertools import pairwise

from pnp.common.words import Term, Words
from pnp.moon import hearts
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.hands import BIT
from pnp.moon.rules import Passages, effect_of, movers

LABYRINTH = labyrinth_with_id("W369EVCA")
SHAPES = {
    Words("Dull: one route each way"): labyrinth_with_id("HCHC6HNV"),
    Words("Lively: many routes"): LABYRINTH,
}
SEATS = (
    Term("a seat", "North"),
    Term("a seat", "East"),
    Term("a seat", "South"),
    Term("a seat", "West"),
)
# All the walks are East's.
WALKER, WALKERS_INITIAL = 1, Term("the initial of the seat East", "E")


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


PRIMER = ShownTrick(("7C", "JC", "AD", "3C"))
FIRST_MOVE = ShownTrick(("8D", "KD", "6D", "JS"), ("QS", "6D", "8D"))
ESCAPE = ShownTrick(("JD", "7D", "3H", "4S"), ("8S", "7D", "BJ"))
# Two shortest routes to the red joker.
FORK = (("QS", "10H", "9H", "9S", "AD", "RJ"), ("QS", "6C", "10D", "4H", "7C", "RJ"))
