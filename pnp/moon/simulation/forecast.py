"""How long a labyrinth takes, from games that bots play in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from pnp.common.chance import Dice
from pnp.common.words import Wording, Words
from pnp.common.work import Mapper, Progress, one_by_one, quiet
from pnp.moon.cards import BLACK_JOKER, JOKERS, QUEEN, RED_JOKER
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth, flaws, require_exits, straight_runs
from pnp.moon.rules import Passages
from pnp.moon.simulation.bots import Runner
from pnp.moon.simulation.game import SimulatedGame
from pnp.moon.tables import DESIGNERS_TABLE, TABLES

# Enough to give the mean within about a tenth.
GAMES = 200
NEARLY_ALL = 0.9

_STRAIGHT = {
    RED_JOKER: Words(
        "The red joker at {cell} is a straight run from the Queen, so there is no route to "
        "choose. Move it to one side."
    ),
    BLACK_JOKER: Words(
        "The black joker at {cell} is a straight run from the Queen, so there is no route to "
        "choose. Move it to one side."
    ),
}
_LOPSIDED = {
    RED_JOKER: Words(
        "The red joker at {cell} takes {percent:.0f}% of simulated escapes. Give the other exit "
        "as many routes, and cards as easy."
    ),
    BLACK_JOKER: Words(
        "The black joker at {cell} takes {percent:.0f}% of simulated escapes. Give the other exit "
        "as many routes, and cards as easy."
    ),
}


@dataclass(frozen=True)
class Forecast:
    """What simulated games show of a labyrinth: how many hands it takes, and how it is used.

    `hands_range` runs from the 10th to the 90th percentile.
    """

    labyrinth: Labyrinth
    match: str
    mean_hands: float
    hands_range: tuple[int, int]
    # Each joker's share of all escapes.
    exit_shares: dict[str, float] = field(default_factory=dict, hash=False)
    # The share of tricks that move some pawn, if only back to the lair.
    moving_tricks: float = 0
    # How many cards, the Queen and the jokers apart, a pawn ever stopped on.
    cards_used: int = 0
    players: int = DESIGNERS_TABLE

    @property
    def warnings(self) -> list[str]:
        """A sentence for each way in which a hand-made labyrinth is unfair."""
        return list(map(str, flaws(self.labyrinth)))

    @property
    def notes(self) -> list[str]:
        """A sentence for each way in which a hand-made labyrinth is fair but dull."""
        return list(map(str, dullness(self)))


def dullness(forecast: Forecast) -> Iterator[Wording]:
    labyrinth = forecast.labyrinth
    if labyrinth.id:
        return
    for joker in straight_runs(labyrinth):
        yield _STRAIGHT[joker].filled(cell=labyrinth.cells[joker])
    for joker, share in forecast.exit_shares.items():
        if share >= NEARLY_ALL:
            yield _LOPSIDED[joker].filled(cell=labyrinth.cells[joker], percent=100 * share)


def simulate(labyrinth: Labyrinth, match: str = "card", players: int = DESIGNERS_TABLE) -> Forecast:
    """Have bots play many games in the labyrinth, and sum up how they went.

    The deals come from the grid alone, so a map's forecast is always the same.
    """
    require_exits(labyrinth)
    passages, seating = Passages(labyrinth, match), TABLES[players]
    runner = Runner(passages)
    dice = Dice("games", *(" ".join(card or "." for card in row) for row in labyrinth.grid))
    games = [SimulatedGame(passages, runner, seating) for _ in range(GAMES)]
    hands = sorted(game.play(dice) for game in games)
    tenth = GAMES // 10
    escapes = Counter(place for game in games for place in game.pawns if place in JOKERS)
    start = (QUEEN,) * seating.seats
    tricks = Counter(pair for game in games for pair in pairwise([start, *game.trail]))
    stops = {place for _, after in tricks for place in after}
    moving = sum(count for (before, after), count in tricks.items() if before != after)
    return Forecast(
        labyrinth,
        match,
        mean_hands=sum(hands) / GAMES,
        hands_range=(hands[tenth], hands[-1 - tenth]),
        exit_shares={joker: escapes[joker] / max(escapes.total(), 1) for joker in JOKERS},
        moving_tricks=moving / tricks.total(),
        cards_used=len(stops - {QUEEN, *JOKERS}),
        players=players,
    )


def simulate_ids(
    codes: Sequence[str],
    match: str,
    mapper: Mapper = one_by_one,
    progress: Progress = quiet,
    players: int = DESIGNERS_TABLE,
) -> list[Forecast]:
    forecasts = []
    with closing(mapper(partial(_simulate_id, match, players), codes)) as results:
        for forecast in results:
            forecasts.append(forecast)
            progress(
                Words(
                    "Simulated map {number:,} of {total:,}", number=len(forecasts), total=len(codes)
                )
            )
    return forecasts


def _simulate_id(match: str, players: int, code: str) -> Forecast:
    return simulate(labyrinth_with_id(code), match, players)
