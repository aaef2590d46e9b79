"""Simulated labyrinths as a document of maps or boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.common.names import of_several
from pnp.moon.art.board import board_pages
from pnp.moon.art.map_page import map_page
from pnp.moon.credits import DESIGNER, TITLE
from pnp.moon.report import file_name
from pnp.moon.simulation.forecast import Forecast
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page
from pnp.press.paper import Size


@dataclass(frozen=True)
class Plan:
    """How the labyrinths are to be printed."""

    paper: Size
    ink: Ink
    copies: int = 1
    board: bool = False
    tiled: bool = False


def labyrinth_document(forecasts: Sequence[Forecast], plan: Plan) -> Document:
    kind = "board" if plan.board else "map"
    stem = [
        f"moon-{kind}-{of_several([file_name(each.labyrinth) for each in forecasts])}",
        "-2x2" if plan.tiled else "",
        f"-by-{forecasts[0].match}" if forecasts[0].match != "card" else "",
    ]
    pages = partial(_pages, forecasts, plan)
    return Document(f"{TITLE}: {kind}", DESIGNER, pages, "".join(stem))


def _pages(forecasts: Sequence[Forecast], plan: Plan) -> Iterator[Page]:
    paper, ink = plan.paper, plan.ink
    for forecast in forecasts:
        if plan.board:
            yield from list(board_pages(forecast, plan.tiled, paper, ink)) * plan.copies
        else:
            yield from [map_page(forecast, paper, ink)] * plan.copies
