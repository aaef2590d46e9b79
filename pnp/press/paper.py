"""Paper sizes, and the part of them that a home printer can reach. Lengths are millimeters."""

import locale
import os
import re
import sys
from typing import NamedTuple

from pnp.common.errors import choose

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

# Home printers cannot reach the outer quarter inch.
PRINTER_MARGIN_MM = 6.35
# Designs keep a little farther in, so that a stroke along their edge stays printable.
PAGE_MARGIN_MM = 7.0


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Offset(NamedTuple):
    """How far to move the back of a two-sided sheet, as one looks at it."""

    right: float = 0
    down: float = 0

    def __str__(self) -> str:
        return f"{self.right:g},{self.down:g}"


NO_OFFSET = Offset()
POKER_CARD = Size(63.5, 88.9)

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
}
# Where Letter is the everyday paper, by the Unicode locale data.
LETTER_COUNTRIES = frozenset(
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"]
)


def paper_name(asked: str | None = None) -> str:
    """The paper asked for, else PNP_PAPER, else what is usual in the user's country."""
    if asked:
        return choose("paper", asked, PAPERS)
    if setting := os.environ.get("PNP_PAPER", "").strip():
        return choose("paper (set by PNP_PAPER)", setting, PAPERS)
    country = re.search(r"[_-]([A-Z]{2})\b", _locale_name())
    return "letter" if country and country[1] in LETTER_COUNTRIES else "a4"


def paper_size(asked: str | None = None) -> Size:
    return PAPERS[paper_name(asked)]


def roominess(paper: Size) -> float:
    """How much to enlarge a design with no true size, made for what A4 and Letter share."""
    return min(paper.width / PAPERS["a4"].width, paper.height / PAPERS["letter"].height)


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)
