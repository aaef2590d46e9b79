"""Typesets our own books, each from a language's Markdown file, in a game's theme."""

import re
from collections.abc import Callable, Mapping, Sequence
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
# The line of a book's text at which a new page starts.
NEW_PAGE = "\n---\n"
_FIGURE = re.compile(r"^!\[(.*)\]\(figure:([\w-]+)\)$", re.MULTILINE)


@dataclass(frozen=True)
class Rulebook:
    """One game's built-in rulebook: where its text is, how it looks, and its figures."""

    # The name of its Markdown file in each language's folder, without the .md.
    name: str
    title: str
    credit: Wording
    theme: Theme
    figures: Mapping[str, Illustration]
    # The figures that large print draws otherwise, each in parts that stand one below another.
    large_figures: Mapping[str, Sequence[Illustration]]

    def book(self, paper: Size, ink: Ink, language: Language) -> Book:
        """The rulebook in this language, typeset for this paper and ink."""
        return our_book(language.book(self.name), self.theme, self.figures, paper, ink, language)

    def large_book(self, paper: Size, ink: Ink, language: Language) -> Book:
        """The rulebook in large print. Its sections run on, and its figures are doubled."""
        figures = dict(self.figures)

        def in_parts(figure: re.Match[str]) -> str:
            """The Markdown for each part of a figure. The caption goes under the last."""
            caption, name = figure.groups()
            parts = self.large_figures.get(name, [self.figures[name]])
            names = [name, *(f"{name}-part-{n}" for n in range(2, len(parts) + 1))]
            figures.update(zip(names, parts, strict=True))
            above = "".join(f"![](figure:{each})\n\n" for each in names[:-1])
            return f"{above}![{caption}](figure:{names[-1]})"

        text = _run_on(_FIGURE.sub(in_parts, language.book(self.name)))
        return our_book(text, self.theme.in_large_print(paper), figures, paper, ink, language)

    def document(
        self, paper: Size, ink: Ink, language: Language, as_booklet: bool, is_large: bool
    ) -> Document:
        """The rulebook as a document to write, in reading order or as a booklet to fold."""
        title = Words("{game}: rules", game=self.title)
        book = (self.large_book if is_large else self.book)(paper, ink, language)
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
    tried: list[str] = []
    corrected = PAGE_REFERENCE.sub(r"\1", text)
    while corrected not in tried:  # A corrected number may be wider, and so move a figure again.
        tried.append(corrected)
        book = _in_largest_type(corrected, theme, paper, ink)
        corrected = _with_page_numbers(text, book)
    return book


def _run_on(text: str) -> str:
    """The text without its page breaks, but for those before a chapter that a reference leads to.

    A reference gives the page of a figure, and such a chapter must not begin on the page before.
    """
    targets = [f"({target})" for _, target in PAGE_REFERENCE.findall(text)]

    def keeps_break(page: str) -> bool:
        return page.lstrip().startswith("## ") and any(target in page for target in targets)

    return "".join(NEW_PAGE * keeps_break(page) + page for page in text.split(NEW_PAGE))


def _with_page_numbers(text: str, book: Book) -> str:
    """The text, with each page reference as the number that its figure's page has in this book."""
    return PAGE_REFERENCE.sub(lambda found: str(book.page_numbers[found[2]]), text)


def _in_largest_type(text: str, theme: Theme, paper: Size, ink: Ink) -> Book:
    """Typeset the text in the largest type that fits. If none fits, the book gains pages.

    Large print has only one size of type.
    """
    manuscript = read_markdown(text)
    if theme.is_large:
        return Book(manuscript, theme, paper, ink)
    *larger, smallest = (replace(theme, type_scale=scale) for scale in TYPE_SCALES)
    for each in larger:
        with suppress(RunsOverError):
            return Book(manuscript, each, paper, ink, must_fit=True)
    return Book(manuscript, smallest, paper, ink)


def _drawing(figure: Illustration, language: Language) -> Drawing:
    """The figure in this language, cached so that trying several type sizes draws it only once."""
    return cache(lambda width, ink: figure(width, ink, language))
