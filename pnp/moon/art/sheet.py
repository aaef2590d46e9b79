"""Gather simulated labyrinths into one document: maps or boards with any aids, or bare pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pnp.common.names import of_several
from pnp.common.words import Language, Verbatim, Words
from pnp.moon.art.aids import aid_pages, aid_sheets
from pnp.moon.art.bare import bare_page
from pnp.moon.art.board import board_pages, board_sheets
from pnp.moon.art.map_page import map_page
from pnp.moon.credits import DESIGNER, TITLE
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.report import file_name, table_in_file_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import DESIGNERS_TABLE, TABLES
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page, our_document
from pnp.press.paper import Size


@dataclass(frozen=True)
class MapPlan:
    """The choices for printing labyrinths: paper, ink, language, copies, and map or board."""

    paper: Size
    ink: Ink
    language: Language
    copies: int = 1
    board: bool = False
    tiled: bool = False
    aids: bool = False

    def has_aids(self, players: int) -> bool:
        """Whether to print player aids: if they were asked for, or there are not four players.

        Only the aids hold all our rules for the other numbers of players.
        """
        return self.aids or players != DESIGNERS_TABLE


def expected_pages(maps: int, players: int, plan: MapPlan) -> int:
    """Count the pages for this many labyrinths and their aids, without drawing them."""
    each = board_sheets(plan.tiled) if plan.board else 1
    aids = aid_sheets(TABLES[players]) if plan.has_aids(players) else 0
    return (maps * each + aids) * plan.copies


def labyrinth_document(forecasts: Sequence[Forecast], plan: MapPlan) -> Document:
    """A document with a map or a board for each labyrinth, followed by any player aids."""
    kind = "board" if plan.board else "map"
    parts = [
        f"moon-{kind}-{of_several([file_name(each.labyrinth) for each in forecasts])}",
        "2x2" if plan.tiled else "",
        f"by-{forecasts[0].match}" if forecasts[0].match != "card" else "",
        table_in_file_name(forecasts[0].players),
    ]
    stem = "-".join(filter(None, parts))
    pages = partial(_pages, forecasts, plan)
    title = (Words("{game}: board") if plan.board else Words("{game}: map")).filled(game=TITLE)
    return our_document(title, Verbatim(DESIGNER), pages, plan.language, file_stem=stem)


def bare_document(labyrinths: Sequence[Labyrinth], ink: Ink, language: Language) -> Document:
    """A document with a picture of each labyrinth alone, each on a page of its own size."""

    def pages() -> Iterator[Page]:
        return (bare_page(labyrinth, ink, language) for labyrinth in labyrinths)

    stem = f"moon-bare-{of_several([file_name(labyrinth) for labyrinth in labyrinths])}"
    title = Words("{game}: map", game=TITLE)
    document = our_document(title, Verbatim(DESIGNER), pages, language, file_stem=stem)
    # The usual subject says to print at 100%, but a picture may be shown at any size.
    return replace(document, subject="")


def _pages(forecasts: Sequence[Forecast], plan: MapPlan) -> Iterator[Page]:
    paper, ink, language = plan.paper, plan.ink, plan.language
    for forecast in forecasts:
        if plan.board:
            yield from list(board_pages(forecast, plan.tiled, paper, ink, language)) * plan.copies
        else:
            yield from [map_page(forecast, paper, ink, language)] * plan.copies
    for players, match in dict.fromkeys((each.players, each.match) for each in forecasts):
        if plan.has_aids(players):
            yield from list(aid_pages(TABLES[players], match, paper, ink, language)) * plan.copies
