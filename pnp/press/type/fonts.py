"""The bundled fonts and a user's own: which one has a character, and how wide it is."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from typing import Any
from unicodedata import name as unicode_name
from zlib import crc32

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from pnp.common.errors import PnpError
from pnp.common.textfile import Source

# A font is known by its file: the stem of a bundled one, or the checksum of a user's.
TITLE = "Cinzel-Bold"
TEXT = "Alegreya-Regular"
TEXT_BOLD = "Alegreya-Bold"
TEXT_ITALIC = "Alegreya-Italic"
TEXT_BOLD_ITALIC = "Alegreya-BoldItalic"
LABEL = "AtkinsonHyperlegible-Regular"
LABEL_BOLD = "AtkinsonHyperlegible-Bold"
CODE = "AtkinsonHyperlegibleMono-Regular"
SUITS = "PnpSuits"

BOLD_OF = {TEXT: TEXT_BOLD, TEXT_ITALIC: TEXT_BOLD_ITALIC, LABEL: LABEL_BOLD}
ITALIC_OF = {TEXT: TEXT_ITALIC, TEXT_BOLD: TEXT_BOLD_ITALIC, TEXT_ITALIC: TEXT}
FALLBACKS = (SUITS, TEXT, LABEL)


_OWN_FONTS: dict[str, bytes] = {}


def font_bytes(font: str) -> bytes:
    return _OWN_FONTS.get(font) or (files("pnp.fonts") / f"{font}.ttf").read_bytes()


def own_font(source: Source, text: str) -> str:
    """Check that a user's font can print its share of the text, and give it a name."""
    font = f"own-{crc32(source.data):08x}"
    _OWN_FONTS[font] = source.data
    try:
        codes = sorted(map(ord, advances(font).keys() & set(text)))
        for first in range(0, len(codes) + 1, 200):
            _face(font).makeSubset([*range(32), *codes[first : first + 200]])
    except Exception:  # A damaged font can trip its parser anywhere.
        raise PnpError(
            f"{source.name} is not a font that can be embedded. Use a .ttf with TrueType outlines."
        ) from None
    return font


@cache
def advances(font: str) -> dict[str, float]:
    """The width, in ems, of each character that the font has."""
    face = _face(font)
    return {
        chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
    }


def font_with(character: str, choices: Sequence[str]) -> str | None:
    return next((font for font in choices if character in advances(font)), None)


def runs(text: str, choices: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the first of the fonts that has its characters."""
    if advances(choices[0]).keys() >= set(text):
        yield choices[0], text
        return
    for font, characters in groupby(text, lambda character: font_with(character, choices)):
        piece = "".join(characters)
        if font is None:
            raise PnpError(f"The fonts lack {describe(piece[0])}. Replace it in '{text}'.")
        yield font, piece


def describe(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X} {unicode_name(character, 'unnamed').lower()})"


@cache
def _face(font: str) -> Any:
    try:
        loaded: Any = TTFont(font, BytesIO(font_bytes(font)))
    except Exception:
        raise PnpError(f"The font {font} is missing or damaged. Install pnp again.") from None
    if font in _OWN_FONTS:  # Or reportlab takes it for any font of the same inner name.
        loaded.face.name += f"-{font}".encode()
    registerFont(loaded)
    return loaded.face
