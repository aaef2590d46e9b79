"""Anyone's rules file as a book."""

import html
import re
import unicodedata
from collections.abc import Sequence
from pathlib import PurePath

from pnp.common.errors import PnpError, concerning
from pnp.common.names import fingerprinted, slug
from pnp.common.textfile import Source, read_text
from pnp.press.ink import Ink
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.rulebook import LIMIT_MB
from pnp.rulebook.manuscript import plain_text
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.reading.pictures import PictureFinder, Pictures
from pnp.rulebook.reading.plain import read_plain
from pnp.rulebook.setting.book import Book
from pnp.rulebook.theme import Theme

_ODD_HYPHEN = re.compile("[\u2010\u2011]")


def own_document(
    source: Source,
    font_files: Sequence[Source],
    find_picture: PictureFinder,
    paper: Size,
    ink: Ink,
    as_booklet: bool,
) -> Document:
    path = PurePath(source.name)
    text = _ODD_HYPHEN.sub("-", read_text(source, LIMIT_MB).expandtabs(4))
    with concerning(option="font"):
        theme = Theme(own_fonts=tuple(fonts.own_font(font, text) for font in font_files))
    is_markdown = _is_markdown(path, text)
    with concerning(file=source.name):
        _check_characters(text, is_markdown, (*fonts.FALLBACKS, *theme.own_fonts))
        manuscript = read_markdown(text) if is_markdown else read_plain(text)
        book = Book(manuscript, theme, paper, ink, Pictures(find_picture, ink).load)
    title = plain_text(manuscript.title) or path.stem.encode(errors="replace").decode()
    credit = " ".join(map(plain_text, manuscript.below_title))
    stem = f"rules-{slug(path.stem) or fingerprinted('', path.stem)}"
    return book.document(title, credit, stem, as_booklet)


def _is_markdown(path: PurePath, text: str) -> bool:
    """The file's ending decides, and where that says nothing, whether the text has headings."""
    suffix = path.suffix.lower()
    has_headings = bool(re.search(r"^#{1,6} \S", text, re.MULTILINE))
    return suffix in (".md", ".markdown") or (suffix != ".txt" and has_headings)


def _check_characters(text: str, is_markdown: bool, choices: Sequence[str]) -> None:
    fine: set[str] = set("\n\t")
    for number, typed in enumerate(text.split("\n"), 1):
        line = html.unescape(typed) if is_markdown else typed
        for character in sorted(set(line) - fine, key=line.index):
            what, place = fonts.describe(character), f"line {number}"
            if unicodedata.bidirectional(character) in ("R", "AL"):
                raise PnpError(
                    f"{what} reads from right to left, which pnp cannot typeset.", place=place
                )
            if not fonts.font_with(character, choices):
                raise PnpError(
                    f"{what} is not in the fonts. Replace it, or add a font that has it "
                    "with --font FILE.ttf.",
                    place=place,
                )
            fine.add(character)
