"""Puts shaped text in a PDF. reportlab's fonts take only characters, so we embed ours by glyph."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from string import ascii_uppercase
from typing import Any

import uharfbuzz
from reportlab.lib.units import mm

from pnp.common.errors import PnpError
from pnp.common.words import Words
from pnp.press.drawing.art import SLANT, THICKENING_EM, Text
from pnp.press.type import fonts, shaping
from pnp.press.type.shaping import Glyph
from pnp.press.writers.pdf_insides import PdfFile

# A line that ends in a hyphen, a dash, a slash, Chinese or Japanese is followed by no space.
_RUNS_ON = re.compile("[-–—/\u2e80-\u9fff\uff00-\uffef]")
_UNUSED_TABLES = (
    "GSUB",
    "GPOS",
    "GDEF",
    "BASE",
    "MATH",
    "COLR",
    "CPAL",
    "SVG ",
    "CBDT",
    "CBLC",
    "sbix",
)
# An `fvar` table with one axis, of weight, which runs from 400 to 400.
_ONE_AXIS = struct.pack(">8H4s3l2H", 1, 0, 16, 2, 1, 20, 0, 8, b"wght", *[400 << 16] * 3, 0, 256)
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFont:
    """One font in one PDF: it writes text, and then embeds the glyphs that were used.

    A glyph keeps its number. For copying and searching, it maps to the text that it first stood
    for.
    """

    def __init__(self, font: str, name: str) -> None:
        self.name = name
        self._font = font
        self._shaper = fonts.loaded(font)
        self._texts: dict[int, str] = {}
        # For each glyph that has only been part of a cluster, the text of that cluster.
        self._parts: dict[int, str] = {}
        self._widths: dict[int, float] = {}
        self._words: dict[tuple[str, float], str] = {}

    def operators(self, text: Text) -> str:
        """The PDF operators that draw this text."""
        size, slant = text.em * mm, SLANT * text.is_slanted
        words = re.findall("[^ ]+| ", text.words)
        if text.ends_line and not _RUNS_ON.match(text.words[-1:]) and fonts.has(self._font, " "):
            words.append(" ")  # Or a screen reader would join this line's last word to the next.
        shown = "".join(self._word(word, text.tracking_em, size) for word in words)
        place = f"1 0 {slant:g} 1 {text.at[0] * mm:.3f} {-text.at[1] * mm:.3f} Tm"
        operators = f"BT /{self.name} {size:.3f} Tf {place} [{shown}] TJ ET".replace("[] TJ", "")
        if text.is_thickened:
            return f"q 2 Tr {THICKENING_EM * size:.3f} w [] 0 d {operators} Q"
        return operators

    def add_to(self, file: PdfFile) -> None:
        """Embed the glyphs that have been used so far."""
        numbers = sorted(self._widths)
        digest = sha256(str(numbers).encode()).digest()
        subset_tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:6])
        postscript = self._shaper.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = f"/{subset_tag}+{re.sub('[^A-Za-z0-9-]', '', postscript)}"
        is_truetype = "glyf" in self._shaper.face.table_tags
        widths = " ".join(f"{number} [{self._widths[number]:g}]" for number in numbers)
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if is_truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": file.add(self._descriptor(file, name, is_truetype)),
            "W": f"[{widths}]",
        } | ({"CIDToGIDMap": "/Identity"} if is_truetype else {})
        whole = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": file.array(file.add(glyphs)),
            "ToUnicode": file.add({}, self._to_unicode().encode()),
        }
        file.add_font(self.name, whole)

    def _word(self, word: str, tracking_em: float, size: float) -> str:
        """The part of a PDF TJ array that draws this word.

        It is cached unless a glyph stands off the baseline, since only that depends on the size.
        """
        if (word, tracking_em) not in self._words:
            glyphs = list(shaping.glyphs(word, self._font, bool(tracking_em)))
            shown = "".join(self._clusters(glyphs, tracking_em, size)).replace("><", "")
            if any(glyph.up for glyph in glyphs):
                return shown
            self._words[word, tracking_em] = shown
        return self._words[word, tracking_em]

    def _clusters(self, glyphs: list[Glyph], tracking_em: float, size: float) -> Iterator[str]:
        """The part of a PDF TJ array that draws each cluster of these glyphs.

        Where copying the glyphs would give the wrong text, the true text is added as ActualText.
        """
        starts = [index for index, glyph in enumerate(glyphs) if glyph.text]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            cluster, text = glyphs[start:end], glyphs[start].text
            shown = "".join(self._glyph(glyph, tracking_em, size) for glyph in cluster)
            if len(cluster) == 1 and self._texts.setdefault(cluster[0].number, text) == text:
                yield shown
            else:
                self._parts |= {glyph.number: text for glyph in cluster}
                yield f"] TJ /Span << /ActualText <FEFF{_hex(text)}> >> BDC [{shown}] TJ EMC ["

    def _glyph(self, glyph: Glyph, tracking_em: float, size: float) -> str:
        natural = self._shaper.get_glyph_h_advance(glyph.number) / self._shaper.face.upem
        width = self._widths[glyph.number] = round(1000 * natural, 1)
        before = -1000 * glyph.right
        after = width - before - 1000 * (glyph.advance + tracking_em)
        shown = f"{_shift(before)}<{glyph.number:04X}>{_shift(after)}"
        return f"] TJ {glyph.up * size:.3f} Ts [{shown}] TJ 0 Ts [" if glyph.up else shown

    def _descriptor(self, file: PdfFile, name: str, is_truetype: bool) -> dict[str, Any]:
        data = self._subset(is_truetype)
        extents = self._shaper.get_font_extents("ltr")
        top, bottom = (
            1000 * n // self._shaper.face.upem for n in (extents.ascender, extents.descender)
        )
        facts: dict[str, Any] = {"Type": "/FontDescriptor", "FontName": name, "Flags": 4}
        facts |= {"FontBBox": f"[-500 {bottom} 1500 {top}]", "Ascent": top, "Descent": bottom}
        facts |= {"ItalicAngle": 0, "CapHeight": 700, "StemV": 80}
        if is_truetype:
            facts["FontFile2"] = file.add({"Length1": len(data)}, data)
        else:
            facts["FontFile3"] = file.add({"Subtype": "/CIDFontType0C"}, data)
        return facts

    def _subset(self, is_truetype: bool) -> bytes:
        """A font file with only the used glyphs, as TrueType or as bare CFF.

        A variable font is fixed at the weight that it was shaped in.
        """
        flags, wanted = uharfbuzz.SubsetFlags, uharfbuzz.SubsetInput()
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE | flags.DESUBROUTINIZE
        ) | (flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2)
        wanted.glyph_set.update(self._widths)
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
        face = self._shaper.face
        if "CFF2" in face.table_tags and not face.axis_infos:
            face = _with_an_axis(face)
        if face.has_var_data:
            wanted.pin_all_axes_to_default(face)
            wanted.pin_axis_location(face, "wght", fonts.REGULAR_WEIGHT)
        with suppress(RuntimeError):
            subset = uharfbuzz.subset(face, wanted)
            if data := (subset.blob if is_truetype else subset.reference_table("CFF ")).data:
                return bytes(data)
        fault = Words("The font {font} is damaged. Use another.", font=fonts.full_name(self._font))
        raise PnpError(fault)

    def _to_unicode(self) -> str:
        """The PDF's map from glyphs back to text, which copying and searching use."""
        texts = sorted((self._parts | self._texts).items())
        pairs = [f"<{number:04X}> <{_hex(text)}>" for number, text in texts]
        blocks = (pairs[first : first + 100] for first in range(0, len(pairs), 100))
        lines = (line for b in blocks for line in (f"{len(b)} beginbfchar", *b, "endbfchar"))
        return _TO_UNICODE.format("\n".join(lines))


def _with_an_axis(face: Any) -> Any:
    """A copy of a CFF2 font with a dummy weight axis, so that it can be converted to CFF.

    A PDF cannot hold CFF2, and HarfBuzz converts it only while it pins a font's axes.
    """
    tables = {tag: face.reference_table(tag).data for tag in face.table_tags} | {"fvar": _ONE_AXIS}
    varied = uharfbuzz.Face.create_for_tables(lambda _, tag, kept: kept.get(tag, b""), tables)
    varied.set_get_table_tags_func(lambda *_: list(tables))
    return varied


def _shift(thousandths: float) -> str:
    """A TJ array's number for moving the next glyph, or "" if the move is too small to see."""
    return f" {thousandths:.1f} " if abs(thousandths) >= 0.1 else ""


def _hex(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()
