"""Turns a user's own Markdown or plain text file into a book."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from pnp.common.errors import concerning, line_numbered, located
from pnp.common.names import fingerprinted, slug
from pnp.common.textfile import Source, read_typed
from pnp.common.words import Setting, Wording, Words, quoted, sentences
from pnp.press.ink import Ink, color_named
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.press.type.extra_fonts import FontFinder
from pnp.rulebook import LIMIT_MB
from pnp.rulebook.colors import warn_of_lost_colors
from pnp.rulebook.coverage import coverage_of
from pnp.rulebook.dialects.markdown import read_any_markdown
from pnp.rulebook.manuscript import Manuscript, plain_text
from pnp.rulebook.reading.pictures import PictureFinder, Pictures
from pnp.rulebook.reading.plain import read_plain
from pnp.rulebook.reading.typography import cleaned, curl_quotes, language_of
from pnp.rulebook.reading.wrapping import LineBreaks
from pnp.rulebook.setting.book import Book
from pnp.rulebook.theme import PLAIN_COLOR, plain_theme
from pnp.rulebook.warning_log import WarningLog


class OwnBook(NamedTuple):
    """The book that was made from a user's text, and what to tell the user about it."""

    document: Document
    warnings: list[Wording]
    # The names of the system's fonts that it needed.
    installed_fonts: list[str]


@dataclass(frozen=True)
class OwnText:
    """A user's file, with options for reading it and functions to find its pictures and fonts."""

    source: Source
    encoding: str | None
    line_breaks: str
    fonts: Sequence[Source]
    find_picture: PictureFinder
    find_fonts: FontFinder

    def book(self, paper: Size, ink: Ink, as_booklet: bool, is_large: bool) -> OwnBook:
        """Read the file and typeset it. It raises a PnpError if it cannot be printed at all."""
        name, warning_log = self.source.name, WarningLog()
        path = PurePath(name)
        typed, doubt = read_typed(self.source, LIMIT_MB, self.encoding)
        text = cleaned(typed)
        with concerning(file=name):
            manuscript = read_manuscript(
                text, path.suffix, warning_log, LineBreaks(self.line_breaks)
            )
            if ink.is_mono:
                warn_of_lost_colors(manuscript, text, warning_log)
            coverage = coverage_of(
                manuscript.texts(), text, self.fonts, self.find_fonts, manuscript.language
            )
            theme = plain_theme(_color(manuscript, warning_log), coverage.own_fonts)
            theme = theme.in_large_print(paper) if is_large else theme
            book = Book(
                manuscript, theme, paper, ink, Pictures(self.find_picture, ink).load, warning_log
            )
        title = plain_text(manuscript.title) or path.stem.encode(errors="replace").decode()
        credit = manuscript.author or " ".join(map(plain_text, manuscript.below_title))
        stem = f"rules-{slug(path.stem) or fingerprinted('', path.stem)}"
        document = Document(title, credit, book.pages, stem, language=manuscript.language)
        warnings = [
            located(words, name, line_numbered(line))
            for line, words in warning_log.one_of_each_kind()
        ]
        if doubt:
            advice = Words("If that is wrong, set {encoding}.", encoding=Setting("encoding"))
            warnings.insert(0, located(sentences(doubt, advice), name))
        return OwnBook(
            book.as_booklet(document) if as_booklet else document,
            warnings,
            coverage.installed,
        )


def read_manuscript(
    text: str, ending: str, warning_log: WarningLog, line_breaks: LineBreaks = LineBreaks.AUTO
) -> Manuscript:
    """Parse a user's text as Markdown or as plain text, and curl its quotes if it is English.

    The file's ending chooses the format. With an unknown ending, a # heading means Markdown.
    """
    has_headings = bool(re.search(r"^#{1,6} \S", text, re.MULTILINE))
    ending = ending.lower()
    if ending in (".md", ".markdown") or (ending != ".txt" and has_headings):
        manuscript = read_any_markdown(text, warning_log, line_breaks)
    else:
        manuscript = read_plain(text, line_breaks)
    manuscript.language = language_of(manuscript)
    if manuscript.language.lower().partition("-")[0] == "en":
        for phrase in manuscript.phrases():
            curl_quotes(phrase)
    return manuscript


def _color(manuscript: Manuscript, warning_log: WarningLog) -> str:
    """The color that the front matter asks for, or else the default. A bad one gets a warning."""
    color = color_named(manuscript.color or PLAIN_COLOR)
    if not color:
        warning = Words(
            "The front matter's {color} is not a color. Give a name, or one like #a03020."
        )
        warning_log.warn(1, warning.filled(color=quoted(manuscript.color)))
    return color or PLAIN_COLOR
