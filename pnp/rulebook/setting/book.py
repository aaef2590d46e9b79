"""Assembles a book: its cover, its numbered pages, and the order to print them in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from pnp.common.errors import PnpError
from pnp.common.words import Term, Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.tags import Role, Tag
from pnp.press.imposition import booklet
from pnp.press.ink import GRAY, Ink
from pnp.press.pages import Bookmark, Document, Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.lettering import CENTER, LEFT, RIGHT, Span, Style, label, set_line
from pnp.rulebook.manuscript import Divider, Manuscript, Paragraph, Part, Run
from pnp.rulebook.reading.pictures import Bitmap
from pnp.rulebook.setting.contents import contents_slices
from pnp.rulebook.setting.cover import cover_slices
from pnp.rulebook.setting.illustrations import Illustrator
from pnp.rulebook.setting.paging import paginate
from pnp.rulebook.setting.slices import Slice, height_of, stacked
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.setting.typesetter import Typesetter
from pnp.rulebook.theme import PAGE, Theme, large_scale
from pnp.rulebook.warning_log import WarningLog

PAGE_NUMBER = Style(fonts.LABEL, 7.5)
# The type size of a booklet's advice on printing, and its height above the sheet's foot.
ADVICE_PT, ADVICE_RISE_MM = 6.2, 7.2
NOTES_PITCH_MM = 8


class RunsOverError(Exception):
    """Raised when one page of a built-in book needs a second page, so smaller type is tried."""


class Book:
    """A manuscript that is typeset into pages, each half a sheet, or in large print a whole one."""

    def __init__(
        self,
        manuscript: Manuscript,
        theme: Theme,
        paper: Size,
        ink: Ink,
        load_picture: Callable[[str], Bitmap] | None = None,
        warning_log: WarningLog | None = None,
        *,
        must_fit: bool = False,
    ) -> None:
        self.size = paper if theme.is_large else booklet.half_of(paper)
        self._theme = theme
        self._styles = Styles(theme, ink.for_large_print if theme.is_large else ink)
        illustrator = Illustrator(self._styles, load_picture, warning_log or WarningLog())
        self._typesetter = setter = Typesetter(self._styles, illustrator)
        has_cover = manuscript.title or manuscript.cover
        self._cover = [cover_slices(manuscript, setter)] if has_cover else []
        self._inside: list[list[Slice]] = []
        if theme.is_ours:
            self._add_pages(manuscript.body, must_fit)
        else:
            notes = {n: setter.footnote(n, parts) for n, parts in manuscript.notes.items()}
            slices = setter.slices(manuscript.body, theme.block.width)
            self._inside = paginate(slices, theme.block.height, notes)
        if manuscript.has_contents:
            contents = contents_slices(
                manuscript, self._styles, lambda anchor: self.page_numbers[anchor]
            )
            self._inside[:0] = paginate(contents, self._theme.block.height, {})
        self._back = [self._inside.pop()] if theme.is_ours else []
        if not self._cover + self._inside:
            raise PnpError(Words("There is nothing in it to print."))

    def as_booklet(self, document: Document) -> Document:
        """A copy of the document with two pages on each side of a sheet, in order for folding."""
        stem = f"{document.file_stem}-booklet"
        return replace(
            document, pages=self._booklet_sides, file_stem=stem, sides="DuplexFlipShortEdge"
        )

    def pages(self, first_on_left: bool = False) -> Iterator[Page]:
        """The book's pages in reading order, with bookmarks that nest as the headings do."""
        all_pages = self._cover + self._inside + self._back
        open_levels: list[int] = []
        for index, slices in enumerate(all_pages):
            bookmarks = []
            for title, level in (piece.bookmark for piece in slices if piece.bookmark):
                open_levels = [*(each for each in open_levels if each < level), level]
                bookmarks.append(Bookmark(title, len(open_levels) - 1))
            yield replace(self._page(all_pages, index, first_on_left), bookmarks=tuple(bookmarks))

    @cached_property
    def page_numbers(self) -> dict[str, int]:
        """The page number of each heading and each built-in figure, by its anchor."""
        all_pages = enumerate(self._cover + self._inside, 1)
        return {piece.anchor: number for number, slices in all_pages for piece in slices}

    def _add_pages(self, body: list[Part], must_fit: bool) -> None:
        """Add the pages of a built-in book, in which each divider starts a new page.

        With `must_fit`, it raises RunsOverError if the text between two dividers needs more than a
        page. Only a run of figures is meant to fill several.
        """
        block = self._theme.block
        for is_divider, group in groupby(body, lambda part: part == Divider()):
            if is_divider:
                continue
            parts = list(group)
            pages = paginate(self._typesetter.slices(parts, block.width), block.height, {})
            has_words = any(isinstance(part, Paragraph) for part in parts)
            if must_fit and has_words and len(pages) > 1:
                raise RunsOverError
            begins_on_right = len(self._cover + self._inside) % 2 == 0
            if begins_on_right and any(piece.anchor in self._theme.overleaf for piece in pages[0]):
                self._inside.append(self._page_for_notes())
            self._inside += pages

    def _booklet_sides(self) -> Iterator[Page]:
        """The sides of a booklet's sheets, two pages each, padded to a multiple of four pages."""
        spare = booklet.padding(len(self._cover + self._inside + self._back))
        padding = [self._page_for_notes() if self._theme.is_ours else []] * spare
        all_pages = self._cover + self._inside + padding + self._back
        for number, pair in enumerate(booklet.saddle_order(len(all_pages))):
            side = booklet.spread([booklet.read_at(i, self._page(all_pages, i)) for i in pair])
            if number == 0 and self._theme.is_ours:
                at = self.size.width / 2, self.size.height - ADVICE_RISE_MM
                words = self._theme.language.say(booklet.ADVICE)
                advice = label(words, at, PAGE_NUMBER._replace(size_pt=ADVICE_PT), CENTER)
                side = replace(side, art=art.group(side.art, art.Group((advice,), reading_order=0)))
            yield side

    def _page(self, all_pages: list[list[Slice]], index: int, first_on_left: bool = False) -> Page:
        """Draw the page at this index, with its number, scaled to the paper."""
        if self._theme.is_large:
            scale, above = large_scale(self.size), 0.0
        else:
            scale = min(self.size.width / PAGE.width, self.size.height / PAGE.height)
            above = (self.size.height - scale * PAGE.height) / 2
        left = (self.size.width - scale * self._theme.block.width) / 2
        top = above + scale * self._theme.top_margin
        on_right = bool(index % 2) == first_on_left
        is_numbered = all_pages[index] and index >= len(self._cover)
        page_number = self._page_number(index + 1, on_right) if is_numbered else None
        return Page(
            self.size,
            art.group(
                stacked(all_pages[index]), art.decoration(page_number), at=(left, top), scale=scale
            ),
            has_answers=any(piece.anchor in self._theme.answers for piece in all_pages[index]),
        )

    def _page_number(self, number: int, on_right: bool) -> Art:
        """Draw the page number, and any running title, at the page's outer lower corner."""
        line = [Span(str(number), PAGE_NUMBER.bold._replace(color=self._styles.accent))]
        if title := self._theme.running_title:
            line += [
                Span("     ", PAGE_NUMBER),
                Span(title, self._styles.display(PAGE_NUMBER.size_pt)),
            ]
        y = self._theme.block.height + self._theme.folio_drop
        if on_right:
            return set_line(line[::-1], (self._theme.block.width, y), RIGHT)
        return set_line(line, (0, y), LEFT)

    def _page_for_notes(self) -> list[Slice]:
        """The slices of a ruled page headed "Notes", which pads a built-in book."""
        pen = Pen(self._styles.ink.line(GRAY), dash=(0.01, 1.2))
        ends = (0, NOTES_PITCH_MM), (self._theme.block.width, NOTES_PITCH_MM)
        rule = Slice(NOTES_PITCH_MM, lambda: art.line(*ends, pen=pen))
        title = self._theme.language.say(Term("a page to write on", "Notes"))
        heading = self._typesetter.centered(
            [Run(title)], self._styles.heading(2), 0, Tag(Role.HEADING, 2)
        )
        return heading + [rule] * int((self._theme.block.height - height_of(heading)) / rule.height)
