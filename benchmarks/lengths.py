"""The simulated mean length of each kind of labyrinth. Exits 1 unless it rises with --length.

Usage: python benchmarks/lengths.py
"""

import sys
from functools import partial
from itertools import pairwise
from statistics import mean

from pnp.local.pool import all_cores, map_on_cores
from pnp.moon.generator.floorplan import SHAPES
from pnp.moon.generator.seeds import LENGTHS, generate_ids
from pnp.moon.simulation.forecast import simulate_ids

MAPS = 30


def mean_hands(shape: str, length: str, match: str = "card") -> float:
    codes = generate_ids("lengths", shape, length, MAPS)
    forecasts = simulate_ids(codes, match, partial(map_on_cores, workers=all_cores()))
    return mean(forecast.mean_hands for forecast in forecasts)


def main() -> int:
    print(f"| Shape | {' | '.join(LENGTHS)} | standard, by rank | standard, by suit |")
    print("|---" * (len(LENGTHS) + 3) + "|")
    rises = True
    for shape in SHAPES:
        means = [mean_hands(shape, length) for length in LENGTHS]
        rises &= all(shorter < longer for shorter, longer in pairwise(means))
        means += [mean_hands(shape, "standard", match) for match in ("rank", "suit")]
        print(f"| {shape} | {' | '.join(f'{hands:.2f}' for hands in means)} |")
    return 0 if rises else 1


if __name__ == "__main__":
    sys.exit(main())
