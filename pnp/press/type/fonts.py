"""The bundled fonts and a user's own: which one has a character, and what its glyphs look like."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any
from zlib import crc32

import uharfbuzz

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Words

# A font is known by its file: the stem of a bundled one, or the checksum of a user's.
TITLE = "Cinzel-Bold"
TEXT = "Alegreya-Regular"
TEXT_BOLD = "Alegreya-Bold"
TEXT_ITALIC = "Alegreya-Italic"
TEXT_BOLD_ITALIC = "Alegreya-BoldItalic"
LABEL = "AtkinsonHyperlegible-Regular"
LABEL_BOLD = "AtkinsonHyperlegible-Bold"
CODE = "AtkinsonHyperlegibleMono-Regular"
# A second font for code, which has box-drawing lines and more letters.
WIDE_CODE = "NotoSansMono-Regular"
SUITS = "PnpSuits"
EMOJI = "NotoEmoji-Regular"

BOLD_OF = {TEXT: TEXT_BOLD, TEXT_ITALIC: TEXT_BOLD_ITALIC, LABEL: LABEL_BOLD}
ITALIC_OF = {TEXT: TEXT_ITALIC, TEXT_BOLD: TEXT_BOLD_ITALIC, TEXT_ITALIC: TEXT}
# The fonts to try for a character that a style's font lacks. Each is loaded only when those before
# it lack one too.
FALLBACKS = (
    SUITS,
    TEXT,
    LABEL,
    "NotoSansSymbols2-Regular",
    EMOJI,
    "NotoSansSymbols-Regular",
    WIDE_CODE,
)

# A variable font's own default may be any weight: Noto Sans JP's is Thin.
REGULAR_WEIGHT = 400
# The bits of `fsType`, in a font's OS/2 table. Of the first four, the most lenient counts.
_USAGE_BITS, _RESTRICTED, _NO_SUBSETS, _ONLY_BITMAPS = 0x000E, 0x0002, 0x0100, 0x0200

_OWN_FACES: dict[str, Any] = {}


def own_fonts(source: Source) -> list[str]:
    """Register the fonts in a user's file, and return their names. A collection has several.

    Fonts whose license forbids embedding are left out, and it raises if none is left.
    """
    blob = uharfbuzz.Blob(source.data)
    stem = f"own-{crc32(source.data):08x}"
    count = uharfbuzz.Face(blob).count
    if not count:
        fault = Words("The file {file} is not a font. Use a .ttf, .otf or .ttc file.")
        raise PnpError(fault.filled(file=source.name))
    faces = {f"{stem}-{index}": uharfbuzz.Face(blob, index) for index in range(count)}
    allowed = {name: face for name, face in faces.items() if _may_be_embedded(face)}
    if not allowed:
        fault = Words("The license of {file} forbids embedding it in a document. Use another font.")
        raise PnpError(fault.filled(file=source.name))
    _OWN_FACES.update(allowed)
    return list(allowed)


def _may_be_embedded(face: Any) -> bool:
    """Whether the font's license lets a PDF hold the outlines of just the glyphs it uses."""
    fs_type = int.from_bytes(face.reference_table("OS/2").data[8:10])
    is_restricted = fs_type & _USAGE_BITS == _RESTRICTED
    return not is_restricted and not fs_type & (_NO_SUBSETS | _ONLY_BITMAPS)


def is_own(font: str) -> bool:
    """Whether the font came from the user or their system, and is not a bundled one."""
    return font in _OWN_FACES


@cache
def loaded(font: str) -> Any:
    """The HarfBuzz font of this name, which measures in the font's own units."""
    if is_own(font):
        shaper = uharfbuzz.Font(_OWN_FACES[font])
        if shaper.face.has_var_data:
            shaper.set_variations({"wght": REGULAR_WEIGHT})
        return shaper
    file = files("pnp.fonts") / f"{font}.ttf"
    face = uharfbuzz.Face(file.read_bytes() if file.is_file() else b"")
    if not face.glyph_count:
        fault = Words("The font {font} is missing or damaged. Install pnp again.", font=font)
        raise PnpError(fault)
    return uharfbuzz.Font(face)


def full_name(font: str) -> str:
    """The font's name for people to read.

    A variable font goes by its family, since its full name is that of its default weight.
    """
    face, names = loaded(font).face, uharfbuzz.OTNameIdPredefined
    family = face.has_var_data and face.get_name(names.TYPOGRAPHIC_FAMILY)
    return str(family or face.get_name(names.FULL_NAME) or font)


@lru_cache(maxsize=50_000)
def has(font: str, character: str) -> bool:
    """Whether the font can print this character.

    An empty glyph in a user's font does not count: it is damaged, or a bitmap that we cannot print.
    """
    glyph = loaded(font).get_nominal_glyph(ord(character))
    needs_outline = is_own(font) and not character.isspace()
    return bool(glyph and (not needs_outline or outline(font, glyph)))


@lru_cache(maxsize=5000)
def outline(font: str, glyph: int) -> str:
    """The glyph's shape as an SVG path, in the font's units and with y upward."""
    words: list[str] = []

    def command(letter: str) -> Callable[..., None]:
        return lambda *numbers: words.append(letter + " ".join(f"{n:g}" for n in numbers[:-1]))

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(command("M"))
    pen.set_line_to_func(command("L"))
    pen.set_quadratic_to_func(command("Q"))
    pen.set_cubic_to_func(command("C"))
    pen.set_close_path_func(command("Z"))
    loaded(font).draw_glyph(glyph, pen)
    return "".join(words)
