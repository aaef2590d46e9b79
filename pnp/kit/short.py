"""The short kit: both games on three sheets, with nothing to cut or glue."""

from dataclasses import dataclass

from pnp.common.names import fingerprinted
from pnp.common.words import Language, Words
from pnp.kit.contents import bookmarked, game_night
from pnp.minocard.art.flat import flat_pages
from pnp.minocard.card import TITLE
from pnp.minocard.verdict import Verdict
from pnp.moon.art.coin_board import coin_board
from pnp.moon.art.rules_sheet import rules_sheet
from pnp.moon.credits import SHORT_TITLE
from pnp.moon.generator.seeds import WINDING
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import TABLES
from pnp.press.ink import Ink
from pnp.press.pages import Document
from pnp.press.paper import Size


@dataclass(frozen=True)
class ShortKit:
    """One easy maze, and one labyrinth with a forecast for each table that the kit serves."""

    seed: str
    shape: str
    maze: Verdict
    forecasts: list[Forecast]


def short_kit_document(kit: ShortKit, paper: Size, ink: Ink, language: Language) -> Document:
    press, first = (paper, ink, language), kit.forecasts[0]
    seatings = [TABLES[forecast.players] for forecast in kit.forecasts]
    parts = {
        Words("{game}: a match", game=TITLE): flat_pages([kit.maze], *press),
        Words("{game}: board", game=SHORT_TITLE): [coin_board(kit.forecasts, *press)],
        Words("{game}: rules", game=SHORT_TITLE): [rules_sheet(first.labyrinth, seatings, *press)],
    }
    pages = [
        page for title, drawn in parts.items() for page in bookmarked(language.say(title), drawn)
    ]
    names = [
        fingerprinted(kit.seed, kit.seed),
        "short",
        "" if kit.shape == WINDING else kit.shape,
        f"for-{first.players}" if len(seatings) == 1 else "",
    ]
    return game_night(pages, names, language)
