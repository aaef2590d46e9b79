"""Measures text, and draws single lines of it. Nothing in the text is read as markup."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point
from pnp.press.drawing.tags import Role, Tag
from pnp.press.ink import BLACK
from pnp.press.paper import MM_PER_POINT, SMALLEST_TYPE_PT, Box, Size
from pnp.press.type import fonts, shaping

# Alignments, as the share of the spare width that goes before the text.
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0


class Style(NamedTuple):
    font: str
    size_pt: float
    color: str = BLACK
    tracking_em: float = 0
    leading_em: float = 1.25
    fallbacks: tuple[str, ...] = fonts.FALLBACKS
    # How far above the baseline the text is raised, and how far above it a line is drawn through or
    # under the text.
    rise_em: float = 0
    rule_em: float | None = None
    wash: str = ""

    @property
    def em(self) -> float:
        """The type's size in millimeters."""
        return self.size_pt * MM_PER_POINT

    @property
    def leading(self) -> float:
        """The distance from one line to the next, in millimeters."""
        return self.em * self.leading_em

    @property
    def baseline(self) -> float:
        """How far the baseline lies below the top of its line, in millimeters."""
        return self.leading / 2 + 0.3 * self.em

    @property
    def bold(self) -> "Style":
        return self._replace(font=fonts.BOLD_OF.get(self.font, self.font))

    def with_fonts(self, extra: tuple[str, ...]) -> "Style":
        """This style, with more fonts to try for the characters that its own fonts lack."""
        return self._replace(fallbacks=(*self.fallbacks, *extra))


class Inset(NamedTuple):
    """A picture within a line of text. Its top left is its origin, `above` the baseline."""

    art: Art
    size: Size
    above: float


class Span(NamedTuple):
    """A stretch of text in one style."""

    text: str
    style: Style
    url: str = ""
    # A picture that is drawn instead of the text.
    inset: Inset | None = None


TextLine = list[Span]


@lru_cache(maxsize=20_000)
def measure(text: str, style: Style) -> float:
    """The text's width in millimeters.

    It adds with `fsum`, since `sum` rounds differently from one Python to the next.
    """
    advances = (
        glyph.advance + style.tracking_em
        for font, piece in shaping.runs(text, (style.font, *style.fallbacks))
        for glyph in shaping.glyphs(piece, font, bool(style.tracking_em))
    )
    return fsum(advances) * style.em


def shrunk_to_fit(text: str, style: Style, width: float) -> Style:
    """The style, made small enough for the text to fit `width`, but never too small to print."""
    needed = measure(text, style)
    if needed <= width:
        return style
    return style._replace(size_pt=max(0.999 * style.size_pt * width / needed, SMALLEST_TYPE_PT))


def shortened(text: str, style: Style, width: float) -> str:
    """The text, or if it is wider than `width`, as much of its start as fits with an ellipsis."""
    if measure(text, style) <= width:
        return text
    letters = shaping.clusters(text)

    def cut(count: int) -> str:
        return f"{''.join(letters[:count]).rstrip()}…"

    too_many = bisect(range(len(letters)), width, key=lambda count: measure(cut(count), style))
    return cut(max(too_many - 1, 0))


def span_width(span: Span) -> float:
    if span.inset:
        return span.inset.size.width
    return 0 if span.text == "\n" else measure(span.text, span.style)


def line_width(line: TextLine) -> float:
    return fsum(map(span_width, line))


def label(text: str, at: Point, style: Style, align: float = LEFT) -> Art:
    """One line of text as art, with its baseline through `at`."""
    return set_line([Span(text, style)], at, align)


def centered(text: str, at: Point, style: Style) -> Art:
    """One line of capitals or digits as art, centered on `at` both across and down."""
    return label(text, (at[0], at[1] + 0.335 * style.em), style, CENTER)


def set_line(line: TextLine, at: Point, align: float = LEFT) -> Art:
    """One line of spans as art, with its baseline through `at`."""
    x, y = at[0] - (align and align * line_width(line)), at[1]
    parts: list[Art] = []
    for index, span in enumerate(line, 1):
        style, left = span.style, x
        is_marked = span.url or style.wash or style.rule_em is not None
        if is_marked or index < len(line):  # Most lines are one plain span, and need no measuring.
            x += span_width(span)
        box = Box(left, y - 0.8 * style.em, x, y + 0.25 * style.em)
        own = [art.rect(box, style.wash)] if style.wash else []
        if span.inset:
            own.append(art.group(span.inset.art, at=(left, y - span.inset.above)))
        else:
            own += _texts(
                span.text, (left, y - style.rise_em * style.em), style, index == len(line)
            )
        if style.rule_em is not None:
            level = y - style.rule_em * style.em
            own.append(art.line((left, level), (x, level), pen=Pen(style.color, cap="butt")))
        if span.url:
            link = art.Link(span.url, box, (not span.inset and span.text.strip()) or span.url)
            own = [art.tagged(Tag(Role.LINK), own, link)]
        parts += own
    return parts[0] if len(parts) == 1 else art.group(parts)


def _texts(text: str, at: Point, style: Style, ends_line: bool) -> Iterator[Art]:
    """The text as art, in one piece for each font that it needs.

    A user's font comes in only one style, so its bold and italic are imitated.
    """
    x, y = at
    pieces = list(shaping.runs(text, (style.font, *style.fallbacks)))
    for number, (font, piece) in enumerate(pieces, 1):
        is_bold, is_italic = (
            fonts.is_own(font) and look in style.font for look in ("Bold", "Italic")
        )
        is_last = ends_line and number == len(pieces)
        yield art.Text(
            piece,
            (x, y),
            font,
            style.em,
            style.color,
            style.tracking_em,
            is_bold,
            is_italic,
            is_last,
        )
        x += measure(piece, style) if len(pieces) > 1 else 0
