"""Writes a page as SVG at its true size, with text as outlines so that no font is needed."""

from base64 import b64encode
from collections import Counter
from io import StringIO
from typing import Any, assert_never

from svgwrite import Drawing

from pnp.press.drawing.art import (
    SLANT,
    THICKENING_EM,
    Anchor,
    Art,
    Circle,
    Figure,
    Group,
    Link,
    Pen,
    Raster,
    Text,
)
from pnp.press.ink import WHITE
from pnp.press.pages import Page
from pnp.press.paper import Box
from pnp.press.type import fonts, shaping


def svg_bytes(page: Page, title: str = "", credit: str = "", is_clear: bool = False) -> bytes:
    """The page as an SVG file. With `is_clear`, it has no white background."""
    width, height = map(_number, page.size)
    drawing = Drawing(size=(f"{width}mm", f"{height}mm"), debug=False)
    drawing["viewBox"] = f"0 0 {width} {height}"
    drawing.set_desc(title, credit)
    if not is_clear:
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
        self._glyphs: dict[tuple[str, int], str] = {}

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
                return self._text(art)
            case Raster():
                kind = "png" if art.data.startswith(b"\x89PNG") else "jpeg"
                address = f"data:image/{kind};base64,{b64encode(art.data).decode()}"
                return svg.image(address, *_frame(art.box))
            case Link():
                link = svg.a(art.url)
                link.add(svg.rect(*_frame(art.box), fill="none", pointer_events="all"))
                return link
            case Anchor():
                return svg.g(id=art.name)
            case _:
                assert_never(art)

    def _text(self, text: Text) -> Any:
        units = fonts.loaded(text.font).face.upem
        scale = text.em / units
        element = self._svg.g(fill=text.color, aria_label=text.words)
        slant = f"{SLANT * scale * text.is_slanted:.6g}"
        element.matrix(f"{scale:.6g}", 0, slant, f"{-scale:.6g}", *map(_number, text.at))
        if text.is_thickened:
            element.stroke(text.color, _number(THICKENING_EM * units))
        x = 0.0
        for glyph in shaping.glyphs(text.words, text.font, bool(text.tracking_em)):
            if address := self._glyph(text.font, glyph.number):
                right, up = round((x + glyph.right) * units), round(glyph.up * units)
                element.add(self._svg.use(address, x=right, y=up or None))
            x += glyph.advance + text.tracking_em
        return element

    def _glyph(self, font: str, glyph: int) -> str:
        """The "#id" of the glyph's outline, which is stored once, or "" for a space."""
        if (font, glyph) not in self._glyphs:
            path, name = fonts.outline(font, glyph), f"glyph{len(self._glyphs)}"
            self._glyphs[font, glyph] = path and f"#{name}"
            if path:
                self._svg.defs.add(self._svg.path(path, id=name))
        return self._glyphs[font, glyph]

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if name := group.name:
            self._names[name] += 1
            element["id"] = name if self._names[name] == 1 else f"{name}-{self._names[name]}"
        if group.tag and group.tag.description:
            element.update({"role": "img", "aria-label": group.tag.description})
        if group.at != (0, 0):
            element.translate(*map(_number, group.at))
        if group.turn:
            element.rotate(group.turn)
        if group.scale != 1:
            element.scale(round(group.scale, 6))
        element.elements = [self.element(part) for part in group.parts]
        return element


def _paint(fill: str | None, pen: Pen | None) -> dict[str, str]:
    """The SVG attributes for this fill and this pen."""
    paint = {"fill": fill or "none"}
    if pen:
        paint |= {"stroke": pen.color, "stroke_width": _number(pen.width)}
        paint |= {"stroke_linecap": pen.cap, "stroke_linejoin": pen.join}
        paint |= {"stroke_dasharray": " ".join(map(_number, pen.dash))}
    return paint


def _frame(box: Box) -> tuple[tuple[str, str], tuple[str, str]]:
    """The box's top left corner and its size, as SVG numbers."""
    return (_number(box.left), _number(box.top)), (_number(box.width), _number(box.height))


def _number(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3):g}"
