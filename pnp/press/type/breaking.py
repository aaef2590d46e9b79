"""Breaks text into lines by Unicode's rules (UAX 14).

uniseg knows those rules, but is slow. So lines break at spaces, and uniseg is asked only about a
word that does not fit. Its answer for each run of three kinds of character is cached.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from pnp.press.type.lettering import Span, TextLine, line_width, measure, span_width
from pnp.press.type.shaping import clusters

_WORD = re.compile(r"[^ \n]+ *| +|\n")
# A line never begins with closing punctuation or ends with opening punctuation, even where a space
# sets it off, as in French.
_CLOSING = re.compile(r"(?:[!?:;,.)\]}»]+ *)$")
_OPENING = ("( ", "[ ", "{ ", "« ", "¿ ", "¡ ")
# A word that is never broken: letters and digits, or a command's flag, with any punctuation.
_PLAIN_WORD = re.compile(r"[(“‘]?(?:--)?[A-Za-z0-9’'\xa0\xc0-\u024f]*[.,;:!?)”’]* *")
# A word of this many characters or more is split before it is measured.
LONG_WORD = 40


def wrap(spans: Iterable[Span], width: float) -> Iterator[TextLine]:
    """The text broken into lines that are no wider than `width`. A newline ends a line."""
    line: TextLine = []
    used = 0.0
    for word in _words(spans):
        if word[0].text == "\n":
            yield _merged(line)
            line, used = [], 0.0
            continue
        is_short = sum(len(span.text) for span in word) < LONG_WORD
        fits = is_short and used + _visible_width(word) <= width
        for piece in [word] if fits else _parts_that_fit(word, width):
            if not fits and line and used + _visible_width(piece) > width:
                yield _merged(line)
                line, used = [], 0.0
            line += piece
            used += line_width(piece)
    if line:
        yield _merged(line)


def narrowest(spans: Iterable[Span]) -> float:
    """The width of the text's longest piece that a line may not break within."""
    words = (word for word in _words(spans) if word[0].text != "\n")
    return max(
        (_visible_width(unit) for word in words for unit in _unbreakable_parts(word)), default=0
    )


def _words(spans: Iterable[Span]) -> Iterator[TextLine]:
    """The text split into words, each with the spaces after it. A newline is a word of its own."""
    word: TextLine = []
    for span in spans:
        for piece in _WORD.findall(span.text):
            last = word[-1].text if word else "-"
            is_held = _CLOSING.match(piece) or last.endswith(_OPENING)
            follows_space = last[-1] == " " and not is_held
            if word and (follows_space or "\n" in (last, piece)):
                yield word
                word = []
            word.append(Span(piece, span.style, span.url, span.inset))
    if word:
        yield word


def _parts_that_fit(word: TextLine, width: float) -> Iterator[TextLine]:
    """The word split wherever a line may break. A piece wider than a line becomes characters."""
    for unit in _unbreakable_parts(word):
        if _visible_width(unit) <= width:
            yield unit
        else:
            yield from ([span._replace(text=each)] for span in unit for each in clusters(span.text))


def _unbreakable_parts(word: TextLine) -> Iterator[TextLine]:
    """The word split at each place where a line may break."""
    if _PLAIN_WORD.fullmatch("".join(span.text for span in word)):
        yield word
        return
    unit: TextLine = []
    before = ""
    for span in word:
        piece = ""
        for cluster in clusters(span.text):
            kinds = before + _stand_in(cluster[0])
            if before and _may_break(kinds) and not span.style.rise_em:
                yield [*unit, span._replace(text=piece)] if piece else unit
                unit, piece = [], ""
            before, piece = kinds[-2:], piece + cluster
        unit.append(span._replace(text=piece))
    yield unit


_FIRST_OF_KIND: dict[object, str] = {}


@cache
def _stand_in(character: str) -> str:
    """A character that stands for all those that break lines as this one does.

    A picture in the text breaks like a letter.
    """
    from unicodedata import category, east_asian_width

    from uniseg.linebreak import line_break

    character = character.replace("\ufffc", "a")
    kind = line_break(character), category(character), east_asian_width(character)
    return _FIRST_OF_KIND.setdefault(kind, character)


@cache
def _may_break(kinds: str) -> bool:
    """Whether a line may break before the last character."""
    from uniseg.linebreak import line_break_breakables

    return bool(list(line_break_breakables(kinds))[-1])


def _visible_width(word: TextLine) -> float:
    """The word's width, without the spaces at its end."""
    *rest, last = word
    width = span_width(last) if last.inset else measure(last.text.rstrip(" "), last.style)
    return width + line_width(rest) if rest else width


def _merged(line: TextLine) -> TextLine:
    """The line with neighboring spans of one style joined, and no spaces at its end."""
    merged: TextLine = []
    for (style, url, inset), group in groupby(line, lambda span: span[1:]):
        spans = list(group)
        merged += spans if inset else [Span("".join(span.text for span in spans), style, url)]
    while merged and not merged[-1].text.strip(" "):
        merged.pop()
    if merged:
        merged[-1] = merged[-1]._replace(text=merged[-1].text.rstrip(" "))
    return merged
