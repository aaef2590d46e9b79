"""A book's theme, which is its colors and ornaments, and the page and type that all books share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from pnp.common.words import ENGLISH, Language
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.drawing.paths import star
from pnp.press.ink import WHITE, Ink, blend
from pnp.press.paper import Size, design_scale
from pnp.press.type import fonts, large_print
from pnp.press.type.blocks import Block
from pnp.press.type.lettering import Style
from pnp.rulebook.colors import darkened

# The page that both A5 and half Letter contain, so that a book breaks alike on any paper.
PAGE = Size(139.7, 210)
TEXT_BLOCK = Size(113, 178)
# Large print before it is doubled: the width of its text, and the margins above and below.
LARGE_WIDTH_MM, LARGE_TOP_MM, LARGE_FOOT_MM = 90, 7, 10.5

PLAIN_COLOR = "#24555c"
LIGHTEST_ACCENT = 0.5

BODY = Style(fonts.TEXT, 10.8, leading_em=1.28)

# A function that draws an ornament or a figure to a given width.
Drawing = Callable[[float, Ink], Block]


def plain_band(accent: str, width: float, ink: Ink) -> Block:
    """Draw the double line that runs across the top and the foot of a user's cover."""
    color = ink.line(accent)
    lines = (art.line((0, y), (width, y), pen=Pen(color, w)) for y, w in ((1.3, 0.6), (2.7, 0.2)))
    return Block(art.group(lines), 4)


def plain_emblem(accent: str, width: float, ink: Ink) -> Block:
    """Draw the three stars that stand on a user's cover if it has no picture."""
    sizes = ((-11, 2.4), (0, 6), (11, 2.4))
    stars = (star(width / 2 + dx, 6, radius, 4, 0.35) for dx, radius in sizes)
    return Block(art.group(art.figure(shape, ink.line(accent)) for shape in stars), 12)


@dataclass(frozen=True)
class Theme:
    """How one book looks: its colors, ornaments, figures, type size and margins."""

    accent: str
    wash: str
    band: Drawing
    # What `![caption](figure:name)` draws. The one called "emblem" is for the cover.
    figures: Mapping[str, Drawing] = field(default_factory=dict)
    # In our own books, each `---` turns the page, and the last page is a back cover. Only they
    # are padded with pages for notes, and say how to print them.
    is_ours: bool = False
    # The language of the words that we add to our own books, such as "Notes".
    language: Language = ENGLISH
    # The page with one of these figures begins on the left, so that it never faces the one before.
    overleaf: tuple[str, ...] = ()
    # A page with one of these figures is counted as a page of answers.
    answers: frozenset[str] = frozenset()
    type_scale: float = 1
    running_title: str = ""
    own_fonts: tuple[str, ...] = ()
    block: Size = TEXT_BLOCK
    top_margin: float = 13.5
    # The distance in mm from the foot of the text block to the page number's baseline.
    folio_drop: float = 7
    # Each page is a whole sheet, on which the text block is doubled.
    is_large: bool = False

    def in_large_print(self, paper: Size) -> "Theme":
        """This theme for large print on whole sheets of the paper."""
        return replace(
            self,
            is_large=True,
            type_scale=large_print.TEXT_PT / BODY.size_pt,
            block=large_block(paper),
            top_margin=LARGE_TOP_MM,
            folio_drop=5.7,
            overleaf=(),
        )


def large_scale(paper: Size) -> float:
    """How much a page of large print is enlarged from its design, to fill this paper."""
    return large_print.ZOOM * design_scale(paper)


def large_block(paper: Size) -> Size:
    """The text block of large print on this paper, before it is enlarged."""
    return Size(LARGE_WIDTH_MM, paper.height / large_scale(paper) - LARGE_TOP_MM - LARGE_FOOT_MM)


def plain_theme(color: str, own_fonts: tuple[str, ...]) -> Theme:
    """The theme for a user's own text. A pale color is darkened, so that headings can be read."""
    accent = darkened(color, LIGHTEST_ACCENT)
    band, emblem = partial(plain_band, accent), partial(plain_emblem, accent)
    return Theme(accent, blend(color, WHITE, 0.92), band, {"emblem": emblem}, own_fonts=own_fonts)
