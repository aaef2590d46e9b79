"""A text as the typesetter sees it, in whatever dialect it was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

# A link to this and a label is a footnote's mark.
NOTE = "#note-"
BULLET = "•"


class Run(NamedTuple):
    """Text in one style. A run of just a newline is a line break."""

    text: str
    # Any of bold, italic, code, strike, underline, mark, sub and sup.
    looks: frozenset[str] = frozenset()
    # An address on the web, or # and a heading's anchor.
    url: str = ""
    # It stands in the line, in place of any text.
    picture: "Picture | None" = None
    # As #rrggbb, if the author gave one.
    color: str = ""


Phrase = list[Run]


@dataclass(slots=True)
class Heading:
    level: int
    phrase: Phrase
    anchor: str = ""


@dataclass(slots=True)
class Paragraph:
    phrase: Phrase
    # A share of the spare width, as in `lettering`.
    align: float = 0


@dataclass(slots=True)
class Item:
    marker: str
    parts: list["Part"]


@dataclass(slots=True)
class Items:
    items: list[Item]


@dataclass(slots=True)
class Quote:
    parts: list["Part"]
    is_sidebar: bool = False


@dataclass(slots=True)
class Code:
    lines: list[str]
    # The number of its first line in the file.
    line: int
    # Whether only an indent makes it code, which its author may not have meant.
    is_indented: bool = False


class Reach(NamedTuple):
    """How many rows and columns a table's cell takes."""

    down: int = 1
    across: int = 1


@dataclass(slots=True)
class Table:
    """Each row has a phrase for every column. The places that a merged cell covers are empty."""

    rows: list[list[Phrase]]
    alignments: list[float]
    line: int
    head_rows: int
    # By the row and the column in which each begins.
    merged: dict[tuple[int, int], Reach]


@dataclass(slots=True)
class Picture:
    source: str
    line: int
    # For the frame that stands in for a picture that cannot be had.
    description: str = ""
    caption: Phrase = field(default_factory=list)
    # As the author typed them, such as "100" or "50%".
    width: str = ""
    height: str = ""


@dataclass(slots=True)
class Divider:
    pass


@dataclass(slots=True)
class PageBreak:
    pass


Part: TypeAlias = Heading | Paragraph | Items | Quote | Code | Table | Picture | Divider | PageBreak


@dataclass
class Manuscript:
    """With a title or a cover picture, the book gets a cover."""

    body: list[Part]
    title: Phrase = field(default_factory=list)
    above_title: list[Phrase] = field(default_factory=list)
    below_title: list[Phrase] = field(default_factory=list)
    title_anchor: str = ""
    cover: Picture | None = None
    # Each footnote, by its number.
    notes: dict[str, list[Part]] = field(default_factory=dict)
    author: str = ""
    language: str = ""
    color: str = ""
    has_contents: bool = False

    def all_parts(self) -> Iterator[Part]:
        """With those inside others, and the cover's lines as paragraphs."""
        yield from map(Paragraph, [*self.above_title, self.title, *self.below_title])
        for parts in (self.body, *self.notes.values()):
            yield from _nested(parts)

    def phrases(self) -> Iterator[Phrase]:
        for part in self.all_parts():
            match part:
                case Heading(_, phrase) | Paragraph(phrase) | Picture(caption=phrase):
                    yield phrase
                case Table(rows):
                    yield from (cell for row in rows for cell in row)

    def texts(self) -> Iterator[str]:
        """All that is printed."""
        yield from (run.text for phrase in self.phrases() for run in phrase)
        for part in self.all_parts():
            yield from part.lines if isinstance(part, Code) else ()


def plain_text(phrase: Phrase) -> str:
    """Without any footnote's mark."""
    return " ".join("".join(run.text for run in phrase if not run.url.startswith(NOTE)).split())


def is_blank(phrase: Phrase) -> bool:
    return not any(run.picture or run.text.strip() for run in phrase)


def _nested(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        yield part
        if isinstance(part, Quote):
            yield from _nested(part.parts)
        elif isinstance(part, Items):
            yield from _nested(inner for item in part.items for inner in item.parts)
