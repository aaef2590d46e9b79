"""Remake the fonts that differ from their sources. Running it twice changes nothing.

Usage: python scripts/fonts.py
"""

from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

from pnp.press.drawing.paths import Outline, placed, segments
from pnp.press.drawing.suits import OUTLINES

FONTS = Path(__file__).parents[1] / "fonts"
ADVANCE = 720


def use_lining_figures(path: Path) -> None:
    """Make the font's digits its lining ones, since Alegreya's old-style 1 reads as an I."""
    font = TTFont(path, recalcTimestamp=False)
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            table.cmap[digit] = table.cmap[digit].partition(".")[0] + ".lf"
    font.save(path)


def unslash_zero(path: Path) -> None:
    """Take the slash out of the font's zero, which makes 10 and 100% look like code."""
    font = TTFont(path, recalcTimestamp=False)
    zero = font["glyf"]["zero"]
    outer = zero.endPtsOfContours[0] + 1
    xs, ys = zip(*zero.coordinates[outer:], strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    if zero.numberOfContours > 2:
        across, up = max(xs) - x, max(ys) - y
        quarter = [(1, 0), (1, 0.48), (0.52, 1), (0, 1)]
        half = [*quarter, (-0.52, 1), (-1, 0.48)]
        oval = [
            (round(x + s * dx * across), round(y + s * dy * up)) for s in (1, -1) for dx, dy in half
        ]
        zero.coordinates = GlyphCoordinates([*zero.coordinates[:outer], *oval])
        zero.flags = zero.flags[:outer] + bytearray([1, 0, 0] * 4)
        zero.endPtsOfContours, zero.numberOfContours = [outer - 1, outer + len(oval) - 1], 2
        zero.removeHinting()
        font.save(path)


def make_suits(path: Path) -> None:
    """Write a font that holds only a space and the suits' symbols, made from our own outlines."""
    solid = {suit: placed(outline, ADVANCE / 2, -320, 6.4) for suit, outline in OUTLINES.items()}
    # A mirrored outline runs the other way round, and so cuts a hole.
    hollow = {
        white: solid[black] + placed(OUTLINES[black], ADVANCE / 2, -325, 4.6, mirrored=True)
        for white, black in ("♡♥", "♢♦")
    }
    # A tagged PDF ends each line with a space, in the font of the line's last sign.
    shapes = solid | hollow | {"♤": solid["♠"], "♧": solid["♣"], " ": []}
    names = {suit: f"uni{ord(suit):04X}" for suit in shapes}
    glyphs = {".notdef": _glyph([])} | {names[suit]: _glyph(shapes[suit]) for suit in shapes}
    builder = FontBuilder(1000)
    builder.updateHead(created=3_800_000_000, modified=3_800_000_000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(suit): name for suit, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (ADVANCE, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Pnp Suits", "styleName": "Regular", "psName": path.stem})
    builder.setupOS2(fsType=0, sTypoAscender=800, sTypoDescender=-200, sCapHeight=640)
    builder.setupPost()
    builder.save(path)


def _glyph(shape: Outline) -> Any:
    glyph_pen = TTGlyphPen()
    pen = Cu2QuPen(glyph_pen, max_err=1)
    draw = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for command, numbers in segments(shape):
        draw[command](*((x, -y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)))
    return glyph_pen.glyph()


if __name__ == "__main__":
    for alegreya in FONTS.glob("Alegreya-*.ttf"):
        use_lining_figures(alegreya)
    for atkinson in FONTS.glob("AtkinsonHyperlegible-*.ttf"):
        unslash_zero(atkinson)
    make_suits(FONTS / "PnpSuits.ttf")
