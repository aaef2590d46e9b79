"""Color or mono printing. Art asks its ink for every color, so mono is only black on white."""

import re
from enum import StrEnum

BLACK = "#000000"
WHITE = "#ffffff"
GRAY = "#6b6b6b"


def blend(color: str, other: str, share: float) -> str:
    """A mix of two hex colors. `share`, from 0 to 1, is how much of it is `other`."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lightness(color: str) -> float:
    """How light a hex color looks, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(color[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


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

    @property
    def is_mono(self) -> bool:
        return self is Ink.MONO

    def line(self, color: str) -> str:
        """The color to print a stroke, a letter or a small solid shape in: black, if mono."""
        return BLACK if self.is_mono else color

    def wash(self, color: str) -> str:
        """The color to print a background in: white, if mono."""
        return WHITE if self.is_mono else color
