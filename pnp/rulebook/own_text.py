"""Anyone's rules file as a book."""

import html
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pnp.common.errors import PnpError
from pnp.common.files import fingerprinted, slug
from pnp.common.textfile import read_text
from pnp.press.ink import Ink
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.rulebook.manuscript import plain_text
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.reading.pictures import Pictures
from pnp.rulebook.reading.plain import read_plain
from pnp.rulebook.setting.book import Book
from pnp.rulebook.theme import Theme

LIMIT_MB = 5

_ODD_HYPHEN = re.compile("[\u2010\u2011]")


def own_document(
    path: Path, font_files: Sequence[Path], paper: Size, ink: Ink, as_booklet: bool
) -> tuple[Document, list[Path]]:
    """The book, and every file that went into it."""
    text = _ODD_HYPHEN.sub("-", read_text(path, LIMIT_MB).expandtabs(4))
    theme = Theme(own_fonts=tuple(map(fonts.own_font, font_files)))
    pictures = Pictures(path.parent, ink)
    is_markdown = _is_markdown(path, text)
    try:
        _check_characters(text, is_markdown, (*fonts.FALLBACKS, *theme.own_fonts))
        manuscript = read_markdown(text) if is_markdown else read_plain(text)
        book = Book(manuscript, theme, paper, ink, pictures.load)
    except PnpError as error:
        raise PnpError(f"{path}{',' if str(error).startswith('line') else ':'} {error}") from None
    title = plain_text(manuscript.title) or path.stem.encode(errors="replace").decode()
    credit = " ".join(map(plain_text, manuscript.below_title))
    stem = f"rules-{slug(path.stem) or fingerprinted('', path.stem)}"
    return book.document(title, credit, stem, as_booklet), [path, *font_files, *pictures.loaded]


def _is_markdown(path: Path, text: str) -> bool:
    """The file's ending decides, and where that says nothing, whether the text has headings."""
    suffix = path.suffix.lower()
    has_headings = bool(re.search(r"^#{1,6} \S", text, re.MULTILINE))
    return suffix in (".md", ".markdown") or (suffix != ".txt" and has_headings)


def _check_characters(text: str, is_markdown: bool, choices: Sequence[str]) -> None:
    fine: set[str] = set("\n\t")
    for number, typed in enumerate(text.split("\n"), 1):
        line = html.unescape(typed) if is_markdown else typed
        for character in sorted(set(line) - fine, key=line.index):
            place = f"line {number}: {fonts.describe(character)}"
            if unicodedata.bidirectional(character) in ("R", "AL"):
                raise PnpError(f"{place} reads from right to left, which pnp cannot typeset.")
            if not fonts.font_with(character, choices):
                raise PnpError(
                    f"{place} is not in the fonts. Replace it, or add a font that has it "
                    "with --font FILE.ttf."
                )
            fine.add(character)
