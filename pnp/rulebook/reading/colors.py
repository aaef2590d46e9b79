"""Reads the text color that an HTML element asks for."""

import re
from colorsys import hls_to_rgb
from functools import lru_cache

from pnp.press.ink import color_named
from pnp.rulebook.reading.tree import Element

_NUMBER = r"(\d{1,3}(?:\.\d+)?)(%|deg|)"
_FUNCTION = re.compile(rf"(rgb|hsl)a?\( *{_NUMBER}[ ,]+{_NUMBER}[ ,]+{_NUMBER}[ ,/)]")
_WITH_OPACITY = re.compile(r"(#[0-9a-f]{6})[0-9a-f]{2}|(#[0-9a-f]{3})[0-9a-f]")


def color_of(element: Element) -> str | None:
    """The color that the element gives its text, as #rrggbb, or None if it gives none."""
    typed = element.style("color") or element.attributes.get("color")
    return _css_color(typed.lower().removesuffix("!important").strip()) if typed else None


@lru_cache(maxsize=500)
def _css_color(typed: str) -> str | None:
    """A CSS color as #rrggbb, ignoring any opacity, or None if it cannot be read."""
    if found := _WITH_OPACITY.fullmatch(typed):
        return color_named(found[1] or found[2])
    if not (found := _FUNCTION.match(typed)):
        return color_named(typed)
    numbers = [float(number) for number in found.group(2, 4, 6)]
    if found[1] == "hsl":
        hue, saturation, lightness = numbers
        shares = list(hls_to_rgb(hue / 360, lightness / 100, saturation / 100))
    else:
        shares = [number / (100 if found[3] == "%" else 255) for number in numbers]
    return "#" + bytes(round(255 * min(max(share, 0), 1)) for share in shares).hex()
