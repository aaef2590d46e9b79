"""A whole game night in one document."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.jobs.host import Host
from pnp.jobs.minocard import CardsRequest, solve_all
from pnp.jobs.moon import MapsRequest
from pnp.jobs.printing import Printing, or_new, seed_option
from pnp.jobs.result import Result
from pnp.minocard.report import words
from pnp.minocard.report.facts import card_json
from pnp.moon.report import map_json, summary

if TYPE_CHECKING:
    from pnp.kit.contents import Kit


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

    def settled(self) -> Self:
        return replace(self, seed=or_new(self.seed))

    def run(self, host: Host) -> Result:
        from pnp.kit.contents import kit_document

        request = self.settled()
        kit = host.recall(request.key("seed"), lambda: request._kit(host))
        verdicts = [maze.verdict for maze in kit.mazes]
        return Result(
            request,
            {
                "seed": kit.seed,
                "cards": list(map(card_json, verdicts)),
                "maps": [map_json(kit.forecast)],
            },
            [*map(words.summary, verdicts), summary(kit.forecast)],
            advice=[self.advice()],
            documents=[kit_document(kit, self.sheet, self.inks)],
        )

    def _kit(self, host: Host) -> "Kit":
        from pnp.kit.contents import Kit

        seed = or_new(self.seed)
        runs = [
            CardsRequest(layout=("classic",)),
            CardsRequest(seed=seed, difficulty="easy"),
            CardsRequest(seed=seed, mazes=2),
        ]
        classic, *mazes = solve_all([each for run in runs for each in run.verdicts(host)], host)
        (forecast,) = MapsRequest(seed=seed).forecasts(host)
        return Kit(seed, classic, mazes, forecast)


REQUEST = KitRequest
