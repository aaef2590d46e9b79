"""The referee: a game of Shoot the Moon as a value, for any table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from pnp.common.chance import Dice
from pnp.moon import hearts
from pnp.moon.cards import DECK, JOKERS, QUEEN
from pnp.moon.hands import BIT, mask_of, names_in
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.moves import STAY, Move, Phase
from pnp.moon.rules import Effect, Passages, Walk, effect_of, is_sent_back, movers, passages_of
from pnp.moon.tables import TABLES, Seating

Cards = tuple[str, ...]


class Status(StrEnum):
    PLAYING = "playing"
    ESCAPED = "escaped"
    MOON = "moon"


class PlayedCard(NamedTuple):
    seat: int
    card: str


class Trick(NamedTuple):
    """A finished trick: who played what, who won it, and what it did to the pawns."""

    hand_number: int
    plays: tuple[PlayedCard, ...]
    # The spare cards, if this is the hand's first.
    spare: Cards
    winner: int
    effect: Effect
    # Where the pawns stood as it was played, and each walk that it has paid for so far.
    pawns: Cards
    walks: tuple[tuple[int, Walk], ...] = ()

    @property
    def cards(self) -> Cards:
        return *(card for _, card in self.plays), *self.spare


@dataclass(frozen=True)
class MoonGame:
    """A game of Shoot the Moon at one moment. It never changes: each move gives a new one."""

    labyrinth: Labyrinth
    players: int
    match: str
    # Each deal that is not given comes from the seed.
    seed: str
    deals: tuple[Cards, ...]
    pawns: Cards
    hand_number: int = 0
    # A player's cards are in order of suit and rank, and a shade's from the top of its pile.
    hands: tuple[Cards, ...] = ()
    spare: Cards = ()
    # What each player has chosen to pass in this hand.
    passes: tuple[Cards, ...] = ()
    # The trick that is being played.
    plays: tuple[PlayedCard, ...] = ()
    # The finished tricks of the whole game.
    tricks: tuple[Trick, ...] = ()
    # The seats that have earned a move by the last trick, and have yet to take it.
    walkers: tuple[int, ...] = ()
    history: tuple[Move, ...] = ()
    status: Status = Status.PLAYING

    @property
    def seating(self) -> Seating:
        return TABLES[self.players]

    @property
    def passages(self) -> Passages:
        return passages_of(self.labyrinth, self.match)

    @property
    def phase(self) -> Phase | None:
        if self.status is not Status.PLAYING:
            return None
        if self.seating.pass_in(self.hand_number) and len(self.passes) < self.players:
            return Phase.PASS
        return Phase.WALK if self.walkers else Phase.PLAY

    @property
    def to_move(self) -> int | None:
        match self.phase:
            case Phase.PASS:
                return len(self.passes)
            case Phase.WALK:
                return self.walkers[0]
            case Phase.PLAY:
                return self.playing_order[len(self.plays)]
        return None

    @property
    def trick(self) -> Cards:
        """The cards on the table, which stay there until the pawns have moved."""
        return self.tricks[-1].cards if self.walkers else tuple(card for _, card in self.plays)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.status is Status.MOON:
            return (self.tricks[-1].winner,)
        return self.escaped if self.status is Status.ESCAPED else ()

    @property
    def escaped(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.pawns) if place in JOKERS)

    @property
    def moves(self) -> str:
        """The game so far, as text that `notation.read_moves` reads."""
        return "; ".join(map(str, self.history))

    @cached_property
    def tricks_this_hand(self) -> tuple[Trick, ...]:
        """The finished tricks of this hand."""
        return self.tricks[self.seating.tricks * (self.hand_number - 1) :]

    @property
    def playing_order(self) -> tuple[int, ...]:
        """The seats in the order in which they play to the present trick, or else to the next."""
        seating, done = self.seating, self.tricks_this_hand
        if self.plays:
            leader = self.plays[0].seat
        elif done:
            leader = done[-1].winner
        else:
            leader = hearts.first_leader(list(map(mask_of, self.hands[: self.players])))
        leaders = (trick.plays[0].seat for trick in reversed(done))
        led_last = next((seat for seat in leaders if not seating.is_shade(seat)), 0)
        return seating.playing_order(leader, led_last)

    def taken_by(self, seat: int) -> int:
        """The cards that this seat has won so far in this hand, as a mask."""
        return sum(mask_of(trick.cards) for trick in self.tricks_this_hand if trick.winner == seat)

    def legal_moves(self) -> Iterator[Move]:
        if (seat := self.to_move) is None:
            return
        if self.phase is Phase.PASS:
            for cards in combinations(self.hands[seat], hearts.CARDS_PASSED):
                yield Move(Phase.PASS, cards)
        elif self.phase is Phase.PLAY:
            yield from (Move(Phase.PLAY, (card,)) for card in self.playable(seat))
        else:
            yield from (Move(Phase.WALK, walk) for walk in self.walks(seat))
            yield STAY

    def playable(self, seat: int) -> Cards:
        gone = sum(mask_of(trick.cards) for trick in self.tricks_this_hand)
        best = BIT[winning(self.plays).card] if self.plays else 0
        return names_in(hearts.legal_plays(mask_of(self.hands[seat]), best, gone))

    def walks(self, seat: int) -> list[Walk]:
        """The walks of this seat's pawn that the last trick pays for."""
        return self.passages.walks(self.pawns[seat], mask_of(self.tricks[-1].cards))

    def after(self, move: Move) -> "MoonGame":
        """The game after a legal move, and after all that then happens with nobody's choice.

        The move is not checked: `fouls.refereed` does that.
        """
        take = {Phase.PASS: _passed, Phase.PLAY: _played, Phase.WALK: _walked}[move.phase]
        game = take(replace(self, history=(*self.history, move)), move.cards)
        while (following := _by_itself(game)) is not None:
            game = following
        return game

    def from_the_start(self) -> "MoonGame":
        return new_game(self.labyrinth, self.players, self.match, self.seed, self.deals)


def new_game(
    labyrinth: Labyrinth, players: int, match: str, seed: str, deals: tuple[Cards, ...] = ()
) -> MoonGame:
    pawns = (QUEEN,) * TABLES[players].seats
    return _dealt(MoonGame(labyrinth, players, match, seed, deals, pawns))


def winning(plays: tuple[PlayedCard, ...]) -> PlayedCard:
    """The play that is winning the trick so far."""
    best = plays[0]
    for play in plays:
        if hearts.beats(BIT[play.card], BIT[best.card]):
            best = play
    return best


def _by_itself(game: MoonGame) -> MoonGame | None:
    """The game after the next event that needs no choice, such as a deal or a shade's move.

    It is None if a player must choose, or if the game is over.
    """
    if game.phase is Phase.PLAY and not any(game.hands):
        return replace(game, status=Status.ESCAPED) if game.escaped else _dealt(game)
    if (seat := game.to_move) is None:
        return None
    is_shade = game.seating.is_shade(seat)
    if game.phase is Phase.PLAY and is_shade:
        return _played(game, game.hands[seat][:1])
    if game.phase is Phase.WALK and (is_shade or not game.walks(seat)):
        return _walked(game, game.passages.shades_walk(game.pawns[seat], mask_of(game.trick)))
    return None


def _dealt(game: MoonGame) -> MoonGame:
    """The game with its next hand dealt. Stored links rest on this way of shuffling."""
    number, each = game.hand_number + 1, game.seating.tricks
    if number <= len(game.deals):
        deck = game.deals[number - 1]
    else:
        deck = tuple(Dice("moon deal", game.seed, number).shuffled(DECK))
    piles = [deck[seat * each : (seat + 1) * each] for seat in range(game.seating.seats)]
    hands = (*map(_in_order, piles[: game.players]), *piles[game.players :])
    return replace(
        game, hand_number=number, hands=hands, spare=deck[len(piles) * each :], passes=()
    )


def _passed(game: MoonGame, cards: Cards) -> MoonGame:
    """The game after one player's pass. The cards change hands once the last has chosen."""
    passes = (*game.passes, _in_order(cards))
    if len(passes) < game.players:
        return replace(game, passes=passes)
    held = list(map(mask_of, game.hands[: game.players]))
    to_the_left = game.seating.pass_in(game.hand_number)
    hands = hearts.after_passing(held, list(map(mask_of, passes)), to_the_left)
    return replace(game, passes=passes, hands=(*map(names_in, hands), *game.hands[game.players :]))


def _played(game: MoonGame, cards: Cards) -> MoonGame:
    (card,), seat = cards, game.playing_order[len(game.plays)]
    hands = tuple(tuple(each for each in hand if each != card) for hand in game.hands)
    game = replace(game, hands=hands, plays=(*game.plays, PlayedCard(seat, card)))
    return _finished(game) if len(game.plays) == game.seating.seats else game


def _finished(game: MoonGame) -> MoonGame:
    """The game with its full trick won and its rule applied. Spare cards join it, but never win."""
    winner, cards = winning(game.plays).seat, mask_of([*game.trick, *game.spare])
    effect = effect_of(cards, game.taken_by(winner) | cards)
    trick = Trick(game.hand_number, game.plays, game.spare, winner, effect, game.pawns)
    game = replace(game, plays=(), spare=(), tricks=(*game.tricks, trick))
    if effect is Effect.MOON:
        return replace(game, status=Status.MOON)
    if is_sent_back(effect, game.pawns[winner]):
        return _with_pawn(game, winner, QUEEN)
    return replace(game, walkers=movers(effect, winner, game.seating.seats))


def _walked(game: MoonGame, walk: Walk) -> MoonGame:
    seat, last = game.walkers[0], game.tricks[-1]
    game = replace(game, walkers=game.walkers[1:])
    if not walk:
        return game
    tricks = (*game.tricks[:-1], last._replace(walks=(*last.walks, (seat, walk))))
    return _with_pawn(replace(game, tricks=tricks), seat, walk[-1])


def _with_pawn(game: MoonGame, seat: int, place: str) -> MoonGame:
    return replace(game, pawns=(*game.pawns[:seat], place, *game.pawns[seat + 1 :]))


def _in_order(cards: Cards) -> Cards:
    return names_in(mask_of(cards))
