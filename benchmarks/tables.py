"""Simulate Shoot the Moon, to measure the opponents and to check the printed lengths of games.

Usage: python benchmarks/tables.py [strength|speed|truth]   (Exits 1 on a missed target.)
"""

import sys
import time
from itertools import product
from math import sqrt
from statistics import fmean, median, quantiles

from measure import Table, floor_seconds

import pnp
from pnp.moon.rules import MATCHES
from pnp.moon.simulation.length import SKILLED_STRETCH
from pnp.moon.tables import TABLES

LABYRINTHS = pnp.make_labyrinths("tables", shape="winding", maps=20)
DUELS, MASTERS_GAMES, TIMED_GAMES = 400, 60, 3


def played(
    number: int, levels: list[str], seconds: list[float], match: str = "card"
) -> pnp.MoonGame:
    """Simulate game `number` with a bot of each level in its seat, and return it finished.

    The processor time of each master's move that was a real choice is added to `seconds`.
    """
    labyrinth = LABYRINTHS[number % len(LABYRINTHS)]
    game = pnp.start_moon(labyrinth, players=len(levels), match=match, seed=f"game {number}")
    while game.to_move is not None:
        level, began = levels[game.to_move], time.process_time()
        move = pnp.opponent_turn(game, level, seed=game.seed)
        if level == "master" and (game.phase != "play" or len(game.playable(game.to_move)) > 1):
            seconds.append(time.process_time() - began)
        game = pnp.play(game, move)
    return game


def share_of_wins(level: str, others: str) -> float:
    """The share of games that a bot of `level` wins against three bots of the level `others`.

    It plays from each seat and on each labyrinth in turn.
    """
    wins = 0
    for number in range(DUELS):
        seat = number // len(LABYRINTHS) % 4
        levels = [level if each == seat else others for each in range(4)]
        wins += seat in played(number, levels, []).winners
    return wins / DUELS


def strength() -> int:
    """Print how often each level beats the one below. Return 1 on a miss."""
    table = Table()
    for level, others, least in (("casual", "beginner", 0.4), ("master", "casual", 0.65)):
        share = share_of_wins(level, others)
        table.at_least(f"`{level}` against three `{others}`: wins", share, least, "{:.0%}")
    return table.exit_code


def speed() -> int:
    """Print how long a master thinks, at each table and for each match. Return 1 on a miss."""
    table, medians = Table(), []
    for players, match in product(TABLES, MATCHES):
        seconds: list[float] = []
        for number in range(TIMED_GAMES):
            played(number, ["master"] * players, seconds, match)
        floor = floor_seconds()
        medians.append(median(seconds) / floor)
        name = f"A `master` move for {players} by {match}, 95th percentile"
        table.at_most(name, quantiles(seconds, n=20)[-1] / floor, 3, "{:.2f}F")
    table.at_most("A `master` move, the highest median", max(medians), 1, "{:.2f}F")
    return table.exit_code


def truth() -> int:
    """Print how games among masters go at each table, and return the exit code.

    It is 1 if a figure in `SKILLED_STRETCH` lies outside these games' margin of error.
    """
    missed = 0
    print("| Players | Hands: casual | Hands: masters | Stretch | Moon shot | Wins by seat | |")
    print("|---|---|---|---|---|---|---|")
    for players in TABLES:
        games = [played(number, ["master"] * players, []) for number in range(MASTERS_GAMES)]
        casual = fmean(pnp.simulate(each, players=players).mean_hands for each in LABYRINTHS)
        hands = [game.hand_number for game in games]
        mean = fmean(hands)
        margin = 2 * sqrt(fmean((each - mean) ** 2 for each in hands) / len(games))
        moons = fmean(game.status == "moon" for game in games)
        wins = (fmean(seat in game.winners for game in games) for seat in range(players))
        miss = abs(SKILLED_STRETCH[players] * casual - max(mean, casual)) > margin
        missed += miss
        cells = [players, f"{casual:.1f}", f"{mean:.1f} ± {margin:.1f}", f"{mean / casual:.2f}"]
        cells += [f"{moons:.0%}", ", ".join(f"{share:.0%}" for share in wins), "MISSED" * miss]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    parts = {"strength": strength, "speed": speed, "truth": truth}
    sys.exit(max([parts[name]() for name in sys.argv[1:] or parts]))
