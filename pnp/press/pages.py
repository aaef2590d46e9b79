"""Pages and documents, which the games make and the writers turn into files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pnp.common.words import Language, Wording, Words
from pnp.press.drawing.art import Art
from pnp.press.paper import Size

# Whether a PDF asks to be printed on one side or both, in the PDF standard's own words.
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
    has_answers: bool = False


class Length(NamedTuple):
    """How many pages a job prints, and how many of those hold answers."""

    pages: int
    answers: int = 0
    # Answers take more or less room, so their pages can only be estimated until all are found.
    is_exact: bool = True


def length_of(pages: Iterable[Page]) -> Length:
    """Count these pages, and those that hold answers."""
    marks = [page.has_answers for page in pages]
    return Length(len(marks), sum(marks))


def as_answers(pages: Iterable[Page]) -> list[Page]:
    """These pages, each marked as holding answers."""
    return [replace(page, has_answers=True) for page in pages]


@dataclass(frozen=True)
class Document:
    """The pages of one file, with its title, its name and how it is to be printed.

    `pages` draws them anew for each writer, one at a time, which keeps memory small.
    """

    title: str
    credit: str
    pages: Callable[[], Iterable[Page]]
    file_stem: str
    sides: Sides = "Simplex"
    # Which of several like documents this is, such as "front". It ends the file's name.
    part: str = ""
    # The tag of the text's language, such as "pt-BR", or empty if it is not known.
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
    """A document whose text is pnp's own, with its title and credit put into the language."""
    subject = language.say(Words("Print at 100% (actual size)."))
    said = language.say(title), language.say(credit)
    return Document(*said, pages, file_stem, sides, part, language.tag, subject)
