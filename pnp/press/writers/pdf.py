"""Writes a document as PDF, by drawing straight onto a reportlab canvas."""

import re
import struct
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from io import BytesIO
from operator import mul
from typing import Any, assert_never
from weakref import WeakKeyDictionary

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from pnp.press.drawing.art import Anchor, Art, Circle, Figure, Group, Link, Pen, Raster, Text
from pnp.press.drawing.paths import Outline, ring, segments
from pnp.press.pages import Document, Page
from pnp.press.paper import Box
from pnp.press.writers.pdf_text import EmbeddedFont

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1}
_TO_POINTS = (mm, -mm) * 3
_NONZERO_WINDING = 1
_FORM_REACH_PT = 2000

_color = cache(HexColor)


class _NoFont:
    """A dummy font for a canvas to start with, so that the PDF does not list Helvetica."""

    fontName = name = "none"  # noqa: N815
    _dynamicFont, _multiByte = True, False  # noqa: N815

    @property
    def face(self) -> "_NoFont":
        return self


def pdf_bytes(document: Document) -> bytes:
    pdf = _drawn(document)
    # reportlab's repeatable ID is the same for every file. Ours comes from the contents.
    start = pdf.rindex(b"trailer")
    body = memoryview(pdf)[:start]
    identity = b"<%s>" % sha256(body).hexdigest()[:32].encode()
    return b"".join([body, re.sub(rb"<[0-9a-f]{32}>", identity, pdf[start:])])


def _drawn(document: Document) -> bytes:
    no_font: Any = _NoFont()
    registerFont(no_font)
    rl_config.useA85 = 0  # Text-safe streams would be a quarter larger.
    settings: dict[str, Any] = {"initialFontName": no_font.name, "lang": document.language or None}
    canvas: Any = Canvas(BytesIO(), invariant=True, pdfVersion=(1, 7), **settings)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.credit)
    canvas.setSubject(document.subject)
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", document.sides)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = _Painter(canvas)
    for page in document.pages():
        painter.add_page(page)
    painter.finish()
    return bytes(canvas.getpdfdata())


class _Painter:
    """Draws pages of art onto a reportlab canvas.

    The canvas stays in points, with y upward, so that the sizes in the file are the true ones.
    """

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._forms: WeakKeyDictionary[Group, str] = WeakKeyDictionary()
        self._fonts: dict[str, EmbeddedFont] = {}
        self._pictures: dict[bytes, str] = {}
        self._anchored: set[str] = set()
        self._names = 0
        self._outline_depth = -1
        self._portrait: bool | None = None

    def add_page(self, page: Page) -> None:
        canvas = self._canvas
        width, height = page.size.width * mm, page.size.height * mm
        if self._portrait is None:
            self._portrait = height > width
        # A file keeps one sheet shape. A page the other way round is turned on its sheet, and
        # viewers turn it back.
        turned = self._portrait != (height > width)
        canvas.setPageSize((width, height))
        canvas.setPageRotation(90 if turned else 0)
        if bleed := page.bleed * mm:
            # Like the MediaBox, these describe the sheet before a viewer turns it.
            across, up = (height, width) if turned else (width, height)
            canvas.setBleedBox((0, 0, across, up))
            canvas.setTrimBox((bleed, bleed, across - bleed, up - bleed))
        if turned:
            canvas.rotate(90)
        else:
            canvas.translate(0, height)
        self._paint(page.art)
        for title, level in page.bookmarks:
            self._outline_depth = min(level, self._outline_depth + 1)
            key = self._new_name()
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(title, key, self._outline_depth)
            canvas.showOutline()
        canvas.showPage()

    def finish(self) -> None:
        """Embed the fonts that the pages used. Call this after the last page."""
        for font in self._fonts.values():
            font.add_to(self._canvas._doc)

    def _paint(self, art: Art) -> None:
        match art:
            case Group():
                self._paint_group(art)
            case Figure():
                self._paint_outline(art.outline, art.fill, art.pen)
            case Circle():
                self._paint_outline(ring(*art.center, art.radius), art.fill, art.pen)
            case Text():
                self._paint_text(art)
            case Raster():
                self._paint_picture(art)
            case Link(url, box) if url.startswith("#"):
                if url[1:] not in self._anchored:  # This page, until the anchor is met.
                    self._canvas.bookmarkPage(url[1:])
                self._canvas.linkRect("", url[1:], _in_points(box), relative=1, thickness=0)
            case Link(url, box):
                self._canvas.linkURL(url, _in_points(box), relative=1)
            case Anchor(name):
                self._anchored.add(name)
                self._canvas.bookmarkPage(name)
            case _:
                assert_never(art)

    def _paint_group(self, group: Group) -> None:
        canvas = self._canvas
        if is_moved := group.is_moved:
            canvas.saveState()
            canvas.translate(group.at[0] * mm, -group.at[1] * mm)
            if group.turn:
                canvas.rotate(-group.turn)
            if group.scale != 1:
                canvas.scale(group.scale, group.scale)
        if group.is_stamp:
            canvas.doForm(self._form(group))
        else:
            for part in group.parts:
                self._paint(part)
        if is_moved:
            canvas.restoreState()

    def _form(self, stamp: Group) -> str:
        """The name of the PDF form that holds this stamp, which is drawn on first use."""
        if stamp not in self._forms:
            name = self._forms[stamp] = self._new_name()
            reach = _FORM_REACH_PT
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            for part in stamp.parts:
                self._paint(part)
            self._canvas.endForm()
        return self._forms[stamp]

    def _paint_outline(self, outline: Outline, fill: str | None, pen: Pen | None) -> None:
        if not outline:
            return
        canvas = self._canvas
        path = canvas.beginPath()
        draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for command, numbers in segments(outline):
            draw[command](*map(mul, numbers, _TO_POINTS))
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
            canvas._doc.addForm(self._pictures[picture.data], _image(picture))
        left, bottom, right, top = _in_points(picture.box)
        canvas.saveState()
        canvas.transform(right - left, 0, 0, top - bottom, left, bottom)
        canvas.doForm(self._pictures[picture.data])
        canvas.restoreState()

    def _new_name(self) -> str:
        self._names += 1
        return f"n{self._names}"


def _image(picture: Raster) -> Any:
    """The picture as a PDF image object, made from the JPEG or PNG without decoding it."""
    (width, height), data = picture.pixels, picture.data
    facts: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    facts |= {"Width": width, "Height": height, "Filter": "/DCTDecode"}
    facts["ColorSpace"] = "/DeviceGray" if picture.is_gray else "/DeviceRGB"
    if data.startswith(b"\x89PNG"):
        rows = {"Predictor": 15, "Columns": width, "Colors": 1 if picture.is_gray else 3}
        facts |= {"Filter": "/FlateDecode", "DecodeParms": PDFDictionary(rows)}
        data = b"".join(_png_pixels(data))
    return PDFStream(PDFDictionary(facts), data)


def _png_pixels(png: bytes) -> Iterator[bytes]:
    """The chunks of compressed pixel data in a PNG file."""
    start = 8
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind == b"IDAT":
            yield png[start + 8 : start + 8 + length]
        start += length + 12


def _in_points(box: Box) -> tuple[float, float, float, float]:
    """The box's left, bottom, right and top in PDF points, with y upward."""
    return box.left * mm, -box.bottom * mm, box.right * mm, -box.top * mm
