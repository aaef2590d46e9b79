"""A game as one seat sees it. A bot is given nothing else, so it cannot peek."""

from dataclasses import dataclass
from functools import cached_property

from pnp.moon.game import Cards, MoonGame, PlayedCard, Trick, winning
from pnp.moon.hands import BIT, WHOLE_DECK, mask_of
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.moves import Move, Phase
from pnp.moon.rules import Passages, passages_of
from pnp.moon.tables import Seating


@dataclass(frozen=True)
class SeatView:
    labyrinth: Labyrinth
    match: str
    seating: Seating
    seat: int
    phase: Phase
    hand_number: int
    pawns: Cards
    hand: Cards
    # What this seat has passed in this hand.
    passed: Cards
    # This hand's finished tricks, the one that is being played, and the seats in its order.
    tricks: tuple[Trick, ...]
    plays: tuple[PlayedCard, ...]
    playing_order: tuple[int, ...]
    legal: tuple[Move, ...]

    @property
    def passages(self) -> Passages:
        return passages_of(self.labyrinth, self.match)

    @property
    def place(self) -> str:
        return self.pawns[self.seat]

    @cached_property
    def gone(self) -> int:
        """The cards of this hand's finished tricks, as a mask."""
        return sum(mask_of(trick.cards) for trick in self.tricks)

    @property
    def on_the_table(self) -> int:
        return mask_of(card for _, card in self.plays)

    @property
    def best(self) -> int:
        """The card that is winning the trick, or 0 before the lead."""
        return BIT[winning(self.plays).card] if self.plays else 0

    @property
    def playable_cards(self) -> Cards:
        return tuple(move.cards[0] for move in self.legal if move.phase is Phase.PLAY)

    @property
    def playable(self) -> int:
        return mask_of(self.playable_cards)

    @cached_property
    def unseen(self) -> int:
        """The cards that other seats hold or that lie spare, as a mask."""
        return WHOLE_DECK - mask_of(self.hand) - self.gone - self.on_the_table

    @property
    def seats_to_play(self) -> int:
        """How many seats play to this trick after this one."""
        return self.seating.seats - len(self.plays) - 1

    @property
    def cards_to_come(self) -> int:
        """How many cards join this trick after this seat's. Spare cards join the first."""
        return self.seats_to_play + (0 if self.tricks else self.seating.spare_cards)

    def taken_by(self, seat: int) -> int:
        return sum(mask_of(trick.cards) for trick in self.tricks if trick.winner == seat)


def view_of(game: MoonGame) -> SeatView:
    """The game as the seat that is to move sees it. The game must not be over."""
    seat, phase = game.to_move, game.phase
    assert seat is not None and phase is not None
    return SeatView(
        labyrinth=game.labyrinth,
        match=game.match,
        seating=game.seating,
        seat=seat,
        phase=phase,
        hand_number=game.hand_number,
        pawns=game.pawns,
        hand=game.hands[seat],
        passed=game.passes[seat] if seat < len(game.passes) else (),
        tricks=game.tricks_this_hand,
        plays=game.plays,
        # Before the pass, who would lead is nobody's to know.
        playing_order=() if phase is Phase.PASS else game.playing_order,
        legal=tuple(game.legal_moves()),
    )
