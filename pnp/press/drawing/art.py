"""The drawing vocabulary, and the only door to svgwrite. Millimeters, with y downward."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias, cast

from svgwrite import container, image, path, shapes, text

from pnp.press.drawing.paths import Outline, Point, arrowhead, polyline, rectangle, toward
from pnp.press.ink import BLACK
from pnp.press.paper import MM_PER_POINT, Box

# The thinnest stroke that every printer keeps: a shade over half a point.
HAIRLINE_MM = 0.18

# Elements that share these settings skip validation, and the cost of settings of their own.
_FACTORY = container.Group(debug=False)


class Art(Protocol):
    """An svgwrite element, as far as the writers look into it."""

    elementname: str
    attribs: dict[str, Any]
    elements: list["Art"]


Parts: TypeAlias = "Art | Iterable[Parts] | None"


class Pen(NamedTuple):
    color: str = BLACK
    width: float = HAIRLINE_MM
    dash: tuple[float, ...] = ()
    cap: str = "round"


def dotted(color: str, width: float, pitch: float) -> Pen:
    return Pen(color, width, (0.01, pitch - 0.01))


def group(
    *parts: Parts, name: str = "", at: Point = (0, 0), turn: float = 0, scale: float = 1
) -> Art:
    """The parts, scaled and turned (in degrees, clockwise) about their origin, then moved."""
    art = _element(container.Group, id=name or None)
    if at != (0, 0) or turn or scale != 1:
        art.attribs["transform"] = (
            f"translate({at[0]:.4f} {at[1]:.4f}) rotate({turn}) scale({scale})"
        )
    art.elements = list(_flattened(parts))
    return art


def stamp(*parts: Parts, name: str) -> Art:
    """A group that may be placed many times, and that a PDF stores once."""
    art = group(parts, name=name)
    art.attribs["class"] = "stamp"
    return art


def figure(shape: Outline, fill: str | None = None, pen: Pen | None = None) -> Art:
    return _element(path.Path, shape, **_paint(fill, pen))


def line(*points: Point, pen: Pen) -> Art:
    return figure(polyline(*points), pen=pen)


def arrow(*points: Point, pen: Pen, head: float) -> Art:
    neck = toward(points[-1], points[-2], head)
    return group(line(*points[:-1], neck, pen=pen), figure(arrowhead(neck, points[-1]), pen.color))


def rect(box: Box, fill: str | None = None, pen: Pen | None = None, radius: float = 0) -> Art:
    return figure(rectangle(box, radius), fill, pen)


def circle(center: Point, radius: float, fill: str | None = None, pen: Pen | None = None) -> Art:
    return _element(shapes.Circle, center, radius, **_paint(fill, pen))


def glyphs(words: str, at: Point, font: str, size_pt: float, color: str, tracking: float) -> Art:
    """Characters of one font, from `at` on the baseline. Most art wants `lettering.label`."""
    size = size_pt * MM_PER_POINT
    art = _element(
        text.Text, words, font_family=font, font_size=size, fill=color, letter_spacing=tracking
    )
    art.attribs |= {"x": at[0], "y": at[1]}
    return art


def picture(data: bytes, box: Box) -> Art:
    """A PNG or JPEG of the user's. Only a PDF can hold it."""
    return _element(image.Image, data, (box.left, box.top), (box.width, box.height))


def link(url: str, box: Box) -> Art:
    """A live area. Only a PDF can hold it."""
    art = _element(container.Hyperlink, url)
    art.elements.append(_element(shapes.Rect, (box.left, box.top), (box.width, box.height)))
    return art


def shape_of(art: Art) -> Outline:
    return cast(Outline, cast(Any, art).commands[0])


def words_of(art: Art) -> str:
    return cast(str, cast(Any, art).text)


def _element(kind: Any, *arguments: object, **attributes: object) -> Art:
    given = {key: value for key, value in attributes.items() if value is not None}
    return cast(Art, kind(*arguments, factory=_FACTORY, **given))


def _paint(fill: str | None, pen: Pen | None) -> dict[str, object]:
    if pen is None:
        return {"fill": fill or "none"}
    return {
        "fill": fill or "none",
        "stroke": pen.color,
        "stroke_width": pen.width,
        "stroke_linecap": pen.cap,
        "stroke_linejoin": "round" if pen.cap == "round" else "miter",
        "stroke_dasharray": " ".join(f"{length:.4f}" for length in pen.dash) or None,
    }


def _flattened(parts: Iterable[Parts]) -> Iterator[Art]:
    for part in parts:
        if hasattr(part, "elementname"):
            yield cast(Art, part)
        elif part is not None:
            yield from _flattened(part)
