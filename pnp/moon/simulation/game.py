"""A whole game: hands of Hearts, with the labyrinth consulted after each trick."""

from collections.abc import Iterable
from typing import Protocol

from pnp.common.chance import Dice
from pnp.moon import hearts
from pnp.moon.cards import JOKERS, QUEEN
from pnp.moon.hearts import PLAYERS, beats, legal_plays
from pnp.moon.rules import Effect, Passages, effect_of, movers

_PLAYING_ORDER = [[(lead + i) % PLAYERS for i in range(PLAYERS)] for lead in range(PLAYERS)]


class Strategy(Protocol):
    """The choices of a player whose pawn stands on `place`."""

    def pass_cards(self, place: str, hand: int) -> int: ...

    def play(self, place: str, legal: int, trick: int, best: int) -> int: ...

    def move(self, destinations: Iterable[str]) -> str: ...


class SimulatedGame:
    def __init__(self, passages: Passages, strategy: Strategy) -> None:
        self._passages = passages
        self._strategy = strategy
        self.pawns = [QUEEN] * PLAYERS
        self.hands_played = 0
        self.shooter: int | None = None
        # Where the pawns stood after each trick.
        self.trail: list[tuple[str, ...]] = []

    @property
    def winners(self) -> list[int]:
        """The one who shot the moon, or else all who have escaped."""
        if self.shooter is not None:
            return [self.shooter]
        return [seat for seat, place in enumerate(self.pawns) if place in JOKERS]

    def play(self, dice: Dice) -> int:
        """Play to the end, and say how many hands it took."""
        while not self.winners:
            self.play_hand(hearts.deal(dice))
        return self.hands_played

    def play_hand(self, hands: list[int]) -> None:
        pawns, choose = self.pawns, self._strategy.play
        if seats_left := hearts.PASSES[self.hands_played % len(hearts.PASSES)]:
            passed = list(map(self._strategy.pass_cards, pawns, hands))
            hands = hearts.after_passing(hands, passed, seats_left)
        self.hands_played += 1
        winner = next(seat for seat, hand in enumerate(hands) if hand & hearts.OPENING_LEAD)
        taken = [0] * PLAYERS
        gone = 0
        for _ in range(hearts.TRICKS):
            trick = best = 0
            for seat in _PLAYING_ORDER[winner]:
                card = choose(pawns[seat], legal_plays(hands[seat], best, gone), trick, best)
                hands[seat] ^= card
                trick |= card
                if beats(card, best):
                    best, winner = card, seat
            gone |= trick
            taken[winner] |= trick
            self.after_trick(trick, winner, taken[winner])
            self.trail.append(tuple(pawns))
            if self.shooter is not None:
                return

    def after_trick(self, trick: int, winner: int, taken: int) -> None:
        """The first rule that applies. `taken` is all that the winner has won in this hand."""
        pawns = self.pawns
        effect = effect_of(trick, taken)
        if effect is Effect.MOON:
            self.shooter = winner
        elif effect is Effect.QUEEN:
            if pawns[winner] not in JOKERS:  # A player who is out stays out.
                pawns[winner] = QUEEN
        else:
            for seat in movers(effect, winner, PLAYERS):
                pawns[seat] = self._strategy.move(self._passages.destinations(pawns[seat], trick))
