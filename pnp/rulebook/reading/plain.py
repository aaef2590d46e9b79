"""Plain text, as people post it, to a manuscript. No word is dropped or moved."""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby
from typing import NamedTuple

from pnp.rulebook.manuscript import (
    Code,
    Divider,
    Heading,
    Item,
    Items,
    Manuscript,
    Paragraph,
    Part,
    Phrase,
    Run,
)
from pnp.rulebook.reading.links import with_live_urls
from pnp.rulebook.reading.typography import is_unspaced
from pnp.rulebook.reading.wrapping import LineBreaks, Wrapping

LIST_DEPTH = 4
COVER_CHARACTERS = 400

_MARKER = re.compile(r"([-*•+–]|(?:\d{1,3}|[a-z])[.)]) +(\S.*)", re.DOTALL)
_UNDERLINE = re.compile(r"[-=_*~#](?: ?[-=_*~#+]){2,}")
_ORNAMENTED = re.compile(r"[-=*~#_<>+|]{2}[-=*~#_<>+| ]*+(\w.*?) *[-=*~#_<>+|]{2}[-=*~#_<>+| ]*")
_LEAD_IN = re.compile(r"([^\W\d_][\w’'/&-]*(?: [\w’'/&()-]+){0,2}:)(\s.*)", re.DOTALL)
# It passes for one only in a list in which another item has the plainer kind.
_LONG_LEAD_IN = re.compile(r"([^\s:]+(?: [^\s:]+){0,5}:)(\s.*)", re.DOTALL)
_BYLINE = re.compile(r"(?:^|^.{0,30}\s)by\s+\S", re.IGNORECASE)
_COLUMNS = re.compile(r"[^\s.!?:]\s{3,}\S|[-=+|]{2}[+|]|^\s*\|.*\|$|[─-╿]")


class _Prose(NamedTuple):
    text: str
    stands_alone: bool = False
    underlined: bool = False
    indent: int = 0


_Piece = _Prose | Code | Divider


def read_plain(text: str, line_breaks: LineBreaks) -> Manuscript:
    wrapping = Wrapping(text, line_breaks)
    pieces = [piece for line, lines in _stanzas(text) for piece in _pieces(lines, line, wrapping)]
    opened = list(dropwhile(lambda piece: isinstance(piece, Divider), pieces))
    title = _title_index(opened)
    if title is None:
        return Manuscript(_parts(pieces))
    pieces = opened
    end = title + 2 if _is_byline(pieces[title + 1]) else title + 1
    cover = [_phrase(piece.text) for piece in pieces[:end] if isinstance(piece, _Prose)]
    return Manuscript(_parts(pieces[end:]), cover[title], cover[:title], cover[title + 1 :])


def _stanzas(text: str) -> Iterator[tuple[int, list[str]]]:
    """The runs of lines between blank ones, each with the number of its first."""
    number = 1
    for has_words, group in groupby(map(str.rstrip, text.split("\n")), bool):
        lines = list(group)
        if has_words:
            yield number, lines
        number += len(lines)


def _pieces(lines: list[str], first_line: int, wrapping: Wrapping) -> Iterator[_Piece]:
    """Each line is a passage, unless an editor wrapped it, or it belongs to a drawing."""
    if sum(bool(_COLUMNS.search(line)) for line in lines) >= max(2, len(lines) / 2):
        yield Code(lines, first_line)
        return
    passages = [lines[:1]]
    for line, was_wrapped in zip(lines[1:], wrapping.joins(lines), strict=True):
        if _continues(passages[-1], line, was_wrapped, wrapping.line_breaks):
            passages[-1].append(line)
        else:
            passages.append([line])
    for passage in passages:
        underlined = bool(_UNDERLINE.fullmatch(passage[-1].strip()))
        text = _joined(passage[:-1] if underlined else passage, wrapping.line_breaks)
        if len(text) < 100 and (adorned := _ORNAMENTED.fullmatch(text)):
            text, underlined = adorned[1], True
        stands_alone, indent = len(passages) == 1, _indent(passage[0])
        yield _Prose(text, stands_alone, underlined, indent) if text else Divider()


def _continues(passage: list[str], line: str, was_wrapped: bool, line_breaks: LineBreaks) -> bool:
    """Whether the line underlines the passage, or carries it on."""
    last, words = passage[-1], line.strip()
    if _UNDERLINE.fullmatch(last.strip()):
        return False
    if _UNDERLINE.fullmatch(words):
        return True
    is_in_item = _MARKER.match(passage[0].strip())
    if _MARKER.match(words):  # Or a dash or a number that an editor happened to wrap.
        may_be_item = is_in_item or last[-1] in ".:!?" or line_breaks is LineBreaks.JOIN
        return was_wrapped and not may_be_item
    if is_in_item and (words[0].islower() or _indent(line) > _indent(passage[0])):
        return True
    return was_wrapped


def _joined(lines: list[str], line_breaks: LineBreaks) -> str:
    """With single spaces. A new line adds none between CJK characters."""
    text = ""
    for line in map(str.strip, lines):
        if line_breaks is LineBreaks.KEEP:
            text += "\n"
        elif not (is_unspaced(text[-1:]) and is_unspaced(line[:1])):
            text += " "
        text += line
    return re.sub(" {2,}", " ", text.lstrip())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _title_index(pieces: list[_Piece]) -> int | None:
    """A title opens the text, or has a byline under it and only a short note above."""
    characters = 0
    for index, piece in enumerate(pieces[:-1][:3]):
        if not isinstance(piece, _Prose) or characters > COVER_CHARACTERS:
            break
        signed = _is_byline(pieces[index + 1]) and _is_brief(piece.text)
        if signed or (index == 0 and _is_heading(piece._replace(stands_alone=True))):
            return index
        characters += len(piece.text)
    return None


def _is_byline(piece: _Piece) -> bool:
    if not isinstance(piece, _Prose) or len(piece.text) > COVER_CHARACTERS:
        return False
    return bool(_BYLINE.search(piece.text)) and (len(piece.text) < 60 or piece.text[-1] != ".")


def _is_brief(text: str) -> bool:
    return len(text) <= 60 and text[-1] not in ".,;。、，" and "://" not in text


def _is_heading(passage: _Prose) -> bool:
    text = passage.text
    is_mostly_digits = sum(map(str.isdigit, text)) > sum(map(str.isalpha, text))
    if not _is_brief(text) or (is_mostly_digits and not passage.underlined):
        return False
    if passage.underlined or (text.isupper() and (passage.stands_alone or not _MARKER.match(text))):
        return True
    if _MARKER.match(text) or _LEAD_IN.match(text) or not text[0].isupper():
        return False
    words = text.split()
    title_case = all(not word[0].islower() for word in words if len(word) > 4)
    return title_case or (passage.stands_alone and len(words) <= 5 and text[-1].isalnum())


def _parts(pieces: list[_Piece]) -> list[Part]:
    parts: list[Part] = []
    for is_item, group in groupby(pieces, lambda piece: _is_item(piece, piece is pieces[-1])):
        if is_item:
            parts.append(_list([piece for piece in group if isinstance(piece, _Prose)]))
            continue
        for piece in group:
            if not isinstance(piece, _Prose):
                parts.append(piece)
            elif _is_heading(piece) and piece is not pieces[-1]:
                parts.append(Heading(2, [Run(piece.text)]))
            else:
                parts.append(Paragraph(_phrase(piece.text)))
    return parts


def _is_item(piece: _Piece, is_last: bool) -> bool:
    if not isinstance(piece, _Prose) or not _MARKER.match(piece.text):
        return False
    return is_last or not _is_heading(piece)


def _list(passages: list[_Prose]) -> Items:
    """A deeper indent starts a list inside the last item."""
    marked = [passage.text.split(" ", 1) for passage in passages]
    has_lead_ins = any(_lead_in(text) for _, text in marked)
    open_lists = [(passages[0].indent, Items([]))]  # Each with its indent, the outermost first.
    for passage, (marker, text) in zip(passages, marked, strict=True):
        while len(open_lists) > 1 and passage.indent < open_lists[-1][0]:
            open_lists.pop()
        indent, home = open_lists[-1]
        if passage.indent > indent + 1 and len(open_lists) < LIST_DEPTH:
            outer, home = home, Items([])
            outer.items[-1].parts.append(home)
            open_lists.append((passage.indent, home))
        home.items.append(Item(marker, [Paragraph(_phrase(text, has_lead_ins))]))
    return open_lists[0][1]


def _lead_in(text: str) -> re.Match[str] | None:
    return _LEAD_IN.match(text) if text[0].isupper() else None


def _phrase(text: str, is_among_lead_ins: bool = False) -> Phrase:
    """A short label before a colon is set in bold."""
    if lead_in := _LONG_LEAD_IN.match(text) if is_among_lead_ins else _lead_in(text):
        return [Run(lead_in[1], frozenset(["bold"])), *with_live_urls(Run(lead_in[2]))]
    return list(with_live_urls(Run(text)))
