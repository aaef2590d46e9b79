"""Plain text, as people post it, to a manuscript. No word is dropped or moved."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise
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

# An editor that wraps lines does it between these columns, or narrower if the whole text is.
WRAP_COLUMNS, NARROW_WRAP_COLUMNS = range(50, 101), range(30, 101)
LIST_DEPTH = 4
COVER_CHARACTERS = 400

_MARKER = re.compile(r"([-*•+–]|(?:\d{1,3}|[a-z])[.)]) +(\S.*)")
_UNDERLINE = re.compile(r"[-=_*~#](?: ?[-=_*~#+]){2,}")
_ORNAMENTED = re.compile(r"[-=*~#_<>+|]{2}[-=*~#_<>+| ]*+(\w.*?) *[-=*~#_<>+|]{2}[-=*~#_<>+| ]*")
_LEAD_IN = re.compile(r"([A-Z][\w’']*(?: [\w’']+){0,2}:)( .*)")
_BYLINE = re.compile(r"(?:^|^.{0,30}\s)by\s+\S", re.IGNORECASE)
_COLUMNS = re.compile(r"[^\s.!?:]\s{3,}\S|[-=+|]{2}[+|]|^\s*\|.*\|$|[─-╿]")


class _Passage(NamedTuple):
    text: str
    stands_alone: bool = False
    underlined: bool = False
    indent: int = 0


def read_plain(text: str) -> Manuscript:
    is_narrow = max(map(len, text.split("\n"))) < WRAP_COLUMNS.start
    columns = NARROW_WRAP_COLUMNS if is_narrow else WRAP_COLUMNS
    pieces = [piece for lines in _stanzas(text) for piece in _pieces(lines, columns)]
    opened = list(dropwhile(lambda piece: isinstance(piece, Divider), pieces))
    title = _title_index(opened)
    if title is None:
        return Manuscript(_parts(pieces))
    pieces = opened
    end = title + 2 if _is_byline(pieces[title + 1]) else title + 1
    cover = [_phrase(piece.text) for piece in pieces[:end] if isinstance(piece, _Passage)]
    return Manuscript(_parts(pieces[end:]), cover[title], cover[:title], cover[title + 1 :])


def _stanzas(text: str) -> Iterator[list[str]]:
    """The runs of lines between blank ones."""
    for stanza in re.split(r"\n\s*\n", text):
        if lines := [line.rstrip() for line in stanza.split("\n") if line.strip()]:
            yield lines


def _pieces(lines: list[str], wrap_columns: range) -> Iterator[_Passage | Code | Divider]:
    """Each line is a passage, unless an editor wrapped it, or it belongs to a drawing."""
    if sum(bool(_COLUMNS.search(line)) for line in lines) >= max(2, len(lines) / 2):
        yield Code(lines)
        return
    longest = max(map(len, lines))
    # Only a line that ends in mid-sentence shows that an editor has wrapped them.
    is_wrapped = longest in wrap_columns and any(_runs_on(*pair) for pair in pairwise(lines))
    passages: list[list[str]] = []
    for line in lines:
        if passages and _continues(passages[-1], line, longest if is_wrapped else None):
            passages[-1].append(line)
        else:
            passages.append([line])
    for passage in passages:
        underlined = bool(_UNDERLINE.fullmatch(passage[-1].strip()))
        words = re.findall("[^ ]+", _joined(passage[:-1] if underlined else passage))
        indent = _indent(passage[0])
        text = " ".join(words)
        if len(text) < 100 and (adorned := _ORNAMENTED.fullmatch(text)):
            text, underlined = adorned[1], True
        yield _Passage(text, len(passages) == 1, underlined, indent) if words else Divider()


def _continues(passage: list[str], line: str, wrapped_at: int | None) -> bool:
    """Whether the line underlines the passage, or begins with a word that it had no room for."""
    last, words = passage[-1], line.strip()
    if _UNDERLINE.fullmatch(last.strip()):
        return False
    if _UNDERLINE.fullmatch(words):
        return True
    if _MARKER.match(words) and (last[-1] in ".:!?" or _MARKER.match(passage[0].strip())):
        return False
    is_in_item = _MARKER.match(passage[0].strip()) and not _MARKER.match(words)
    if is_in_item and (words[0].islower() or _indent(line) > _indent(passage[0])):
        return True
    if wrapped_at is None:
        return False
    slack = wrapped_at // 3 if words[0].islower() else 4
    return len(last) + 1 + len(words.split()[0]) > wrapped_at - slack


def _joined(lines: list[str]) -> str:
    """A new line adds no space between CJK characters."""
    text = ""
    for line in map(str.strip, lines):
        text += line if is_unspaced(text[-1:]) and is_unspaced(line[:1]) else f" {line}"
    return text


def _runs_on(line: str, following: str) -> bool:
    ends_sentence = line.rstrip("\"')”’")[-1:] in (".", "!", "?", ":")
    is_long = len(line) >= NARROW_WRAP_COLUMNS.start
    return is_long and (not ends_sentence or following.lstrip()[0].islower())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _title_index(pieces: list[_Passage | Code | Divider]) -> int | None:
    """A title opens the text, or has a byline under it and only a short note above."""
    characters = 0
    for index, piece in enumerate(pieces[:-1][:3]):
        if not isinstance(piece, _Passage) or characters > COVER_CHARACTERS:
            break
        signed = _is_byline(pieces[index + 1]) and _is_brief(piece.text)
        if signed or (index == 0 and _is_heading(piece._replace(stands_alone=True))):
            return index
        characters += len(piece.text)
    return None


def _is_byline(piece: _Passage | Code | Divider) -> bool:
    if not isinstance(piece, _Passage) or len(piece.text) > COVER_CHARACTERS:
        return False
    return bool(_BYLINE.search(piece.text)) and (len(piece.text) < 60 or piece.text[-1] != ".")


def _is_brief(text: str) -> bool:
    return len(text) <= 60 and text[-1] not in ".,;。、，" and "://" not in text


def _is_heading(passage: _Passage) -> bool:
    text = passage.text
    if not _is_brief(text) or (
        sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) and not passage.underlined
    ):
        return False
    if passage.underlined or (text.isupper() and (passage.stands_alone or not _MARKER.match(text))):
        return True
    if _MARKER.match(text) or _LEAD_IN.match(text) or not text[0].isupper():
        return False
    words = text.split()
    title_case = all(not word[0].islower() for word in words if len(word) > 4)
    return title_case or (passage.stands_alone and len(words) <= 5 and text[-1].isalnum())


def _parts(pieces: list[_Passage | Code | Divider]) -> list[Part]:
    parts: list[Part] = []
    open_lists: list[tuple[int, Items]] = []  # Each with its indent, the outermost first.
    for piece in pieces:
        if not isinstance(piece, _Passage):
            parts.append(piece)
        elif _is_heading(piece) and piece is not pieces[-1]:
            parts.append(Heading(2, [Run(piece.text)]))
        elif marked := _MARKER.match(piece.text):
            item = Item(marked[1], [Paragraph(_phrase(marked[2]))])
            _list_for(piece.indent, open_lists, parts).items.append(item)
            continue
        else:
            parts.append(Paragraph(_phrase(piece.text)))
        open_lists.clear()
    return parts


def _list_for(indent: int, open_lists: list[tuple[int, Items]], parts: list[Part]) -> Items:
    """The list that an item belongs to. A deeper indent starts one inside the last item."""
    while len(open_lists) > 1 and indent < open_lists[-1][0]:
        open_lists.pop()
    if not open_lists or (indent > open_lists[-1][0] + 1 and len(open_lists) < LIST_DEPTH):
        home = open_lists[-1][1].items[-1].parts if open_lists else parts
        home.append(items := Items([]))
        open_lists.append((indent, items))
    return open_lists[-1][1]


def _phrase(text: str) -> Phrase:
    """A short label before a colon is set in bold."""
    if lead_in := _LEAD_IN.match(text):
        return [Run(lead_in[1], frozenset(["bold"])), *with_live_urls(Run(lead_in[2]))]
    return list(with_live_urls(Run(text)))
