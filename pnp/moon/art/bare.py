"""The labyrinth alone, as a picture for someone's own rulebook."""

from pnp.common.words import Language
from pnp.moon.art.scenery import Scenery
from pnp.moon.labyrinth import Labyrinth
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size

CELL = Size(16, 21)
RIM_MM = 4
# Room around the rim for the round ends of the walls beside a door.
EDGE_MM = 0.7


def bare_page(labyrinth: Labyrinth, ink: Ink, language: Language) -> Page:
    """A page that is just as large as the labyrinth, and has nothing else on it."""
    border = RIM_MM + EDGE_MM
    size = Size(
        labyrinth.columns * CELL.width + 2 * border, labyrinth.rows * CELL.height + 2 * border
    )
    scenery = Scenery(labyrinth, CELL, RIM_MM, ink, language)
    return Page(size, art.group(scenery.whole(), at=(border, border)))
