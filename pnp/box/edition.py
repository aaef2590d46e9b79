"""What a boxed edition is made of, whichever game it holds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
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
    # Each draws a picture that fills a box.
    scene: Callable[[Box, Ink], Art]
    emblem: Callable[[Box, Ink], Art]
    # An ornament of some width and color, which hangs from its origin.
    band: Callable[[float, str], Block]
    ground: str
    lettering: str
    pitch: Wording
    # The players, the age and the time.
    facts: Sequence[Wording]
    contents: Wording
    # The user's own line and picture.
    edition: str = ""
    picture: Raster | None = None


class Part(NamedTuple):
    title: Wording
    pieces: int
    stock: Wording
    sheets: Callable[[], Iterable[Page]]
    # For a shop: each page, by the end of its file's name.
    faces: Callable[[], Mapping[str, Page]]
    # Its sheets come in pairs, if the printer prints both sides.
    is_two_sided: bool = False


def part_of(title: Wording, pieces: Pieces, printer: HomePrinter) -> Part:
    stock = STOCK if printer.duplex else HEAVY_PAPER
    return Part(title, len(pieces.named), stock, lambda: pieces.sheets(printer), pieces.faces, True)
