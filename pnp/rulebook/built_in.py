"""Typesets our own books, each from a language's Markdown file, in a game's theme."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from pnp.common.words import Language, Wording, Words
from pnp.press.ink import Ink
from pnp.press.pages import Document, our_document
from pnp.press.paper import Size
from pnp.press.type.blocks import Block
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.setting.book import Book, RunsOverError
from pnp.rulebook.theme import Drawing, Theme

# A function that draws the figure for `![caption](figure:name)`, to a given width.
Illustration = Callable[[float, Ink, Language], Block]

# A language that runs longer than English gets smaller type, throughout the book.
TYPE_SCALES = (1, 0.96, 0.92, 0.88, 0.84, 0.8)
# A page's number in a book's text, with the figure whose page is meant.
PAGE_REFERENCE = re.compile(r"(\d+)<!-- page of (figure:[\w-]+) -->")


@dataclass(frozen=True)
class Rulebook:
    """One game's built-in rulebook: where its text is, how it looks, and its figures."""

    # The name of its Markdown file in each language's folder, without the .md.
    name: str
    title: str
    credit: Wording
    theme: Theme
    figures: Mapping[str, Illustration]

    def book(self, paper: Size, ink: Ink, language: Language) -> Book:
        """The rulebook in this language, typeset for this paper and ink."""
        return our_book(language.book(self.name), self.theme, self.figures, paper, ink, language)

    def document(self, paper: Size, ink: Ink, language: Language, as_booklet: bool) -> Document:
        """The rulebook as a document to write, in reading order or as a booklet to fold."""
        title = Words("{game}: rules", game=self.title)
        book = self.book(paper, ink, language)
        stem = f"{self.name}-rules"
        document = our_document(title, self.credit, book.pages, language, file_stem=stem)
        return book.as_booklet(document) if as_booklet else document


def our_book(
    text: str,
    theme: Theme,
    figures: Mapping[str, Illustration],
    paper: Size,
    ink: Ink,
    language: Language,
) -> Book:
    """Typeset one of our Markdown books, in the largest type in which no page runs over.

    Each page reference in the text is corrected to the page on which its figure falls.
    """
    drawings = {name: _drawing(figure, language) for name, figure in figures.items()}
    theme = replace(theme, figures=drawings, language=language)
    as_written = PAGE_REFERENCE.sub(r"\1", text)
    book = _in_largest_type(as_written, theme, paper, ink)
    corrected = PAGE_REFERENCE.sub(lambda found: str(book.page_numbers[found[2]]), text)
    return book if corrected == as_written else _in_largest_type(corrected, theme, paper, ink)


def _in_largest_type(text: str, theme: Theme, paper: Size, ink: Ink) -> Book:
    """Typeset the text in the largest type that fits. If none fits, the book gains pages."""
    manuscript = read_markdown(text)
    *larger, smallest = (replace(theme, type_scale=scale) for scale in TYPE_SCALES)
    for each in larger:
        with suppress(RunsOverError):
            return Book(manuscript, each, paper, ink, must_fit=True)
    return Book(manuscript, smallest, paper, ink)


def _drawing(figure: Illustration, language: Language) -> Drawing:
    """The figure in this language, cached so that trying several type sizes draws it only once."""
    return cache(lambda width, ink: figure(width, ink, language))
