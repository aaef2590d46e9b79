"""Paper sizes, and the part of them that a home printer can reach. Lengths are millimeters."""

from typing import NamedTuple

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

# The band at the paper's edge where a home printer leaves no ink.
PRINTER_MARGIN_MM = 6.35
# Designs keep a little farther in, so that a stroke along their edge stays printable.
PAGE_MARGIN_MM = 7.0
# Every printer keeps type of 6 pt. A shade more stays above that when a page is scaled to fit.
SMALLEST_TYPE_PT = 6.1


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
        """This box with each edge moved outward by so much, or inward if that is negative."""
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
# The countries in which Letter is the everyday paper, according to the Unicode locale data.
LETTER_COUNTRIES = (
    "BZ",
    "CA",
    "CL",
    "CO",
    "CR",
    "GT",
    "MX",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "US",
    "VE",
)


def everyday_paper(paper: Size) -> Size:
    """The usual paper of this one's family: A4 for A3, and Letter for Legal and Tabloid."""
    return PAPERS["a4" if paper in (PAPERS["a4"], PAPERS["a3"]) else "letter"]


def design_scale(paper: Size) -> float:
    """How much to enlarge a page's design to fill this paper. It is 1 on A4 and Letter.

    It is for designs that need no true size, and are made to fit both A4 and Letter.
    """
    return min(paper.width / PAPERS["a4"].width, paper.height / PAPERS["letter"].height)
