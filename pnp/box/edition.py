"""What a boxed edition is made of, whichever game it holds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pnp.common.words import Wording, Words
from pnp.press.drawing.art import Art, Raster
from pnp.press.ink import Ink
from pnp.press.packaging.pieces import HomePrinter, Pieces
from pnp.press.pages import Page
from pnp.press.paper import Box
from pnp.press.type.blocks import Block

PLAIN_PAPER, STOCK = Words("Plain paper"), Words("Card stock")
HEAVY_PAPER = Words("Heavy paper")


@dataclass(frozen=True)
class Look:
    """What the outside of a game's box shows and says."""

    title: str
    subtitle: Wording
    credit: Wording
    # Functions that draw the front's picture and the back's emblem, to fill a given rectangle.
    scene: Callable[[Box, Ink], Art]
    emblem: Callable[[Box, Ink], Art]
    # What a screen reader says in place of the front's picture.
    picture_words: Wording
    # Draws an ornamental band of a given width and color.
    band: Callable[[float, str], Block]
    ground: str
    lettering: str
    description: Wording
    # The number of players, their age, and the playing time.
    facts: Sequence[Wording]
    contents: Wording
    # The user's own line and picture.
    edition: str = ""
    picture: Raster | None = None


class Part(NamedTuple):
    """One part of a boxed edition, such as its deck, with functions that draw its pages."""

    title: Wording
    pieces: int
    stock: Wording
    sheets: Callable[[], Iterable[Page]]
    # Draws a print shop's pages, each under the ending of its file's name.
    faces: Callable[[], Mapping[str, Page]]
    # Its cards or tiles. They come as pairs of pages, if the printer prints both sides.
    two_sided: Pieces | None = None
    # Whether its pieces are cut out to play with, unlike a box or a page of answers.
    is_played_with: bool = False
    # Whether it has a box or a holder to fold up.
    has_packaging: bool = False
    # Whether it is an ordinary deck of cards, which many people own.
    is_deck: bool = False


class Printed(NamedTuple):
    """A part, with the numbers of its pages in the whole edition."""

    part: Part
    pages: range


def part_from_pieces(title: Wording, pieces: Pieces, printer: HomePrinter) -> Part:
    """The part of an edition that consists of these two-sided cards or tiles."""
    stock = STOCK if printer.duplex else HEAVY_PAPER
    sheets = partial(pieces.sheets, printer)
    return Part(title, len(pieces.named), stock, sheets, pieces.faces, pieces, is_played_with=True)
