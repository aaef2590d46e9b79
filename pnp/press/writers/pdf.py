"""Draw art straight onto a reportlab canvas. What is not handled is an error, never dropped."""

import re
from functools import cache
from io import BytesIO
from operator import mul
from typing import Any, BinaryIO
from weakref import WeakKeyDictionary

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.press.drawing.art import Art, shape_of, words_of
from pnp.press.drawing.paths import Outline, ring, segments
from pnp.press.pages import Document, Page
from pnp.press.type import fonts

_PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
_ATTRIBUTES = {
    "g": {"id", "class", "transform"},
    "path": _PAINT,
    "circle": _PAINT | {"cx", "cy", "r"},
    "text": {"x", "y", "fill", "font-family", "font-size", "letter-spacing"},
    "image": {"x", "y", "width", "height", "xlink:href"},
    "a": {"xlink:href", "target"},
}
_TRANSFORM = re.compile(r"translate\((\S+) (\S+)\) rotate\((\S+)\) scale\((\S+)\)")
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1}
_TO_POINTS = (mm, -mm) * 3
_NONZERO_WINDING = 1
_FORM_REACH_PT = 2000

_color = cache(HexColor)


def write_pdf(document: Document, file: BinaryIO) -> None:
    fonts.advances(fonts.LABEL)  # Loaded, it can stand in for Helvetica, which is not embedded.
    settings: dict[str, Any] = {"initialFontName": fonts.LABEL, "lang": "en"}
    canvas = Canvas(file, invariant=True, pdfVersion=(1, 7), **settings)
    canvas.setTitle(document.title)
    canvas.setAuthor(document.credit)
    canvas.setSubject("Print at 100% (actual size).")
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", document.sides)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = _Painter(canvas)
    for page in document.pages:
        painter.add_page(page)
    canvas.save()


class _Painter:
    """The canvas stays in points, with y upward, so that sizes in the file read true."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._forms: WeakKeyDictionary[Art, str] = WeakKeyDictionary()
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
        known = _ATTRIBUTES.get(art.elementname)
        if known is None or not known.issuperset(art.attribs):
            raise NotImplementedError(f"cannot draw <{art.elementname}> with {list(art.attribs)}")
        getattr(self, f"_paint_{art.elementname}")(art)

    def _paint_g(self, art: Art) -> None:
        canvas = self._canvas
        if "transform" in art.attribs:
            match = _TRANSFORM.fullmatch(art.attribs["transform"])
            if match is None:
                raise NotImplementedError(f"cannot draw {art.attribs['transform']}")
            x, y, turn, scale = map(float, match.groups())
            canvas.saveState()
            canvas.translate(x * mm, -y * mm)
            if turn:
                canvas.rotate(-turn)
            if scale != 1:
                canvas.scale(scale, scale)
        if art.attribs.get("class") == "stamp":
            canvas.doForm(self._form(art))
        else:
            for part in art.elements:
                self._paint(part)
        if "transform" in art.attribs:
            canvas.restoreState()

    def _form(self, art: Art) -> str:
        if art not in self._forms:
            name = self._forms[art] = self._new_name()
            reach = _FORM_REACH_PT
            self._canvas.beginForm(name, -reach, -reach, reach, reach)
            for part in art.elements:
                self._paint(part)
            self._canvas.endForm()
        return self._forms[art]

    def _paint_path(self, art: Art) -> None:
        if shape := shape_of(art):
            self._ink(shape, art.attribs)

    def _paint_circle(self, art: Art) -> None:
        self._ink(ring(*(art.attribs[key] for key in ("cx", "cy", "r"))), art.attribs)

    def _ink(self, shape: Outline, look: dict[str, Any]) -> None:
        canvas = self._canvas
        path = canvas.beginPath()
        draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for command, numbers in segments(shape):
            draw[command](*map(mul, numbers, _TO_POINTS))
        filled, stroked = look["fill"] != "none", "stroke" in look
        if filled:
            canvas.setFillColor(_color(look["fill"]))
        if stroked:
            canvas.setStrokeColor(_color(look["stroke"]))
            canvas.setLineWidth(look["stroke-width"] * mm)
            canvas.setLineCap(_CAPS[look["stroke-linecap"]])
            canvas.setLineJoin(_JOINS[look["stroke-linejoin"]])
            canvas.setDash([float(n) * mm for n in look.get("stroke-dasharray", "").split()])
        canvas.drawPath(path, stroke=stroked, fill=filled, fillMode=_NONZERO_WINDING)

    def _paint_text(self, art: Art) -> None:
        look = art.attribs
        text = self._canvas.beginText(look["x"] * mm, -look["y"] * mm)
        text.setFont(look["font-family"], look["font-size"] * mm)
        text.setFillColor(_color(look["fill"]))
        text.setCharSpace(look["letter-spacing"] * mm)
        text.textLine(words_of(art))
        self._canvas.drawText(text)

    def _paint_image(self, art: Art) -> None:
        self._canvas.drawImage(ImageReader(BytesIO(art.attribs["xlink:href"])), *_frame(art))

    def _paint_a(self, art: Art) -> None:
        x, y, width, height = _frame(art.elements[0])
        self._canvas.linkURL(art.attribs["xlink:href"], (x, y, x + width, y + height), relative=1)

    def _new_name(self) -> str:
        self._names += 1
        return f"n{self._names}"


def _frame(art: Art) -> tuple[float, float, float, float]:
    """An element's lower left corner and its size, in points."""
    x, y, width, height = (art.attribs[key] * mm for key in ("x", "y", "width", "height"))
    return x, -y - height, width, height
