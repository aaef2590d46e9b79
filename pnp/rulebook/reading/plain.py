"""Turns plain text into a manuscript, by guessing its title, headings, lists and drawings.

No word is dropped or moved.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, pairwise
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
from pnp.rulebook.reading.links import with_links
from pnp.rulebook.reading.typography import is_chinese_or_japanese
from pnp.rulebook.reading.wrapping import LineBreaks, Wrapping, starts_rule

LIST_DEPTH = 4
COVER_CHARACTERS = 400
# A line of up to so many words is a heading if it merely stands alone.
HEADING_WORDS = 5

_MARKER = re.compile(r"([-*•+–]|(?:\d{1,3}|[a-z])[.)]) +(\S.*)", re.DOTALL)
_UNDERLINE = re.compile(r"[-=_*~#](?: ?[-=_*~#+]){2,}")
_ORNAMENTED = re.compile(r"[-=*~#_<>+|]{2}[-=*~#_<>+| ]*+(\w.*?) *[-=*~#_<>+|]{2}[-=*~#_<>+| ]*")
_LEAD_IN = re.compile(r"([^\W\d_][\w’'/&-]*(?: [\w’'/&()-]+){0,2}:)(\s.*)", re.DOTALL)
# A longer label counts as a lead-in only in a list in which another item has a short one.
_LONG_LEAD_IN = re.compile(r"([^\s:]+(?: [^\s:]+){0,5}:)(\s.*)", re.DOTALL)
_BYLINE = re.compile(r"(?:^|^.{0,30}\s)by\s+\S", re.IGNORECASE)
_COLUMNS = re.compile(r"[^\s.!?:]\s{3,}\S|[-=+|]{2}[+|]|^\s*\|.*\|$|[─-╿]")


class _Prose(NamedTuple):
    """A passage, which is one line or several that an editor wrapped, and how it was laid out."""

    text: str
    stands_alone: bool = False
    underlined: bool = False
    indent: int = 0
    opens_group: bool = False
    # Whether more blank lines lie above its group of lines than below it.
    has_gap_above: bool = False
    is_heading: bool = False


class _LineGroup(NamedTuple):
    """A run of lines between blank ones."""

    first_line: int
    lines: list[str]
    blank_lines_above: int


_Piece = _Prose | Code | Divider


def read_plain(text: str, line_breaks: LineBreaks) -> Manuscript:
    wrapping = Wrapping(text, line_breaks)
    pieces = _with_headings(list(_pieces(_line_groups(text), wrapping)))
    opened = list(dropwhile(lambda piece: isinstance(piece, Divider), pieces))
    title = _title_index(opened)
    if title is None:
        return Manuscript(_parts(pieces))
    pieces = opened
    end = title + 2 if _is_byline(pieces[title + 1]) else title + 1
    cover = [_phrase(piece.text) for piece in pieces[:end] if isinstance(piece, _Prose)]
    return Manuscript(_parts(pieces[end:]), cover[title], cover[:title], cover[title + 1 :])


def _line_groups(text: str) -> list[_LineGroup]:
    """Split the text at its blank lines, but not at those between the rows of a table."""
    groups: list[_LineGroup] = []
    number, blank_lines = 1, 0
    is_after_drawing = False
    for has_words, group in groupby(map(str.rstrip, text.split("\n")), bool):
        lines = list(group)
        if not has_words:
            blank_lines = len(lines)
        elif is_after_drawing and blank_lines == 1 and _are_rows(lines):
            groups[-1].lines.extend(["", *lines])
        else:
            groups.append(_LineGroup(number, lines, blank_lines))
            is_after_drawing = _is_drawing(lines)
        number += len(lines)
    return groups


def _is_drawing(lines: list[str]) -> bool:
    """Whether two lines or more, and at least half of them, have aligned columns or borders."""
    typed = list(filter(None, lines))
    return sum(bool(_COLUMNS.search(line)) for line in typed) >= max(2, len(typed) / 2)


def _are_rows(lines: list[str]) -> bool:
    """Whether each line has aligned columns, but for a closing rule under them."""
    has_rule = len(lines) > 1 and _UNDERLINE.fullmatch(lines[-1].strip())
    return all(map(_COLUMNS.search, lines[:-1] if has_rule else lines))


def _pieces(groups: list[_LineGroup], wrapping: Wrapping) -> Iterator[_Piece]:
    """The drawings, dividers and passages of prose in these groups of lines."""
    for group, following in pairwise([*groups, *groups[-1:]]):
        if _is_drawing(group.lines):
            yield Code(group.lines, group.first_line)
        else:
            has_gap_above = group.blank_lines_above > following.blank_lines_above
            yield from _passages(group.lines, has_gap_above, wrapping)


def _passages(lines: list[str], has_gap_above: bool, wrapping: Wrapping) -> Iterator[_Piece]:
    """One passage or divider for each of the lines. Those that an editor wrapped make one."""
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
        prose = _Prose(
            text, stands_alone, underlined, indent, passage is passages[0], has_gap_above
        )
        yield prose if text else Divider()


def _continues(passage: list[str], line: str, was_wrapped: bool, line_breaks: LineBreaks) -> bool:
    """Whether the line belongs to the passage above it, as more words or as its underline."""
    last, words = passage[-1], line.strip()
    if _UNDERLINE.fullmatch(last.strip()):
        return False
    if _UNDERLINE.fullmatch(words):
        return True
    is_in_item = _MARKER.match(passage[0].strip())
    if _MARKER.match(words):  # Or a dash or a number that an editor happened to wrap.
        may_be_item = is_in_item or last[-1] in ".:!?" or line_breaks is LineBreaks.JOIN
        return was_wrapped and not may_be_item
    if starts_rule(last, line):
        return was_wrapped
    if is_in_item and (words[0].islower() or _indent(line) > _indent(passage[0])):
        return True
    return was_wrapped


def _joined(lines: list[str], line_breaks: LineBreaks) -> str:
    """The lines as one text, with single spaces, or with their line breaks if those are kept.

    No space is put between two Chinese or Japanese characters.
    """
    text = ""
    for line in map(str.strip, lines):
        if line_breaks is LineBreaks.KEEP:
            text += "\n"
        elif not (is_chinese_or_japanese(text[-1:]) and is_chinese_or_japanese(line[:1])):
            text += " "
        text += line
    return re.sub(" {2,}", " ", text.lstrip())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _title_index(pieces: list[_Piece]) -> int | None:
    """The index of the piece that is the title, or None if there is none.

    A title opens the text, or else has a byline under it and only a short note above it.
    """
    characters = 0
    for index, piece in enumerate(pieces[:-1][:3]):
        if not isinstance(piece, _Prose) or characters > COVER_CHARACTERS:
            break
        signed = _is_byline(pieces[index + 1]) and _is_brief(piece.text)
        opens_text = index == 0 and _looks_like_heading(piece._replace(stands_alone=True))
        # "Aim of the game:" heads a section.
        if signed or (opens_text and (piece.underlined or not piece.text.endswith(":"))):
            return index
        characters += len(piece.text)
    return None


def _is_byline(piece: _Piece) -> bool:
    """Whether the piece names an author, as "by Ann" does."""
    if not isinstance(piece, _Prose) or len(piece.text) > COVER_CHARACTERS:
        return False
    return bool(_BYLINE.search(piece.text)) and (len(piece.text) < 60 or piece.text[-1] != ".")


def _is_brief(text: str) -> bool:
    """Whether the text is short enough for a heading, and does not end as a sentence does."""
    return len(text) <= 60 and text[-1] not in ".,;。、，" and "://" not in text


def _with_headings(pieces: list[_Piece]) -> list[_Piece]:
    """The pieces, with `is_heading` set on each that looks like a heading or is set off like one.

    The last piece is never a heading, since it would head nothing.
    """
    passages = {i: piece for i, piece in enumerate(pieces[:-1]) if isinstance(piece, _Prose)}
    headings = {
        i
        for i, passage in passages.items()
        if _looks_like_heading(passage) or (_is_label(passage) and not _has_marker(pieces[i + 1]))
    }
    known_signs = {sign for i in headings for sign in _signs_of_heading(passages[i])}
    for i, passage in passages.items():
        is_long = len(passage.text.split()) > HEADING_WORDS
        introduces_list = is_long and passage.text.endswith(":") and _has_marker(pieces[i + 1])
        is_alike = not known_signs.isdisjoint(_signs_of_heading(passage))
        if is_alike and _could_be_heading(passage.text) and not introduces_list:
            headings.add(i)
    return [
        passages[i]._replace(is_heading=True) if i in headings else piece
        for i, piece in enumerate(pieces)
    ]


def _is_label(passage: _Prose) -> bool:
    """Whether the passage is a few words and a colon, with blank lines around it."""
    is_short = len(passage.text.split()) <= HEADING_WORDS and _could_be_heading(passage.text)
    return is_short and passage.stands_alone and passage.text.endswith(":")


def _signs_of_heading(passage: _Prose) -> set[str]:
    """The ways in which an author has set this passage off from the text around it."""
    signs = {
        "a colon, alone": passage.text.endswith(":") and passage.stands_alone,
        "a colon, above its text": passage.text.endswith(":") and not passage.stands_alone,
        "a wider gap above": passage.has_gap_above and passage.stands_alone,
    }
    return {sign for sign, is_there in signs.items() if is_there and passage.opens_group}


def _could_be_heading(text: str) -> bool:
    """Whether the text is brief, starts with a capital, and has no list marker or lead-in."""
    return _is_brief(text) and text[0].isupper() and not _LEAD_IN.match(text)


def _looks_like_heading(passage: _Prose) -> bool:
    """Whether the passage is brief, and is underlined, in capitals or Title Case, or alone."""
    text = passage.text
    is_mostly_digits = sum(map(str.isdigit, text)) > sum(map(str.isalpha, text))
    if not _is_brief(text) or (is_mostly_digits and not passage.underlined):
        return False
    if passage.underlined or (text.isupper() and (passage.stands_alone or not _MARKER.match(text))):
        return True
    if not _could_be_heading(text):
        return False
    words = text.split()
    title_case = all(not word[0].islower() for word in words if len(word) > 4)
    return title_case or (
        passage.stands_alone and len(words) <= HEADING_WORDS and text[-1].isalnum()
    )


def _parts(pieces: list[_Piece]) -> list[Part]:
    """The pieces as a manuscript's parts, with each run of list items gathered into one list."""
    parts: list[Part] = []
    for is_item, group in groupby(pieces, _is_item):
        if is_item:
            parts.append(_list([piece for piece in group if isinstance(piece, _Prose)]))
            continue
        for piece in group:
            if not isinstance(piece, _Prose):
                parts.append(piece)
            elif piece.is_heading:
                parts.append(Heading(2, [Run(piece.text)]))
            else:
                parts.append(Paragraph(_phrase(piece.text)))
    return parts


def _has_marker(piece: _Piece) -> bool:
    return isinstance(piece, _Prose) and bool(_MARKER.match(piece.text))


def _is_item(piece: _Piece) -> bool:
    return isinstance(piece, _Prose) and _has_marker(piece) and not piece.is_heading


def _list(passages: list[_Prose]) -> Items:
    """One list of these items. One that is indented deeper starts a list inside the one above."""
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
    """Match a label that opens the text, such as "Setup:". The groups are it and the rest."""
    return _LEAD_IN.match(text) if text[0].isupper() else None


def _phrase(text: str, is_among_lead_ins: bool = False) -> Phrase:
    """The text as runs, with web addresses as links and any opening label, like "Setup:", bold."""
    if lead_in := _LONG_LEAD_IN.match(text) if is_among_lead_ins else _lead_in(text):
        return [Run(lead_in[1], frozenset(["bold"])), *with_links(Run(lead_in[2]))]
    return list(with_links(Run(text)))
