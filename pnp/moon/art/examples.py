"""The labyrinth and the tricks that our pages show. The referee plays every one of them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice, permutations, product
from typing import NamedTuple

from pnp.common.words import Term, Wording, Words
from pnp.moon.cards import DECK, QUEEN, RANKS
from pnp.moon.game import Cards, MoonGame, new_game
from pnp.moon.hands import BIT
from pnp.moon.hearts import CARDS_PASSED
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.moves import STAY, Phase
from pnp.moon.notation import read_moves
from pnp.moon.rules import Walk, passages_of, price_of
from pnp.moon.tables import TABLES, Seating


def _spelled_out(id: str, cards: str) -> Labyrinth:
    """A labyrinth from its rows of cards. Generating it would take a tenth of the book's time."""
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
NORTH, EAST = Term("a seat", "North"), Term("a seat", "East")
SOUTH, WEST = Term("a seat", "South"), Term("a seat", "West")
# On the pawns of the two seats that ever walk in an example.
INITIALS: dict[Wording, Wording] = {
    NORTH: Term("the initial of the seat North", "N"),
    EAST: Term("the initial of the seat East", "E"),
}


class Example(NamedTuple):
    """A game that has been played up to the trick that a page shows, with each seat's name."""

    game: MoonGame
    names: tuple[Wording, ...]


def played(
    players: int, seats: dict[Wording, str], moves: str, spare: str = "", match: str = "card"
) -> Example:
    """Deal each seat its given cards and then any others, and have the referee play the moves.

    A player who has earned a move stays, unless a walk is given. An illegal move is an error.
    """
    deal = _deal(TABLES[players], [cards.split() for cards in seats.values()], spare.split())
    game = new_game(LABYRINTH, players, match, "", (deal,))
    return Example(reduce(_after, moves.split("; "), game), tuple(seats))


def _deal(seating: Seating, given: Sequence[Sequence[str]], spare: Sequence[str] = ()) -> Cards:
    """A deck that deals each seat its given cards first, and leaves these cards spare."""
    others = (card for card in DECK if not any(card in cards for cards in (*given, spare)))
    piles = [(*top, *islice(others, seating.tricks - len(top))) for top in given]
    return *(card for pile in piles for card in pile), *spare, *others


def _after(game: MoonGame, move: str) -> MoonGame:
    """The game after the referee has played this move. Unless it is a walk, all walkers stay."""
    while game.phase is Phase.WALK and not move.startswith(Phase.WALK):
        game = game.after(STAY)
    return read_moves(game, move)


def two_steps(labyrinth: Labyrinth, players: int) -> MoonGame:
    """A game by rank, just after a trick that makes a clear first example.

    In the second trick, a player overtakes the lead, and takes two steps out of the lair. It is
    played in the book's labyrinth if this one has no two steps that suit.
    """
    seating = TABLES[players]
    clear = next(_clear_tricks(labyrinth, seating.seats), None)
    if clear is None:
        return two_steps(LABYRINTH, players)
    walk, trick = clear
    # The seats play ever higher clubs to the first trick, so the last seat leads the second.
    order = seating.playing_order(seating.seats - 1, 0)
    given = [(RANKS[seat] + "C", trick[order.index(seat)]) for seat in range(seating.seats)]
    game = new_game(labyrinth, players, "rank", "", (_deal(seating, given),))
    while game.phase is Phase.PASS:
        seat = len(game.passes)
        passed = [card for card in game.hands[seat] if card not in given[seat]][:CARDS_PASSED]
        game = _after(game, f"pass {' '.join(passed)}")
    plays = [given[seat][0] for seat in range(players)]
    plays += [given[seat][1] for seat in order if not seating.is_shade(seat)]
    return reduce(_after, [*(f"play {card}" for card in plays), f"walk {' '.join(walk)}"], game)


def _clear_tricks(labyrinth: Labyrinth, seats: int) -> Iterator[tuple[Walk, list[str]]]:
    """Yield two steps from the lair, the best first, with a plain trick that pays for just those.

    Neither step is onto a card of the trick, so that the example shows the variant. The trick is
    all of one suit and in the order of play, and its last card wins.
    """
    passages = passages_of(labyrinth, "rank")
    ways = labyrinth.neighbors
    walks = [(first, then) for first in ways[QUEEN] for then in ways[first] if then != QUEEN]
    walks.sort(key=lambda walk: passages.distance[walk[-1]])
    for walk, suit in product(walks, "DS"):
        cards = [rank + suit for rank in RANKS if rank + suit not in (*walk, QUEEN)]
        paying = [card for card in cards if card[:-1] in (place[:-1] for place in walk)]
        idle = [c for c in cards if c not in paying and not BIT[c] & passages.fares[walk[-1]]]
        if len(paying) == 2:
            *low, led, best = sorted(paying + idle[::2][: seats - 2], key=cards.index)
            yield walk, [led, *low, best]


def paid_steps(game: MoonGame) -> list[tuple[str, str]]:
    """Each step of the last trick's one walk, as the card that paid and the place stepped on."""
    trick = game.tricks[-1]
    ((_, walk),) = trick.walks
    pairings = (
        list(zip(cards, walk, strict=True)) for cards in permutations(trick.cards, len(walk))
    )
    return next(
        steps
        for steps in pairings
        if all(BIT[card] & price_of(place, game.match) for card, place in steps)
    )


def _tricks(*tricks: str) -> str:
    return "; ".join(f"play {card}" for trick in tricks for card in trick.split())


# At each table of four, all pass hearts, which no example needs to keep.
_PASSES = "pass 2H 4H 5H; pass 6H 7H 8H; pass 9H 10H JH; pass QH KH AH"
PRIMER = played(
    4,
    {
        NORTH: "2H 4H 5H AC 7C",
        EAST: "6H 7H 8H 2C JC",
        SOUTH: "9H 10H JH 2D AD",
        WEST: "QH KH AH 4C 3C",
    },
    f"{_PASSES}; {_tricks('2C 2D 4C AC', '7C JC AD 3C')}",
)
# The book's worked example is one game, in which East walks from the lair to the black joker.
_EASTS_GAME: dict[Wording, str] = {
    NORTH: "2H 4H 5H KC QC 8D JD 2D 3D 4D 5D 3S",
    EAST: "6H 7H 8H 3C 5C KD 7D 9D 10D QD AD AS",
    SOUTH: "9H 10H JH 4C 7C 6D 8S 3H",
    WEST: "QH KH AH 2C 9C JS 2S 4S",
}
_TO_THE_FIRST_MOVE = f"{_PASSES}; {_tricks('2C KC 3C 4C', '8D KD 6D JS')}; walk 6D 8D"
_TO_THE_ESCAPE = (
    f"{_TO_THE_FIRST_MOVE}; {_tricks('AS 8S 2S 3S')}; walk 8S; "
    f"{_tricks('5C 7C 9C QC', 'JD 7D 3H 4S')}; walk 7D BJ"
)


def first_move(match: str = "card") -> Example:
    """East wins a plain trick and takes two steps, by the rule of steps that a page teaches."""
    return played(4, _EASTS_GAME, _TO_THE_FIRST_MOVE, match=match)


ESCAPE = played(4, _EASTS_GAME, _TO_THE_ESCAPE)
# Two shortest routes to the red joker.
FORK = (("QS", "10H", "9H", "9S", "AD", "RJ"), ("QS", "6C", "10D", "4H", "7C", "RJ"))
FOR_TWO = played(
    2,
    {NORTH: "3C 2S 3S 4S", SOUTH: "KC 5S 6S 7S", Term("a seat", "Shade"): "9H 2C"},
    "pass 2S 3S 4S; pass 5S 6S 7S; play 3C; play KC; walk 10H 9H",
    spare="10H",
)
ALONE = played(
    1,
    {
        Term("a seat", "You"): "2C 4D",
        Term("a seat", "Dark shade"): "AC 6D",
        Term("a seat", "Pale shade"): "7S 6C",
    },
    "play 2C; play 4D",
    spare="2S",
)
