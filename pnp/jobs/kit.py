"""A whole game night in one document."""

from dataclasses import dataclass, replace
from typing import ClassVar

from pnp.jobs.host import Host
from pnp.jobs.minocard import CardsRequest, solve_all
from pnp.jobs.moon import MapsRequest
from pnp.jobs.printing import Printing, seed_option, settled
from pnp.jobs.result import Result
from pnp.minocard.report import words
from pnp.minocard.report.facts import card_json
from pnp.moon.report import map_json, summary


@dataclass(frozen=True, kw_only=True)
class KitRequest(Printing):
    """Print a whole game night: both games, with their rules."""

    command = "kit"
    title = "Game night kit"
    examples: ClassVar = {
        "": "a new game night",
        "--seed friday --ink mono": "the same every time, in black",
    }

    seed: str | None = seed_option()

    def run(self, host: Host) -> Result:
        from pnp.kit.contents import Kit, kit_document

        seed = settled(self.seed)
        verdicts = [
            *CardsRequest(seed=seed, difficulty="easy").verdicts(host),
            *CardsRequest(seed=seed, mazes=2).verdicts(host),
        ]
        (forecast,) = MapsRequest(seed=seed).forecasts(host)
        classic, *mazes = solve_all(
            [*CardsRequest(layout=("classic",)).verdicts(host), *verdicts], host
        )
        return Result(
            replace(self, seed=seed),
            {"seed": seed, "cards": list(map(card_json, verdicts)), "maps": [map_json(forecast)]},
            [*map(words.summary, verdicts), summary(forecast)],
            advice=[self.advice()],
            documents=[kit_document(Kit(seed, classic, mazes, forecast), self.sheet, self.inks)],
        )


REQUEST = KitRequest
