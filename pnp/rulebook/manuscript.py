"""A text as the typesetter sees it, whether it was written in Markdown or plain."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

_URL = re.compile(r"""(https?://[^\s<>"]*[^\s<>"'.,;:!?)\]”’])""")


class Run(NamedTuple):
    """Text in one style. A run of just a newline is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    url: str = ""


Phrase = list[Run]


@dataclass
class Heading:
    level: int
    phrase: Phrase


@dataclass
class Paragraph:
    phrase: Phrase


@dataclass
class Item:
    marker: str
    parts: list["Part"]


@dataclass
class Items:
    items: list[Item]


@dataclass
class Quote:
    parts: list["Part"]


@dataclass
class Code:
    lines: list[str]


@dataclass
class Table:
    """The first row is the head. Alignments are shares, as in `lettering`."""

    rows: list[list[Phrase]]
    alignments: list[float]
    line: int


@dataclass
class Picture:
    source: str
    caption: Phrase
    line: int


@dataclass
class Divider:
    pass


Part: TypeAlias = Heading | Paragraph | Items | Quote | Code | Table | Picture | Divider


@dataclass
class Manuscript:
    """With a title, the book gets a cover, which also holds what stands just around the title."""

    body: list[Part]
    title: Phrase = field(default_factory=list)
    above_title: list[Phrase] = field(default_factory=list)
    below_title: list[Phrase] = field(default_factory=list)


def plain_text(phrase: Phrase) -> str:
    return " ".join("".join(run.text for run in phrase).split())


def with_live_urls(run: Run) -> Iterator[Run]:
    """The run in pieces, so that each bare address in it is a link."""
    for index, piece in enumerate(_URL.split(run.text)):
        if piece:
            yield run._replace(text=piece, url=piece if index % 2 else run.url)
