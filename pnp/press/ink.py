"""Color or mono printing. Art asks its ink for every color, so mono is only black on white."""

import re
from enum import StrEnum
from functools import cache

BLACK = "#000000"
WHITE = "#ffffff"
GRAY = "#6b6b6b"
# In large print, every line has at least this contrast with the paper. The usual least is 3 to 1,
# and this leaves enough over for a line that lies on a tint.
LEAST_CONTRAST = 3.6


def blend(color: str, other: str, share: float) -> str:
    """A mix of two hex colors. `share`, from 0 to 1, is how much of it is `other`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lightness(color: str) -> float:
    """How light a hex color looks, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(color[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def contrast(color: str) -> float:
    """A hex color's contrast with white paper, from 1 to 21, as WCAG defines it."""
    levels = (level / 255 for level in bytes.fromhex(color[1:]))
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


@cache
def _strengthened(color: str) -> str:
    """The color, darkened if need be until it has the contrast that large print asks for."""
    while contrast(color) < LEAST_CONTRAST:
        color = blend(color, BLACK, 0.05)
    return color


def color_named(name: str) -> str | None:
    """The color as "#rrggbb", given its CSS name or three or six hex digits, or else None."""
    from reportlab.lib.colors import getAllNamedColors

    if digits := re.fullmatch("#?((?:[0-9a-f]{3}){1,2})", name := name.lower()):
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    named = getAllNamedColors().get(name.replace(" ", ""))
    return f"#{named.hexval()[2:]}" if named else None


class Ink(StrEnum):
    COLOR = "color"
    MONO = "mono"
    # Color for large print, in which no line is faint.
    STRONG = "strong"

    @property
    def is_mono(self) -> bool:
        return self is Ink.MONO

    @property
    def for_large_print(self) -> "Ink":
        return self if self.is_mono else Ink.STRONG

    def line(self, color: str) -> str:
        """The color to print a stroke, a letter or a small solid shape in: black, if mono."""
        if self is Ink.STRONG:
            return _strengthened(color)
        return BLACK if self.is_mono else color

    def wash(self, color: str) -> str:
        """The color to print a background in: white, if mono."""
        return WHITE if self.is_mono else color
