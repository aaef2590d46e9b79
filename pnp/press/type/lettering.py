"""Text as art: measured, and broken into lines. Nothing in it is read as markup."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.paths import Point
from pnp.press.ink import BLACK
from pnp.press.paper import MM_PER_POINT, Box
from pnp.press.type import fonts

# Alignments, as the share of the spare width that goes before the text.
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0

# A line may break after spaces or a long dash. No-break spaces hold.
_WORD = re.compile(r"[^ —]*—+ *|[^ ]+ *| +")


class Style(NamedTuple):
    font: str
    size_pt: float
    color: str = BLACK
    tracking_em: float = 0
    leading_em: float = 1.25
    fallbacks: tuple[str, ...] = fonts.FALLBACKS

    @property
    def em(self) -> float:
        return self.size_pt * MM_PER_POINT

    @property
    def leading(self) -> float:
        return self.em * self.leading_em

    @property
    def baseline(self) -> float:
        """How far below the top of its line the text stands."""
        return self.leading / 2 + 0.3 * self.em

    @property
    def bold(self) -> "Style":
        return self._replace(font=fonts.BOLD_OF.get(self.font, self.font))


class Span(NamedTuple):
    text: str
    style: Style
    url: str = ""


Line = list[Span]


@lru_cache(maxsize=20_000)
def measure(text: str, style: Style) -> float:
    pieces = fonts.runs(text, (style.font, *style.fallbacks))
    ems = sum(sum(map(fonts.advances(font).__getitem__, piece)) for font, piece in pieces)
    return (ems + style.tracking_em * len(text)) * style.em


def line_width(line: Line) -> float:
    return sum(measure(span.text, span.style) for span in line)


def label(text: str, at: Point, style: Style, align: float = LEFT) -> Art:
    """One line of text, with its baseline through `at`."""
    return set_line([Span(text, style)], at, align)


def centered(text: str, at: Point, style: Style) -> Art:
    """Capitals or digits with their middle at `at`."""
    return label(text, (at[0], at[1] + 0.335 * style.em), style, CENTER)


def set_line(line: Line, at: Point, align: float = LEFT) -> Art:
    x, y = at[0] - align * line_width(line), at[1]
    parts: list[Art] = []
    for text, style, url in line:
        left = x
        for font, piece in fonts.runs(text, (style.font, *style.fallbacks)):
            tracking = style.tracking_em * style.em
            parts.append(art.Text(piece, (x, y), font, style.em, style.color, tracking))
            x += measure(piece, style)
        if url:
            parts.append(art.Link(url, Box(left, y - 0.8 * style.em, x, y + 0.25 * style.em)))
    return parts[0] if len(parts) == 1 else art.group(parts)


def wrap(spans: Iterable[Span], width: float) -> Iterator[Line]:
    """Lines no wider than `width`. A span of just a newline ends a line."""
    line: Line = []
    used = 0.0
    for word in _words(spans):
        if word[0].text == "\n":
            yield _merged(line)
            line, used = [], 0.0
            continue
        for piece in _broken(word, width):
            if line and used + _visible_width(piece) > width:
                yield _merged(line)
                line, used = [], 0.0
            line += piece
            used += line_width(piece)
    if line:
        yield _merged(line)


def narrowest(spans: Iterable[Span]) -> float:
    """The width of the longest word."""
    return max((_visible_width(word) for word in _words(spans) if word[0].text != "\n"), default=0)


def _words(spans: Iterable[Span]) -> Iterator[Line]:
    """Each run of spans that a line may not break within."""
    word: Line = []
    for text, style, url in spans:
        for piece in _WORD.findall(text):
            if word and (word[-1].text[-1] in " —\n" or piece == "\n"):
                yield word
                word = []
            word.append(Span(piece, style, url))
    if word:
        yield word


def _broken(word: Line, width: float) -> Iterator[Line]:
    """The word whole if it fits a line, or else character by character."""
    if _visible_width(word) <= width:
        yield word
    else:
        yield from ([Span(each, style, url)] for text, style, url in word for each in text)


def _visible_width(word: Line) -> float:
    text, style, _ = word[-1]
    return line_width(word[:-1]) + measure(text.rstrip(" "), style)


def _merged(line: Line) -> Line:
    alike = groupby(line, lambda span: (span.style, span.url))
    merged = [Span("".join(span.text for span in spans), *look) for look, spans in alike]
    while merged and not merged[-1].text.strip(" "):
        merged.pop()
    return [*merged[:-1], merged[-1]._replace(text=merged[-1].text.rstrip(" "))] if merged else []
