"""The length that a page promises. The simulation's bots are quick, and people vary."""

from typing import NamedTuple

from pnp.moon.simulation.forecast import Forecast

# For each table: how many times as many hands masters take as the simulation's bots do.
# benchmarks/tables.py measures it.
SKILLED_STRETCH = {1: 1.0, 2: 1.2, 3: 1.5, 4: 1.35, 5: 1.2}
# Our estimate, with the deal and the pass. Nobody has been timed.
MINUTES_A_HAND = {1: 6, 2: 9, 3: 11, 4: 10, 5: 10}
ROUNDED_TO_MINUTES = 5
# Our estimate of the age from which a child can play.
LEAST_AGE = 8


class GameLength(NamedTuple):
    """How long a game lasts, in hands and in minutes, each from a short game to a long one."""

    hands: tuple[int, int]
    minutes: tuple[int, int]


def length_of(forecast: Forecast) -> GameLength:
    short, long = forecast.hands_range
    long = round(long * SKILLED_STRETCH[forecast.players])

    def minutes(hands: int) -> int:
        exact = hands * MINUTES_A_HAND[forecast.players]
        return ROUNDED_TO_MINUTES * round(exact / ROUNDED_TO_MINUTES)

    return GameLength((short, long), (minutes(short), minutes(long)))
