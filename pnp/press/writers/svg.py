"""A page as SVG at its true size, with text as outlines so that no font is needed."""

from collections import Counter
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from pnp.press.drawing.art import Art, shape_of, words_of
from pnp.press.ink import WHITE
from pnp.press.pages import Page
from pnp.press.type import fonts


def svg_bytes(page: Page, title: str, credit: str) -> bytes:
    width, height = map(_number, page.size)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", version="1.1")
    root.attrib |= {
        "width": f"{width}mm",
        "height": f"{height}mm",
        "viewBox": f"0 0 {width} {height}",
    }
    SubElement(root, "title").text = title
    SubElement(root, "desc").text = credit
    SubElement(root, "rect", id="paper", width=width, height=height, fill=WHITE)
    root.append(_element(page.art, Counter()))
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _element(art: Art, names: Counter[str]) -> Element:
    if art.elementname == "text":
        label = {"aria-label": words_of(art)}
        return Element("path", label, d=_outlines(art), fill=art.attribs["fill"])
    if art.elementname not in ("g", "path", "circle"):
        raise NotImplementedError(f"cannot export <{art.elementname}>")
    element = Element(art.elementname, {key: _number(value) for key, value in art.attribs.items()})
    if art.elementname == "path":
        element.set("d", " ".join(map(_number, shape_of(art))))
    if name := art.attribs.get("id"):
        names[name] += 1
        element.set("id", name if names[name] == 1 else f"{name}-{names[name]}")
    element.extend([_element(part, names) for part in art.elements])
    return element


def _outlines(text: Art) -> str:
    look = text.attribs
    glyphs, glyph_names, units_per_em = _font(look["font-family"])
    advances = fonts.advances(look["font-family"])
    scale = look["font-size"] / units_per_em
    pen = SVGPathPen(glyphs, _number)
    x = look["x"]
    for character in words_of(text):
        glyph = glyphs[glyph_names[ord(character)]]
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, look["y"])))
        x += advances[character] * look["font-size"] + look["letter-spacing"]
    return str(pen.getCommands())


@cache
def _font(name: str) -> tuple[Any, dict[int, str], int]:
    font = TTFont(BytesIO(fonts.font_bytes(name)))
    return font.getGlyphSet(), font.getBestCmap(), font["head"].unitsPerEm


def _number(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 3):g}"
