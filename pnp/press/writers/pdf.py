"""A document as PDF, drawn straight onto a reportlab canvas."""

import re
from functools import cache
from hashlib import sha256
from io import BytesIO
from operator import mul
from typing import Any, assert_never
from weakref import WeakKeyDictionary

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.press.drawing.art import Art, Circle, Figure, Group, Link, Pen, Picture, Text
from pnp.press.drawing.paths import Outline, ring, segments
from pnp.press.pages import Document, Page
from pnp.press.paper import Box
from pnp.press.type import fonts

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1}
_TO_POINTS = (mm, -mm) * 3
_NONZERO_WINDING = 1
_FORM_REACH_PT = 2000

_color = cache(HexColor)


def pdf_bytes(document: Document) -> bytes:
    fonts.advances(fonts.LABEL)  # Loaded, it can stand in for Helvetica, which is not embedded.
    settings: dict[str, Any] = {"initialFontName": fonts.LABEL, "lang": "en"}
    canvas: Any = Canvas(BytesIO(), invariant=True, pdfVersion=(1, 7), **settings)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.credit)
    canvas.setSubject("Print at 100% (actual size).")
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", document.sides)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = _Painter(canvas)
    for page in document.pages():
        painter.add_page(page)
    return _with_own_id(canvas.getpdfdata())


def _with_own_id(pdf: bytes) -> bytes:
    """reportlab's repeatable ID is the same for every file. Ours comes from the contents."""
    body, trailer, rest = pdf.rpartition(b"trailer")
    identity = sha256(body).hexdigest()[:32].encode()
    return body + trailer + re.sub(rb"<[0-9a-f]{32}>", b"<" + identity + b">", rest)


class _Painter:
    """The canvas stays in points, with y upward, so that sizes in the file read true."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._forms: WeakKeyDictionary[Group, str] = WeakKeyDictionary()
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
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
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
            case Picture():
                left, bottom, right, top = _in_points(art.box)
                image = ImageReader(BytesIO(art.data))
                self._canvas.drawImage(image, left, bottom, right - left, top - bottom)
            case Link():
                self._canvas.linkURL(art.url, _in_points(art.box), relative=1)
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

    def _paint_text(self, art: Text) -> None:
        text = self._canvas.beginText(art.at[0] * mm, -art.at[1] * mm)
        text.setFont(art.font, art.em * mm)
        text.setFillColor(_color(art.color))
        text.setCharSpace(art.tracking * mm)
        text.textLine(art.words)
        self._canvas.drawText(text)

    def _new_name(self) -> str:
        self._names += 1
        return f"n{self._names}"


def _in_points(box: Box) -> tuple[float, float, float, float]:
    """The left, bottom, right and top."""
    return box.left * mm, -box.bottom * mm, box.right * mm, -box.top * mm
