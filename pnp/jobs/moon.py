"""Labyrinths: generated or loaded, simulated, and drawn as maps or boards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self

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
    save_option,
    seed_option,
)
from pnp.jobs.result import Result
from pnp.moon.generator.seeds import LENGTHS, SHAPES, WINDING, generate_ids, settle
from pnp.moon.layouts import format_labyrinth, load_labyrinth
from pnp.moon.report import file_name, map_json, summary, title
from pnp.moon.rules import MATCHES
from pnp.moon.simulation.forecast import Forecast, simulate, simulate_ids

if TYPE_CHECKING:
    from pnp.press.pages import Document

LABYRINTH = File(layoutfile.LIMIT_MB, "ID|FILE", names=tuple)

SHAPE_TIP = "This seed gives halls. For several routes to each exit, add --shape winding."


def shape_option() -> Any:
    about = (
        "Winding has several routes to each exit. The others have no blanks, scattered blanks, or "
        "chambers and corridors. Default: winding, but halls for a seed of your own."
    )
    return option(Choice(SHAPES), None, about)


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
    shape: str | None = shape_option()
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
        warnings = _remarks(forecasts, lambda forecast: forecast.warnings)
        notes = _remarks(forecasts, lambda forecast: forecast.notes)
        first = forecasts[0].labyrinth
        saved = Source(f"moon-{file_name(first)}.toml", format_labyrinth(first).encode())
        return Result(
            request,
            {"seed": request.seed, "shape": request.shape, "maps": list(map(map_json, forecasts))}
            | {"warnings": warnings, "notes": notes},
            abridged(list(map(summary, forecasts)), "more map"),
            warnings,
            [self.advice()],
            self.documents(forecasts),
            saved if len(forecasts) == 1 else None,
            notes=notes + shape_tips(self.shape, request.shape),
        )

    def settled(self) -> Self:
        if self.layout:
            return self
        seed, shape = settle(self.seed, self.shape)
        return replace(self, seed=seed, shape=shape)

    def for_preview(self, pages: int) -> Self:
        return replace(self, maps=min(self.maps, pages + 1))

    def ids(self) -> list[str]:
        return generate_ids(*settle(self.seed, self.shape), self.length, self.maps)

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


def shape_tips(asked: str | None, given: str | None) -> list[str]:
    return [SHAPE_TIP] if asked is None and given not in (None, WINDING) else []


def _remarks(forecasts: Sequence[Forecast], kind: Callable[[Forecast], list[str]]) -> list[str]:
    """Among several labyrinths, each remark names its own."""
    return [
        f"{title(forecast.labyrinth)}: {remark}" if len(forecasts) > 1 else remark
        for forecast in forecasts
        for remark in kind(forecast)
    ]


REQUEST = MapsRequest
