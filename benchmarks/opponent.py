"""Measure the Minocard opponent's speed and strength. Exits 1 on a missed target.

Usage: python benchmarks/opponent.py [GAMES]
"""

import subprocess
import sys
import time
from itertools import pairwise
from statistics import median, quantiles

from balance import series, share_won, standard_cards
from measure import Table, floor_seconds

import pnp
from pnp.minocard.play.opponent import LEVELS

PAR = 6


def hint_seconds(end: pnp.Game) -> float:
    """The seconds that a whole `pnp hint` command takes, half way through this finished game."""
    history = list(end.history())
    command = ["hint", pnp.card_id(end.card) or "", "--moves", history[len(history) // 2].moves]
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "pnp", *command], check=True, capture_output=True)
    return time.perf_counter() - began


def main(games: int) -> int:
    starts = [pnp.start_game(card) for card in standard_cards(games)]
    pairs = [pair for weak, strong in pairwise(LEVELS) for pair in ((weak, strong), (strong, weak))]
    floors, played = [], {}
    for pair in [*pairs, ("master", "master")]:
        floors.append(floor_seconds())
        played[pair] = series(starts, *pair, games)
    floor = median(floors)
    times = [each for outcomes in played.values() for o in outcomes for each in o.times]
    table = Table()
    for level in LEVELS:
        ratios = [seconds / floor for who, seconds in times if who == level]
        if level == "master":
            table.at_most("A `master` turn, median", median(ratios), 1, "{:.2f}F")
        slow, most = quantiles(ratios, n=20)[-1], 5 if level == "master" else 1
        table.at_most(f"A `{level}` turn, 95th percentile", slow, most, "{:.2f}F")
    ends = [outcome.end for level in ("casual", "master") for outcome in played["master", level]]
    in_par = sum(end.status == "won" and end.turn_number <= PAR for end in ends) / len(ends)
    table.at_least("`master` as the Minotaur: wins within par", in_par, 1, "{:.0%}")
    for weak, strong in pairwise(LEVELS):
        share = (share_won(played[strong, weak]) + 1 - share_won(played[weak, strong])) / 2
        table.at_least(f"`{strong}` against `{weak}`, both roles", share, 0.65, "{:.0%}")
    sample = [outcome.end for pair in pairs for outcome in played[pair][:8]]
    ratio = median(map(hint_seconds, sample)) / floor_seconds()
    table.at_most("`pnp hint` in mid-game, median", ratio, 4, "{:.1f}F")
    return table.exit_code


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
