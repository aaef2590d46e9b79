"""The tables that can play. Four is the designer's, and the rules of the others are ours."""

from typing import NamedTuple

from pnp.moon.cards import DECK


class Seating(NamedTuple):
    """Who sits at a table, and how they pass.

    Seats count from 0, each to the left of the one before, with the shades last.
    """

    players: int
    shades: int
    # Hand by hand: how many players to the left the cards go.
    passes: tuple[int, ...]

    @property
    def seats(self) -> int:
        return self.players + self.shades

    @property
    def tricks(self) -> int:
        """How many tricks a hand has, which is how many cards each seat is dealt."""
        return len(DECK) // self.seats

    @property
    def spare_cards(self) -> int:
        return len(DECK) % self.seats

    def pass_in(self, hand_number: int) -> int:
        """How many players to the left the cards are passed in this hand, or 0 for no pass."""
        return self.passes[(hand_number - 1) % len(self.passes)]

    def is_shade(self, seat: int) -> bool:
        return seat >= self.players

    def playing_order(self, leader: int, led_last: int) -> tuple[int, ...]:
        """The seats in the order in which they play to a trick.

        Shades play straight after the lead. If a shade leads, the players start from `led_last`,
        the player who last led.
        """
        shades = [seat for seat in range(self.players, self.seats) if seat != leader]
        first = led_last if self.is_shade(leader) else leader
        players = [(first + turn) % self.players for turn in range(self.players)]
        return leader, *shades, *(seat for seat in players if seat != leader)


TABLES = {
    1: Seating(players=1, shades=2, passes=(0,)),
    2: Seating(players=2, shades=1, passes=(1,)),
    3: Seating(players=3, shades=0, passes=(1, 2, 0)),
    4: Seating(players=4, shades=0, passes=(1, 3, 2, 0)),
    5: Seating(players=5, shades=0, passes=(1, 4, 0)),
}
DESIGNERS_TABLE = 4
WITHOUT_SHADES = [players for players, seating in TABLES.items() if not seating.shades]
