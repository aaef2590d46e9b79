"""Draws an SVG picture as a PNG, which needs the system's Cairo library."""

import re
from functools import cache
from typing import TYPE_CHECKING

from pnp.press.paper import Size
from pnp.rulebook.reading.lengths import MM_PER_PIXEL, MOST_PIXELS, length_mm

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element as XmlElement

MOST_PIXELS_PER_MM = 24
# A few nested references can ask for millions of shapes. The limit is the first number for each
# element in the file, plus the second.
DRAWN_PER_ELEMENT, DRAWN_BESIDES = 10, 10_000

_OTHER_FILE = re.compile(rb"""(href *= *["']|url\( *["']?|@import)(?!["']?(#|data:))""")
_REFERENCE = re.compile(r"""url\( *["']?#([^"') ]+)""")


def drawn_svg(data: bytes) -> tuple[bytes, Size]:
    """The SVG as PNG bytes, and its size in mm.

    It may raise any exception, if the file is bad or the system has no Cairo.
    """
    from cairosvg import svg2png
    from cairosvg.parser import Tree

    if _OTHER_FILE.search(data):
        raise ValueError("It needs another file.")
    root = Tree(bytestring=data)
    if _repeats_too_much(root.xml_tree):
        raise ValueError("It would take too long.")
    view_box = re.split("[ ,]+", root.get("viewBox", "0 0 300 150").strip())
    view = Size(*(float(pixels) * MM_PER_PIXEL for pixels in view_box[2:4]))
    width = length_mm(root.get("width", ""), view.width) or view.width
    height = length_mm(root.get("height", ""), view.height) or width * view.height / view.width
    scale = min(MOST_PIXELS[0] / width, MOST_PIXELS[1] / height, MOST_PIXELS_PER_MM)
    across, down = (max(1, round(scale * side)) for side in (width, height))
    return svg2png(data, output_width=across, output_height=down), Size(width, height)


def _repeats_too_much(root: "XmlElement") -> bool:
    """Whether the SVG's references to its own shapes would draw too many to finish soon."""
    elements = list(root.iter())
    named: dict[str, list[XmlElement]] = {}
    for element in elements:
        named.setdefault(element.get("id", ""), []).append(element)

    @cache
    def drawn(element: "XmlElement") -> int:
        used = [each for name in _references(element) for each in named.get(name, ())]
        return 1 + sum(map(drawn, [*element, *used]))

    return drawn(root) > DRAWN_PER_ELEMENT * len(elements) + DRAWN_BESIDES


def _references(element: "XmlElement") -> list[str]:
    """The ids of the shapes that this element draws with. A link's target is not one of them."""
    names = [name for value in element.attrib.values() for name in _REFERENCE.findall(value)]
    if element.tag.rpartition("}")[2] != "a":
        addresses = (value for key, value in element.items() if key.endswith("href"))
        names += [address[1:] for address in addresses if address.startswith("#")]
    return list(filter(None, names))
