"""The referee's fast twin: a game that changes in place, and in which cards are bits."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

from pnp.common.chance import Dice
from pnp.moon import hearts
from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.hands import BIT, WHOLE_DECK
from pnp.moon.hearts import beats, legal_plays
from pnp.moon.rules import Effect, Passages, effect_of, is_sent_back, movers
from pnp.moon.simulation.bots import Runner, Shade, Strategy
from pnp.moon.tables import Seating

# Each seat's cards, a shade's from the top of its pile. Any that are left over are spare.
Piles = Sequence[Sequence[int]]

_playing_order = cache(Seating.playing_order)


class HandSoFar(NamedTuple):
    """All that everyone at the table knows of a hand that is under way."""

    number: int
    pawns: tuple[str, ...]
    # By seat, the cards of the tricks that it has won.
    taken: tuple[int, ...]
    on_the_table: int
    # The player who last led a trick.
    led_last: int


class SimulatedGame:
    def __init__(self, passages: Passages, runner: Runner, seating: Seating) -> None:
        self.passages = passages
        self.runner = runner
        self.seating = seating
        self.pawns = [QUEEN] * seating.seats
        self.hands_played = 0
        self.shooter: int | None = None
        # Where the pawns stood after each trick.
        self.trail: list[tuple[str, ...]] = []

    @classmethod
    def in_mid_hand(
        cls, passages: Passages, runner: Runner, seating: Seating, hand: HandSoFar, piles: Piles
    ) -> Self:
        """A game that takes up a hand where it stands, with each seat holding its pile."""
        game = cls(passages, runner, seating)
        game.take_up(piles, gone=sum(hand.taken))
        game.spare &= ~hand.on_the_table
        game.pawns, game.taken = list(hand.pawns), list(hand.taken)
        game.hands_played, game.led_last = hand.number, hand.led_last
        return game

    @property
    def winners(self) -> list[int]:
        """The seats that have won: the one that shot the moon, or else all that have escaped."""
        if self.shooter is not None:
            return [self.shooter]
        return [seat for seat, place in enumerate(self.pawns) if place in JOKERS]

    def play(self, dice: Dice) -> int:
        """Deal and play hands until the game is won, and return how many that took."""
        seats, each = self.seating.seats, self.seating.tricks
        while not self.winners:
            deck = dice.shuffled(BIT.values())
            self.play_hand([deck[seat : seats * each : seats] for seat in range(seats)])
        return self.hands_played

    def play_hand(self, piles: Piles) -> None:
        self.hands_played += 1
        self.take_up(piles)
        passed = []
        if self.seating.pass_in(self.hands_played):
            players = range(self.seating.players)
            passed = [self.runner.pass_cards(self.pawns[at], self.hands[at]) for at in players]
        self.open_hand(passed)
        self.play_on()

    def take_up(self, piles: Piles, gone: int = 0) -> None:
        """Give each seat its cards. `gone` is all that earlier tricks have taken."""
        players = self.seating.players
        self.hands = list(map(sum, piles))
        self.spare = WHOLE_DECK - gone - sum(self.hands)
        self.gone = gone
        self.taken = [0] * len(piles)
        shades = [Shade(self.passages, pile) for pile in piles[players:]]
        self.strategies: list[Strategy] = [*[self.runner] * players, *shades]

    def open_hand(self, passed: list[int]) -> None:
        """Hand over the cards that are passed, if any are, and find the first leader."""
        players = self.seating.players
        if passed:
            to_the_left = self.seating.pass_in(self.hands_played)
            self.hands[:players] = hearts.after_passing(self.hands[:players], passed, to_the_left)
        self.leader = self.led_last = hearts.first_leader(self.hands[:players])

    def play_on(self) -> None:
        """Play tricks until the hand ends or the moon is shot."""
        while self.hands[0] and self.shooter is None:
            self.play_trick()

    def play_trick(self) -> None:
        self.finish_trick(_playing_order(self.seating, self.leader, self.led_last))

    def finish_trick(self, seats: Iterable[int], trick: int = 0, best: int = 0) -> None:
        """Have these seats add their cards to the trick, and then apply its rule.

        If the trick is under way, `best` is the card that is winning it, and `leader` must be
        the seat that played that card.
        """
        hands, pawns, strategies = self.hands, self.pawns, self.strategies
        gone, winner = self.gone, self.leader
        for seat in seats:
            legal = legal_plays(hands[seat], best, gone)
            card = strategies[seat].play(pawns[seat], legal, trick, best)
            hands[seat] ^= card
            trick |= card
            if beats(card, best):
                best, winner = card, seat
        if not gone:
            trick |= self.spare
        self.gone |= trick
        self.taken[winner] |= trick
        self.leader = winner
        if winner < self.seating.players:
            self.led_last = winner
        self.after_trick(trick, winner, self.taken[winner])
        self.trail.append(tuple(pawns))

    def after_trick(self, trick: int, winner: int, taken: int) -> None:
        """Move the pawns as a finished trick says. `taken` is all its winner's cards this hand."""
        effect = effect_of(trick, taken)
        if walkers := movers(effect, winner, len(self.pawns)):
            self.walk(walkers, trick)
        elif effect is Effect.MOON:
            self.shooter = winner
        elif is_sent_back(effect, self.pawns[winner]):
            self.pawns[winner] = QUEEN

    def walk(self, seats: Iterable[int], trick: int) -> None:
        pawns, fares = self.pawns, self.passages.fares
        for seat in seats:
            if trick & fares[pawns[seat]]:
                pawns[seat] = self.strategies[seat].move(pawns[seat], trick)
