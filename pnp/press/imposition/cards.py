"""Two-sided cards as the sheet layouts see them, and as single faces for a print shop."""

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
    """Both faces upright, as a player sees them on turning the card like a page."""

    front: Art
    back: Art


def edge_pen(ink: Ink) -> Pen:
    """The line that scissors follow."""
    return Pen(ink.line(GRAY), cap="butt")


def how_many_fit(card_mm: float, paper_mm: float) -> int:
    """Cards touch each other, with cut marks at both ends of the row."""
    return int((paper_mm - 2 * (PRINTER_MARGIN_MM + MARK_REACH_MM)) / card_mm)


def by_sheet(cards: Iterable[TwoSided], loads: Iterable[int]) -> Iterator[list[TwoSided]]:
    waiting = iter(cards)
    return (list(islice(waiting, load)) for load in loads)


def with_bleed(face: Art, size: Size) -> Page:
    sheet = Size(size.width + 2 * BLEED_MM, size.height + 2 * BLEED_MM)
    return Page(sheet, art.group(face, at=(BLEED_MM, BLEED_MM)), bleed=BLEED_MM)
