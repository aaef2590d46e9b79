"""Labyrinths: generated or loaded, simulated, and drawn as maps or boards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Self

from pnp.common import layoutfile
from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import abridged
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, File, Flag
from pnp.jobs.option import option
from pnp.jobs.printing import (
    RUN_SIZE,
    Printing,
    check_run,
    copies_option,
    or_new,
    save_option,
    seed_option,
)
from pnp.jobs.result import Result
from pnp.moon.generator.floorplan import SHAPES
from pnp.moon.generator.seeds import LENGTHS, generate_ids
from pnp.moon.layouts import format_labyrinth, load_labyrinth
from pnp.moon.report import file_name, map_json, summary, title
from pnp.moon.rules import MATCHES
from pnp.moon.simulation.forecast import Forecast, simulate, simulate_ids

if TYPE_CHECKING:
    from pnp.press.pages import Document

LABYRINTH = File(layoutfile.LIMIT_MB, "ID|FILE", names=tuple)


@dataclass(frozen=True, kw_only=True)
class MapsRequest(Printing):
    """Print fair labyrinths for Shoot the Moon, as a map or a board."""

    command = "moon"
    title = "Shoot the Moon labyrinth"
    another = "Another labyrinth"
    examples: ClassVar = {
        "": "a map to lay out in cards",
        "--board --tiles 2x2": "a board on four sheets",
        "--shape ruins --length long": "a longer game",
        "--layout HCHC6HNV --save my.toml": "reprint, and save to edit",
    }

    copies: int = copies_option()
    maps: int = option(RUN_SIZE, 1, "Make this many different labyrinths.")
    seed: str | None = seed_option()
    shape: str = option(
        Choice(SHAPES), "halls", "No blanks; scattered blanks; or chambers and corridors."
    )
    length: str = option(Choice(LENGTHS), "standard", "How far the exits are.", prominent=True)
    layout: tuple[str | Source, ...] = option(
        LABYRINTH,
        (),
        "Print this labyrinth instead: an ID or a layout file.",
        repeats=True,
        excludes=("seed", "maps", "shape", "length"),
    )
    match: str = option(
        Choice(MATCHES), "card", "What a step must match. Rank and suit are quick variants."
    )
    board: bool = option(
        Flag(), False, "A board to play on, with pawns, instead of a map.", prominent=True
    )
    tiles: str = option(Choice(("1x1", "2x2")), "1x1", "The board's sheets.", needs=("board",))
    save: str | None = save_option()

    def check(self) -> None:
        check_run("map", len(self.layout) or self.maps, self.copies, self.save)

    def run(self, host: Host) -> Result:
        request = self.settled()
        key = request.key("seed", "maps", "shape", "length", "layout", "match")
        forecasts = host.recall(key, partial(request.forecasts, host))
        warnings = [
            f"{title(forecast.labyrinth)}: {warning}" if len(forecasts) > 1 else warning
            for forecast in forecasts
            for warning in forecast.warnings
        ]
        first = forecasts[0].labyrinth
        saved = Source(f"moon-{file_name(first)}.toml", format_labyrinth(first).encode())
        return Result(
            request,
            {"seed": request.seed, "maps": list(map(map_json, forecasts)), "warnings": warnings},
            abridged(list(map(summary, forecasts)), "more map"),
            warnings,
            [self.advice()],
            self.documents(forecasts),
            saved if len(forecasts) == 1 else None,
        )

    def settled(self) -> Self:
        return self if self.layout else replace(self, seed=or_new(self.seed))

    def for_preview(self, pages: int) -> Self:
        return replace(self, maps=min(self.maps, pages + 1))

    def ids(self) -> list[str]:
        return generate_ids(or_new(self.seed), self.shape, self.length, self.maps)

    def forecasts(self, host: Host) -> list[Forecast]:
        if not self.layout:
            return simulate_ids(self.ids(), self.match, host.mapper, host.progress)
        with concerning(option="layout"):
            labyrinths = [load_labyrinth(layout) for layout in self.layout]
            return [simulate(labyrinth, self.match) for labyrinth in labyrinths]

    def documents(self, forecasts: Sequence[Forecast]) -> list["Document"]:
        from pnp.moon.art.sheet import Plan, labyrinth_document

        plan = Plan(self.sheet, self.inks, self.copies, self.board, self.tiles == "2x2")
        return [labyrinth_document(forecasts, plan)]


REQUEST = MapsRequest
