"""Art as a tree of plain values. Lengths are millimeters, and y grows downward."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from pnp.press.drawing.paths import Outline, Point, arrowhead, polyline, rectangle, toward
from pnp.press.drawing.tags import DECORATION, Role, Tag
from pnp.press.ink import BLACK
from pnp.press.paper import Box

# The thinnest stroke that every printer keeps: a shade over half a point.
HAIRLINE_MM = 0.18
# Bold is imitated with an outline this many ems thick, and italic with this slope.
THICKENING_EM, SLANT = 0.035, 0.2


class Pen(NamedTuple):
    color: str = BLACK
    width: float = HAIRLINE_MM
    dash: tuple[float, ...] = ()
    cap: str = "round"

    @property
    def join(self) -> str:
        return "round" if self.cap == "round" else "miter"


@dataclass(frozen=True, eq=False)
class Group:
    """Pieces of art that are scaled and turned about their origin, and then moved to `at`.

    `turn` is in degrees, clockwise.
    """

    parts: tuple["Art", ...]
    name: str = ""
    at: Point = (0, 0)
    turn: float = 0
    scale: float = 1
    # A stamp may be placed many times, and a PDF stores it once.
    is_stamp: bool = False
    tag: Tag | None = None
    # The place of a booklet's page in reading order, since its pages are printed out of order.
    reading_order: int | None = None

    @property
    def is_moved(self) -> bool:
        return self.at != (0, 0) or self.turn != 0 or self.scale != 1


@dataclass(frozen=True)
class Figure:
    outline: Outline
    fill: str | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Circle:
    center: Point
    radius: float
    fill: str | None = None
    pen: Pen | None = None


@dataclass(frozen=True)
class Text:
    """A run of characters in one font, whose baseline starts at `at`.

    Most art should use `lettering.label`, which chooses the fonts.
    """

    words: str
    at: Point
    font: str
    em: float
    color: str
    tracking_em: float
    # Whether to imitate bold and italic, in a font that has neither.
    is_thickened: bool = False
    is_slanted: bool = False
    ends_line: bool = False


@dataclass(frozen=True)
class Raster:
    """A user's picture, stretched over a box.

    Its data is a JPEG or a plain PNG, in gray or RGB, with eight bits a channel.
    """

    data: bytes
    pixels: tuple[int, int]
    is_gray: bool
    box: Box


@dataclass(frozen=True)
class Link:
    """A box to click on, which leads to a web address or, with "#name", to an Anchor."""

    url: str
    box: Box
    # What a screen reader calls it.
    words: str


@dataclass(frozen=True)
class Anchor:
    """A named place in a document that a Link can lead to."""

    name: str


Art: TypeAlias = Group | Figure | Circle | Text | Raster | Link | Anchor
Parts: TypeAlias = "Art | Iterable[Parts] | None"


def dotted(color: str, width: float, pitch: float) -> Pen:
    """A pen that draws round dots, `pitch` millimeters apart."""
    return Pen(color, width, (0.01, pitch - 0.01))


def group(
    *parts: Parts, name: str = "", at: Point = (0, 0), turn: float = 0, scale: float = 1
) -> Art:
    """The parts as one piece of art. Nested lists are flattened, and None is left out."""
    return Group(tuple(_flattened(parts)), name, at, turn, scale)


def stamp(*parts: Parts, name: str) -> Art:
    """A group that a PDF stores only once, however often it is placed."""
    return Group(tuple(_flattened(parts)), name, is_stamp=True)


def tagged(tag: Tag, *parts: Parts) -> Art:
    """A group that is read as one thing, such as a heading, with any others of this tag."""
    return Group(tuple(_flattened(parts)), tag=tag)


def described(description: str, *parts: Parts, once: bool = False) -> Art:
    """A picture that is read as its description, which should teach what the picture does.

    With `once`, it is not read if the file has already given the same description.
    """
    return tagged(Tag(Role.PICTURE, description=description, is_told_once=once), *parts)


def decoration(*parts: Parts) -> Art:
    """A group that is not read at all. Art that holds no words or tags is that already."""
    return tagged(DECORATION, *parts)


def figure(outline: Outline, fill: str | None = None, pen: Pen | None = None) -> Art:
    return Figure(outline, fill, pen)


def circle(center: Point, radius: float, fill: str | None = None, pen: Pen | None = None) -> Art:
    return Circle(center, radius, fill, pen)


def rect(box: Box, fill: str | None = None, pen: Pen | None = None, radius: float = 0) -> Art:
    return Figure(rectangle(box, radius), fill, pen)


def line(*points: Point, pen: Pen) -> Art:
    return Figure(polyline(*points), pen=pen)


def arrow(*points: Point, pen: Pen, head: float) -> Art:
    """A line through the points, which ends in an arrowhead that is `head` millimeters long."""
    neck = toward(points[-1], points[-2], head)
    return group(line(*points[:-1], neck, pen=pen), figure(arrowhead(neck, points[-1]), pen.color))


def _flattened(parts: Iterable[Parts]) -> Iterator[Art]:
    for part in parts:
        if isinstance(part, Art):
            yield part
        elif part is not None:
            yield from _flattened(part)


def descriptions_in(art: Art) -> Iterator[str]:
    """The description of each picture in the art, in reading order."""
    if not isinstance(art, Group):
        return
    if art.tag and art.tag.description:
        yield art.tag.description
    elif art.tag is not DECORATION:
        yield from (description for part in art.parts for description in descriptions_in(part))
