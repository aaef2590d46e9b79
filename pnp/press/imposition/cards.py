"""What all layouts of two-sided cards share, and single faces for a print shop."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition.marks import MARK_REACH_MM
from pnp.press.ink import GRAY, Ink
from pnp.press.pages import Page
from pnp.press.paper import MM_PER_INCH, PRINTER_MARGIN_MM, Size

BLEED_MM = MM_PER_INCH / 8


class TwoSided(NamedTuple):
    """A card's front and back, each upright as a player sees it on turning the card sideways."""

    front: Art
    back: Art


def edge_pen(ink: Ink) -> Pen:
    """The pen for a card's outline, which scissors follow."""
    return Pen(ink.line(GRAY), cap="butt")


def how_many_fit(card_mm: float, paper_mm: float) -> int:
    """How many touching cards fit in a row, leaving room for cut marks and margins."""
    return int((paper_mm - 2 * (PRINTER_MARGIN_MM + MARK_REACH_MM)) / card_mm)


def by_sheet(cards: Iterable[TwoSided], loads: Iterable[int]) -> Iterator[list[TwoSided]]:
    """The cards split into a list for each sheet. `loads` says how many each sheet takes."""
    waiting = iter(cards)
    return (list(islice(waiting, load)) for load in loads)


def with_bleed(face: Art, size: Size) -> Page:
    """A page for a print shop: the face, with 1/8 in more on every side to be trimmed off."""
    sheet = Size(size.width + 2 * BLEED_MM, size.height + 2 * BLEED_MM)
    return Page(sheet, art.group(face, at=(BLEED_MM, BLEED_MM)), bleed=BLEED_MM)
