"""Draws art onto a reportlab canvas. It knows nothing of what the art means."""

import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from operator import mul
from typing import Any, assert_never
from weakref import WeakKeyDictionary

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.pathobject import PDFPathObject

from pnp.press.drawing.art import Anchor, Art, Circle, Figure, Group, Link, Pen, Raster, Text
from pnp.press.drawing.paths import Outline, ring, segments
from pnp.press.drawing.tags import Role
from pnp.press.paper import Box
from pnp.press.writers.pdf_insides import PdfFile
from pnp.press.writers.pdf_text import EmbeddedFont

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1}
_TO_POINTS = (mm, -mm) * 3
_NONZERO_WINDING = 1
_FORM_REACH_PT = 2000

_color = cache(HexColor)


class Painter:
    """Draws the art of one PDF, and keeps the fonts, pictures and stamps that its pages share.

    The canvas stays in points, with y upward, so that the sizes in the file are the true ones.
    """

    def __init__(self, file: PdfFile) -> None:
        self._file, self._canvas = file, file.canvas
        self._forms: WeakKeyDictionary[Group, str] = WeakKeyDictionary()
        self._fonts: dict[str, EmbeddedFont] = {}
        self._pictures: dict[bytes, str] = {}
        self._anchored: set[str] = set()
        self._names = 0

    def paint(self, art: Art, is_repeated: bool = False) -> None:
        """Draw the art. If it is part of something repeated, its pictures are stored only once."""
        match art:
            case Group():
                self._paint_group(art, is_repeated)
            case Figure():
                self._paint_outline(art.outline, art.fill, art.pen)
            case Circle():
                self._paint_outline(ring(*art.center, art.radius), art.fill, art.pen)
            case Text():
                self._paint_text(art)
            case Raster():
                self._paint_picture(art)
            case Link():
                pass  # A link needs a place in the structure, so the tagger adds it.
            case Anchor(name):
                self._anchored.add(name)
                self._canvas.bookmarkPage(name)
            case _:
                assert_never(art)

    def move(self, group: Group) -> None:
        """Make the group's origin, turn and scale those of all that is drawn, until `move_back`."""
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(group.at[0] * mm, -group.at[1] * mm)
        if group.turn:
            canvas.rotate(-group.turn)
        if group.scale != 1:
            canvas.scale(group.scale, group.scale)

    def move_back(self) -> None:
        self._canvas.restoreState()

    def expect_anchor(self, url: str) -> None:
        """Let a link within the file lead to this page, until its anchor is met."""
        if url.startswith("#") and url[1:] not in self._anchored:
            self._canvas.bookmarkPage(url[1:])

    def embed_fonts(self) -> None:
        """Embed the glyphs that the pages used. Call this after the last page."""
        for font in self._fonts.values():
            font.add_to(self._file)

    def _paint_group(self, group: Group, is_repeated: bool) -> None:
        if is_moved := group.is_moved:
            self.move(group)
        if group.is_stamp or (is_repeated and group.tag and group.tag.role is Role.PICTURE):
            self._canvas.doForm(self._form(group))
        else:
            for part in group.parts:
                self.paint(part, is_repeated)
        if is_moved:
            self.move_back()

    def _form(self, group: Group) -> str:
        """The name of the PDF form that holds this group's parts, which is drawn on first use."""
        if group not in self._forms:
            name = self._forms[group] = self._new_name()
            reach = _FORM_REACH_PT
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            for part in group.parts:
                self.paint(part, is_repeated=group.is_stamp)
            self._canvas.endForm()
        return self._forms[group]

    def _paint_outline(self, outline: Outline, fill: str | None, pen: Pen | None) -> None:
        if not outline:
            return
        canvas = self._canvas
        path = _path(tuple(outline))
        if fill:
            canvas.setFillColor(_color(fill))
        if pen:
            canvas.setStrokeColor(_color(pen.color))
            canvas.setLineWidth(pen.width * mm)
            canvas.setLineCap(_CAPS[pen.cap])
            canvas.setLineJoin(_JOINS[pen.join])
            canvas.setDash([length * mm for length in pen.dash])
        canvas.drawPath(path, stroke=bool(pen), fill=bool(fill), fillMode=_NONZERO_WINDING)

    def _paint_text(self, text: Text) -> None:
        if text.font not in self._fonts:
            self._fonts[text.font] = EmbeddedFont(text.font, f"F{len(self._fonts) + 1}")
        self._canvas.setFillColor(_color(text.color))
        if text.is_thickened:
            self._canvas.setStrokeColor(_color(text.color))
        self._canvas.addLiteral(self._fonts[text.font].operators(text))

    def _paint_picture(self, picture: Raster) -> None:
        canvas = self._canvas
        if picture.data not in self._pictures:
            self._pictures[picture.data] = self._new_name()
            self._file.add_image(self._pictures[picture.data], *_image(picture))
        left, bottom, right, top = in_points(picture.box)
        canvas.saveState()
        canvas.transform(right - left, 0, 0, top - bottom, left, bottom)
        canvas.doForm(self._pictures[picture.data])
        canvas.restoreState()

    def _new_name(self) -> str:
        self._names += 1
        return f"n{self._names}"


@lru_cache(maxsize=1000)
def _path(outline: tuple[str | float, ...]) -> Any:
    """The outline as a reportlab path. It is cached, since most pages repeat their shapes."""
    path: Any = PDFPathObject()
    draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
    for command, numbers in segments(outline):
        draw[command](*map(mul, numbers, _TO_POINTS))
    return path


def _image(picture: Raster) -> tuple[dict[str, Any], bytes]:
    """The facts and the data of a PDF image, taken from the JPEG or PNG without decoding it."""
    (width, height), data = picture.pixels, picture.data
    facts: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    facts |= {"Width": width, "Height": height, "Filter": "/DCTDecode"}
    facts["ColorSpace"] = "/DeviceGray" if picture.is_gray else "/DeviceRGB"
    if data.startswith(b"\x89PNG"):
        rows = f"<< /Predictor 15 /Columns {width} /Colors {1 if picture.is_gray else 3} >>"
        facts |= {"Filter": "/FlateDecode", "DecodeParms": rows}
        data = b"".join(_png_pixels(data))
    return facts, data


def _png_pixels(png: bytes) -> Iterator[bytes]:
    """The chunks of compressed pixel data in a PNG file."""
    start = 8
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind == b"IDAT":
            yield png[start + 8 : start + 8 + length]
        start += length + 12


def in_points(box: Box) -> tuple[float, float, float, float]:
    """The box's left, bottom, right and top in PDF points, with y upward."""
    return box.left * mm, -box.bottom * mm, box.right * mm, -box.top * mm
