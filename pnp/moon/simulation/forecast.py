"""How long a labyrinth takes, from games that bots play in it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from pnp.common.chance import Dice
from pnp.common.words import counted
from pnp.common.work import Mapper, Progress, one_by_one, quiet
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth, flaws, require_exits
from pnp.moon.rules import Passages
from pnp.moon.simulation.bots import Runner
from pnp.moon.simulation.game import Game

# Enough to give the mean within about a tenth.
GAMES = 200


@dataclass(frozen=True)
class Forecast:
    """A labyrinth's length in hands. The range runs from the 10th to the 90th percentile."""

    labyrinth: Labyrinth
    match: str
    mean_hands: float
    hands_range: tuple[int, int]

    @property
    def warnings(self) -> list[str]:
        """Each way in which a hand-made labyrinth is less than fair."""
        return list(flaws(self.labyrinth))

    @property
    def in_words(self) -> str:
        short, long = self.hands_range
        hands = f"{short}–{long} hands" if short < long else counted(long, "hand")
        return f"about {hands} (simulated)"


def simulate(labyrinth: Labyrinth, match: str = "card") -> Forecast:
    """The deals come from the grid alone, so a map's forecast is always the same."""
    require_exits(labyrinth)
    passages = Passages(labyrinth, match)
    runner = Runner(labyrinth, passages)
    dice = Dice("games", *(" ".join(card or "." for card in row) for row in labyrinth.grid))
    hands = sorted(Game(passages, runner).play(dice) for _ in range(GAMES))
    tenth = GAMES // 10
    return Forecast(labyrinth, match, sum(hands) / GAMES, (hands[tenth], hands[-1 - tenth]))


def simulate_ids(
    codes: Sequence[str], match: str, mapper: Mapper = one_by_one, progress: Progress = quiet
) -> list[Forecast]:
    forecasts = []
    with closing(mapper(partial(_simulate_id, match), codes)) as results:
        for forecast in results:
            forecasts.append(forecast)
            progress(f"Simulated {len(forecasts):,} of {counted(len(codes), 'map')}")
    return forecasts


def _simulate_id(match: str, code: str) -> Forecast:
    return simulate(labyrinth_with_id(code), match)
