"""Our own books: a language's Markdown file, set in a game's theme with its figures."""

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

# What `![caption](figure:name)` draws, to a given width.
Illustration = Callable[[float, Ink, Language], Block]

# A language that runs longer than English gets smaller type, throughout the book.
TYPE_SCALES = (1, 0.96, 0.92, 0.88, 0.84, 0.8)
_PAGE_REFERENCE = re.compile(r"(\d+)<!-- page of (figure:[\w-]+) -->")


@dataclass(frozen=True)
class Rulebook:
    # Of its Markdown file, in each language's folder.
    name: str
    title: str
    credit: Wording
    theme: Theme
    figures: Mapping[str, Illustration]

    def book(self, paper: Size, ink: Ink, language: Language) -> Book:
        return our_book(language.book(self.name), self.theme, self.figures, paper, ink, language)

    def document(self, paper: Size, ink: Ink, language: Language, as_booklet: bool) -> Document:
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
    """In the largest type in which no page runs over, and with its page references true."""
    drawings = {name: _drawing(figure, language) for name, figure in figures.items()}
    theme = replace(theme, figures=drawings, language=language)
    as_written = _PAGE_REFERENCE.sub(r"\1", text)
    book = _in_largest_type(as_written, theme, paper, ink)
    corrected = _PAGE_REFERENCE.sub(lambda found: str(book.page_numbers[found[2]]), text)
    return book if corrected == as_written else _in_largest_type(corrected, theme, paper, ink)


def _in_largest_type(text: str, theme: Theme, paper: Size, ink: Ink) -> Book:
    """If even the smallest type runs over, the book grows."""
    manuscript = read_markdown(text)
    *larger, smallest = (replace(theme, type_scale=scale) for scale in TYPE_SCALES)
    for each in larger:
        with suppress(RunsOverError):
            return Book(manuscript, each, paper, ink, must_fit=True)
    return Book(manuscript, smallest, paper, ink)


def _drawing(figure: Illustration, language: Language) -> Drawing:
    """It is drawn once, however often the book is set."""
    return cache(lambda width, ink: figure(width, ink, language))
