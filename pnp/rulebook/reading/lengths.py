"""Reads lengths such as "3cm" and "50%", which give a picture's size."""

import re

from pnp.press.paper import MM_PER_INCH, MM_PER_POINT

SCREEN_DPI = 96
MM_PER_PIXEL = MM_PER_INCH / SCREEN_DPI
# The most pixels that a picture keeps, across and down: about 300 dpi over a whole page.
MOST_PIXELS = 1400, 2100
PAPER_UNITS_MM = {"mm": 1, "cm": 10, "in": MM_PER_INCH, "pt": MM_PER_POINT}
_UNITS_MM = PAPER_UNITS_MM | {"": MM_PER_PIXEL, "px": MM_PER_PIXEL, "em": 3.8}
_LENGTH = re.compile(r"(\d{1,6}(?:\.\d{1,9})?) *(px|mm|cm|in|pt|em|%|)")


def length_mm(typed: str, whole: float) -> float | None:
    """An HTML or SVG length in millimeters, or None if it is zero or cannot be read.

    A percentage is taken of `whole`.
    """
    found = _LENGTH.fullmatch(typed.strip())
    if not found or not (number := float(found[1])):
        return None
    return number * (whole / 100 if found[2] == "%" else _UNITS_MM[found[2]])
