"""What the games hand to the writers: pages of art, and the facts about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.press.drawing.art import Art
from pnp.press.paper import Size

# How a PDF asks to be printed, in the PDF standard's own words.
Sides = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]


class Bookmark(NamedTuple):
    title: str
    level: int = 0


@dataclass(frozen=True)
class Page:
    size: Size
    art: Art
    bookmarks: tuple[Bookmark, ...] = ()
    # A page with a name is a file of its own, in any format, and lends the file its name.
    name: str = ""


@dataclass(frozen=True)
class Document:
    """The pages may be made as they are asked for, so a document is written only once."""

    title: str
    credit: str
    pages: Iterable[Page]
    file_stem: str
    sides: Sides = "Simplex"
