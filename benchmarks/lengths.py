"""Simulate games on 30 maps of each kind, and print how they go. Exits 1 on a missed target.

Usage: python benchmarks/lengths.py
"""

import sys
from functools import cache, partial
from itertools import pairwise
from statistics import mean, median, quantiles

from measure import Table

from pnp.local.pool import all_cores, map_on_cores
from pnp.moon.generator.seeds import LENGTHS, SHAPES, WINDING, generate_ids
from pnp.moon.simulation.forecast import Forecast, simulate_ids

MAPS = 30


@cache
def forecasts(shape: str, length: str = "standard", match: str = "card") -> list[Forecast]:
    codes = generate_ids("lengths", shape, length, MAPS)
    return simulate_ids(codes, match, partial(map_on_cores, workers=all_cores()))


def mean_hands(shape: str, length: str = "standard", match: str = "card") -> float:
    return mean(forecast.mean_hands for forecast in forecasts(shape, length, match))


def busier_exit(shape: str) -> tuple[float, float]:
    """The busier exit's share of escapes on maps of this shape: median and 90th percentile."""
    shares = [max(forecast.exit_shares.values()) for forecast in forecasts(shape)]
    return median(shares), quantiles(shares, n=10)[-1]


def moving_tricks(shape: str) -> float:
    """The median share of tricks that move a pawn, on maps of this shape."""
    return median(forecast.moving_tricks for forecast in forecasts(shape))


def main() -> int:
    print(f"| Shape | Hands: {' | '.join(LENGTHS)} | by rank | by suit ", end="")
    print(f"| Busier exit | Moving tricks | Cards used |\n{'|---' * 9}|")
    for shape in SHAPES:
        hands = [mean_hands(shape, length) for length in LENGTHS]
        hands += [mean_hands(shape, "standard", match) for match in ("rank", "suit")]
        cells = [
            *(f"{figure:.2f}" for figure in hands),
            "{:.0%}, {:.0%}".format(*busier_exit(shape)),
            f"{moving_tricks(shape):.0%}",
            f"{median(forecast.cards_used for forecast in forecasts(shape)):.0f}",
        ]
        print(f"| {shape} | {' | '.join(cells)} |", flush=True)
    print()
    table = Table()
    table.at_most("Winding: the busier exit, median", busier_exit(WINDING)[0], 0.62, "{:.0%}")
    table.at_most("Winding: its 90th percentile", busier_exit(WINDING)[1], 0.8, "{:.0%}")
    table.at_least("Winding: tricks that move a pawn", moving_tricks(WINDING), 0.31, "{:.0%}")
    winding_hands = mean_hands(WINDING)
    table.row("Winding: mean hands", f"{winding_hands:.1f}", "2 to 3.5", 2 <= winding_hands <= 3.5)
    rises = all(mean_hands(s, a) < mean_hands(s, b) for s in SHAPES for a, b in pairwise(LENGTHS))
    table.row("Hands rise with the length", "yes" if rises else "no", "yes", rises)
    return table.exit_code


if __name__ == "__main__":
    sys.exit(main())
