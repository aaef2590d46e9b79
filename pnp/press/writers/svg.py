"""A page as SVG at its true size, with text as outlines so that no font is needed."""

from base64 import b64encode
from collections import Counter
from functools import cache
from io import BytesIO, StringIO
from typing import Any, assert_never

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from svgwrite import Drawing

from pnp.press.drawing.art import Art, Circle, Figure, Group, Link, Pen, Picture, Text
from pnp.press.ink import WHITE
from pnp.press.pages import Page
from pnp.press.paper import Box
from pnp.press.type import fonts


def svg_bytes(page: Page, title: str = "", credit: str = "") -> bytes:
    width, height = map(_number, page.size)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), debug=False)
    drawing["viewBox"] = f"0 0 {width} {height}"
    drawing.set_desc(title, credit)
    drawing.add(drawing.rect(size=(width, height), id="paper", fill=WHITE))
    drawing.add(_Translator(drawing).element(page.art))
    text = StringIO()
    drawing.write(text)
    return text.getvalue().encode()


class _Translator:
    """Turns art into the svgwrite elements of one drawing."""

    def __init__(self, drawing: Any) -> None:
        self._svg = drawing
        self._names: Counter[str] = Counter()

    def element(self, art: Art) -> Any:
        svg = self._svg
        match art:
            case Group():
                return self._group(art)
            case Figure():
                return svg.path(" ".join(map(_number, art.outline)), **_paint(art.fill, art.pen))
            case Circle():
                x, y, radius = map(_number, (*art.center, art.radius))
                return svg.circle((x, y), radius, **_paint(art.fill, art.pen))
            case Text():
                return svg.path(_outlines(art), fill=art.color, aria_label=art.words)
            case Picture():
                kind = "png" if art.data.startswith(b"\x89PNG") else "jpeg"
                address = f"data:image/{kind};base64,{b64encode(art.data).decode()}"
                return svg.image(address, *_frame(art.box))
            case Link():
                link = svg.a(art.url)
                link.add(svg.rect(*_frame(art.box), fill="none", pointer_events="all"))
                return link
            case _:
                assert_never(art)

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if name := group.name:
            self._names[name] += 1
            element["id"] = name if self._names[name] == 1 else f"{name}-{self._names[name]}"
        if group.at != (0, 0):
            element.translate(*map(_number, group.at))
        if group.turn:
            element.rotate(group.turn)
        if group.scale != 1:
            element.scale(round(group.scale, 6))
        element.elements = [self.element(part) for part in group.parts]
        return element


def _paint(fill: str | None, pen: Pen | None) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    if pen:
        paint |= {"stroke": pen.color, "stroke_width": _number(pen.width)}
        paint |= {"stroke_linecap": pen.cap, "stroke_linejoin": pen.join}
        paint |= {"stroke_dasharray": " ".join(map(_number, pen.dash))}
    return paint


def _frame(box: Box) -> tuple[tuple[str, str], tuple[str, str]]:
    return (_number(box.left), _number(box.top)), (_number(box.width), _number(box.height))


def _outlines(text: Text) -> str:
    glyphs, glyph_names, units_per_em = _font(text.font)
    advances = fonts.advances(text.font)
    scale = text.em / units_per_em
    pen = SVGPathPen(glyphs, _number)
    x, y = text.at
    for character in text.words:
        glyphs[glyph_names[ord(character)]].draw(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        x += advances[character] * text.em + text.tracking
    return str(pen.getCommands())


@cache
def _font(name: str) -> tuple[Any, dict[int, str], int]:
    font = TTFont(BytesIO(fonts.font_bytes(name)))
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


def _number(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3):g}"
