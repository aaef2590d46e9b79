"""`pnp kit`: a whole game night, with both games and their rules, in one document."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common.words import Words
from pnp.jobs.host import Host
from pnp.jobs.minocard import CardsRequest, solve_all
from pnp.jobs.moon import MapsRequest, players_option, shape_option, shape_tips
from pnp.jobs.printing import Printing, seed_option
from pnp.jobs.puzzles import PuzzlesRequest
from pnp.jobs.result import Result
from pnp.minocard.report import words
from pnp.minocard.report.facts import card_json
from pnp.moon.generator.seeds import WINDING, seed_and_shape
from pnp.moon.report import map_json, summary

if TYPE_CHECKING:
    from pnp.kit.contents import Kit


@dataclass(frozen=True, kw_only=True)
class KitRequest(Printing):
    command = "kit"
    title = Words("Game night kit")
    about = Words("Print a whole game night: both games, with their rules.")
    another = Words("Another kit")
    examples: ClassVar = {
        "": "a new game night",
        "--players 3": "with Shoot the Moon for three",
        "--seed friday --shape winding --ink mono": "the same every time, in black",
    }
    fresh_form: ClassVar = {"shape": WINDING}

    players: int = players_option()
    seed: str | None = seed_option()
    shape: str | None = shape_option()

    def seeded(self) -> Self:
        seed, shape = seed_and_shape(self.seed, self.shape)
        return replace(self, seed=seed, shape=shape)

    def run(self, host: Host) -> Result:
        from pnp.kit.contents import kit_document

        kit = host.recall(self.work_key, lambda: self._kit(host))
        verdicts = [maze.verdict for maze in kit.mazes]
        return Result(
            facts={
                "seed": kit.seed,
                "shape": kit.shape,
                "cards": list(map(card_json, verdicts)),
                "maps": [map_json(kit.forecast)],
            },
            summary=[*map(words.summary, verdicts), summary(kit.forecast)],
            cards=[verdict.card for verdict in verdicts],
            advice=[self.advice()],
            documents=[kit_document(kit, self.sheet, self.inks, self.pages_language)],
            notes=shape_tips(self.shape, self.named),
        )

    def _kit(self, host: Host) -> "Kit":
        """Find and prove the kit's contents: the mazes, one labyrinth and two easy puzzles."""
        from pnp.kit.contents import Kit

        seed, shape = seed_and_shape(self.seed, self.shape)
        runs = [
            CardsRequest(layout=("classic",)),
            CardsRequest(seed=seed, difficulty="easy"),
            CardsRequest(seed=seed, mazes=2),
        ]
        classic, *mazes = solve_all([each for run in runs for each in run.verdicts(host)], host)
        (forecast,) = MapsRequest(seed=seed, shape=shape, players=self.players).forecasts(host)
        easy = PuzzlesRequest(seed=seed, kind=("collapse", "escape"), level=1, count=2)
        return Kit(seed, shape, classic, mazes, forecast, easy.puzzles(host))


REQUEST = KitRequest
