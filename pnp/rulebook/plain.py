"""Plain text, as people post it, to a manuscript. No word is dropped or moved."""

import re
from collections.abc import Iterator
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
    with_live_urls,
)

# An editor that wraps lines does it between these columns.
WRAP_COLUMNS = range(50, 101)
COVER_CHARACTERS = 400

_MARKER = re.compile(r"([-*•+–]|\d{1,3}[.)]) +(\S.*)")
_UNDERLINE = re.compile(r"([-=_*~])\1{2,}")
_LEAD_IN = re.compile(r"([A-Z][\w’']*(?: [\w’']+){0,2}:)( .*)")
_BYLINE = re.compile(r"(?:^|^.{0,30}\s)by\s+\S", re.IGNORECASE)
_COLUMNS = re.compile(r"[^\s.!?:]\s{3,}\S|[-=+|]{2}[+|]|^\s*\|.*\|$")


class _Passage(NamedTuple):
    text: str
    stands_alone: bool = False
    underlined: bool = False


def read_plain(text: str) -> Manuscript:
    pieces = [piece for lines in _stanzas(text) for piece in _pieces(lines)]
    title = _title_index(pieces)
    if title is None:
        return Manuscript(_parts(pieces))
    end = title + 2 if _is_byline(pieces[title + 1]) else title + 1
    cover = [_phrase(piece.text) for piece in pieces[:end] if isinstance(piece, _Passage)]
    return Manuscript(_parts(pieces[end:]), cover[title], cover[:title], cover[title + 1 :])


def _stanzas(text: str) -> Iterator[list[str]]:
    """The runs of lines between blank ones."""
    for stanza in re.split(r"\n\s*\n", text):
        if lines := [line.rstrip() for line in stanza.split("\n") if line.strip()]:
            yield lines


def _pieces(lines: list[str]) -> Iterator[_Passage | Code | Divider]:
    """Each line is a passage, unless an editor wrapped it, or it belongs to a drawing."""
    if sum(bool(_COLUMNS.search(line)) for line in lines) >= max(2, len(lines) / 2):
        yield Code(lines)
        return
    longest = max(map(len, lines))
    passages: list[list[str]] = []
    underlined = set()
    before = ""
    for line in lines:
        words = " ".join(filter(None, line.split(" ")))
        if _UNDERLINE.fullmatch(words):
            underlined.add(len(passages) - 1)
            line = ""
        elif _wrapped_before(words, before, longest):
            passages[-1].append(words)
        else:
            passages.append([words])
        before = line
    if not passages:
        yield Divider()
    for index, passage in enumerate(passages):
        yield _Passage(" ".join(passage), len(passages) == 1, index in underlined)


def _wrapped_before(words: str, before: str, longest: int) -> bool:
    """Whether this line's first word would not have fitted on the line before."""
    overflows = len(before) + 1 + len(words.split(" ")[0]) > longest - 4
    return bool(before) and longest in WRAP_COLUMNS and overflows and not _MARKER.match(words)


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
    return len(text) <= 60 and text[-1] not in ".,;" and "://" not in text


def _is_heading(passage: _Passage) -> bool:
    text = passage.text
    if not _is_brief(text):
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
    for piece in pieces:
        if not isinstance(piece, _Passage):
            parts.append(piece)
        elif _is_heading(piece) and piece is not pieces[-1]:
            parts.append(Heading(2, [Run(piece.text)]))
        elif marked := _MARKER.match(piece.text):
            if not (parts and isinstance(parts[-1], Items)):
                parts.append(items := Items([]))
            items.items.append(Item(marked[1], [Paragraph(_phrase(marked[2]))]))
        else:
            parts.append(Paragraph(_phrase(piece.text)))
    return parts


def _phrase(text: str) -> Phrase:
    """A short label before a colon is set in bold."""
    if lead_in := _LEAD_IN.match(text):
        return [Run(lead_in[1], bold=True), *with_live_urls(Run(lead_in[2]))]
    return list(with_live_urls(Run(text)))
