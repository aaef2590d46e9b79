"""`pnp kit`: both games and their rules in one document, for a whole night or on three sheets."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common.words import Words
from pnp.jobs.host import Host
from pnp.jobs.kinds import Flag
from pnp.jobs.minocard import CardsRequest, solve_all
from pnp.jobs.moon import MapsRequest, shape_option, shape_tips
from pnp.jobs.option import option
from pnp.jobs.printing import Printing, seed_option
from pnp.jobs.puzzles import PuzzlesRequest
from pnp.jobs.request import borrowed
from pnp.jobs.result import Result
from pnp.minocard.report import words
from pnp.minocard.report.facts import card_json
from pnp.minocard.verdict import Verdict
from pnp.moon.generator.seeds import WINDING, labyrinth_with_id, seed_and_shape
from pnp.moon.report import map_json, summary
from pnp.moon.simulation.forecast import Forecast, simulate
from pnp.moon.tables import DESIGNERS_TABLE, WITHOUT_SHADES

if TYPE_CHECKING:
    from pnp.kit.contents import Kit
    from pnp.kit.short import ShortKit
    from pnp.press.pages import Document


@dataclass(frozen=True, kw_only=True)
class KitRequest(Printing):
    command = "kit"
    title = Words("Game night kit")
    about = Words("Print a whole game night: both games, with their rules.")
    another = Words("Another kit")
    examples: ClassVar = {
        "--short": "three sheets, to play at once",
        "": "a new game night",
        "--players 3": "with Shoot the Moon for three",
        "--seed friday --shape winding --ink mono": "the same every time, in black",
    }
    fresh_form: ClassVar = {"shape": WINDING}

    short: bool = option(
        Flag(),
        False,
        Words("Three sheets only"),
        Words("Both games with all their rules, and nothing to cut or glue. Start with this."),
        prominent=True,
    )
    players: int | None = borrowed(
        MapsRequest, "players", default=None, unset=Words("4, or 3 to 5 on three sheets")
    )
    seed: str | None = seed_option()
    shape: str | None = shape_option()

    def seeded(self) -> Self:
        seed, shape = seed_and_shape(self.seed, self.shape or (WINDING if self.short else None))
        return replace(self, seed=seed, shape=shape)

    def run(self, host: Host) -> Result:
        return self._run_short(host) if self.short else self._run_full(host)

    def _run_short(self, host: Host) -> Result:
        from pnp.kit.short import short_kit_document

        kit = host.recall(self.work_key, lambda: self._short_kit(host))
        forecast = kit.forecasts[len(kit.forecasts) // 2]
        document = short_kit_document(kit, self.sheet, self.inks, self.pages_language)
        return self._result(kit.seed, kit.shape, [kit.maze], forecast, document)

    def _run_full(self, host: Host) -> Result:
        from pnp.kit.contents import kit_document

        kit = host.recall(self.work_key, lambda: self._kit(host))
        verdicts = [maze.verdict for maze in kit.mazes]
        document = kit_document(kit, self.sheet, self.inks, self.pages_language)
        return self._result(kit.seed, kit.shape, verdicts, kit.forecast, document)

    def _result(
        self,
        seed: str,
        shape: str,
        verdicts: list[Verdict],
        forecast: Forecast,
        document: "Document",
    ) -> Result:
        return Result(
            facts={
                "seed": seed,
                "shape": shape,
                "cards": list(map(card_json, verdicts)),
                "maps": [map_json(forecast)],
            },
            summary=[*map(words.summary, verdicts), summary(forecast)],
            cards=[verdict.card for verdict in verdicts],
            advice=[self.advice()],
            documents=[document],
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
        players = self.players or DESIGNERS_TABLE
        (forecast,) = MapsRequest(seed=seed, shape=shape, players=players).forecasts(host)
        easy = PuzzlesRequest(seed=seed, kind=("collapse", "escape"), level=1, count=2)
        return Kit(seed, shape, classic, mazes, forecast, easy.puzzles(host))

    def _short_kit(self, host: Host) -> "ShortKit":
        """Find and prove one easy maze, and time one long labyrinth by rank at each table."""
        from pnp.kit.short import ShortKit

        seed, shape = seed_and_shape(self.seed, self.shape or WINDING)
        (maze,) = CardsRequest(seed=seed, difficulty="easy").verdicts(host)
        labyrinth = labyrinth_with_id(*MapsRequest(seed=seed, shape=shape, length="long").ids())
        tables = [self.players] if self.players else WITHOUT_SHADES
        forecasts = [simulate(labyrinth, "rank", players) for players in tables]
        return ShortKit(seed, shape, maze, forecasts)


REQUEST = KitRequest
