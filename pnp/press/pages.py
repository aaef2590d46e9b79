"""What the games hand to the writers: pages of art, and the facts about them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnp.common.words import Language, Wording, Words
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
    # How much a print shop will trim off each edge.
    bleed: float = 0


@dataclass(frozen=True)
class Document:
    """Its pages are drawn anew for each writer, one at a time, which keeps memory small."""

    title: str
    credit: str
    pages: Callable[[], Iterable[Page]]
    file_stem: str
    sides: Sides = "Simplex"
    # Which of several like documents this is, such as "front". It ends the file's name.
    part: str = ""
    # Empty, if it is not known.
    language: str = ""
    subject: str = ""


def our_document(
    title: Wording,
    credit: Wording,
    pages: Callable[[], Iterable[Page]],
    language: Language,
    *,
    file_stem: str,
    sides: Sides = "Simplex",
    part: str = "",
) -> Document:
    """One whose words are ours, and so are in a known language."""
    subject = language.say(Words("Print at 100% (actual size)."))
    said = language.say(title), language.say(credit)
    return Document(*said, pages, file_stem, sides, part, language.tag, subject)
