"""Simulated labyrinths as a document of maps or boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.common.errors import PnpError, check_run_size, choose
from pnp.common.files import fingerprinted
from pnp.moon.art.board import board_pages
from pnp.moon.art.map_page import map_page
from pnp.moon.credits import DESIGNER, TITLE
from pnp.moon.simulation.forecast import Forecast
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page
from pnp.press.paper import Size

TILINGS = ("1x1", "2x2")


@dataclass(frozen=True)
class Printing:
    """How the labyrinths are to be printed."""

    paper: Size
    ink: Ink
    copies: int = 1
    board: bool = False
    tiles: str = "1x1"

    @property
    def tiled(self) -> bool:
        return choose("tiling", self.tiles, TILINGS) == "2x2"

    def check(self, maps: int) -> None:
        check_run_size("maps", maps, self.copies)
        if self.tiled and not self.board:
            raise PnpError("Only a board can be tiled. Add --board.")


def labyrinth_document(forecasts: Sequence[Forecast], printing: Printing) -> Document:
    printing.check(len(forecasts))
    first = forecasts[0].labyrinth
    kind = "board" if printing.board else "map"
    stem = [
        f"moon-{kind}-{first.id or fingerprinted(first.name, str(first.grid))}",
        f"-and-{len(forecasts) - 1}-more" if len(forecasts) > 1 else "",
        "-2x2" if printing.tiled else "",
        f"-by-{forecasts[0].match}" if forecasts[0].match != "card" else "",
    ]
    return Document(f"{TITLE}: {kind}", DESIGNER, _pages(forecasts, printing), "".join(stem))


def _pages(forecasts: Sequence[Forecast], printing: Printing) -> Iterator[Page]:
    paper, ink = printing.paper, printing.ink
    for forecast in forecasts:
        if printing.board:
            yield from list(board_pages(forecast, printing.tiled, paper, ink)) * printing.copies
        else:
            yield from [map_page(forecast, paper, ink)] * printing.copies
