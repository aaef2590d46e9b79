"""The data that the readers make and the typesetter sets: headings, paragraphs, lists and so on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

# A run is a footnote's mark if its `url` is this prefix and the footnote's number.
FOOTNOTE_URL = "#note-"
BULLET = "•"


class Run(NamedTuple):
    """A stretch of text in one style. A run that holds only a newline is a line break."""

    text: str
    # Any of bold, italic, code, strike, underline, mark, sub and sup.
    looks: frozenset[str] = frozenset()
    # An address on the web, or # and a heading's anchor.
    url: str = ""
    # A picture that stands in the line, in place of any text.
    picture: "Picture | None" = None
    # The text's color as #rrggbb, if the author gave one.
    color: str = ""


# The styled text of one paragraph, heading, caption or table cell.
Phrase = list[Run]


@dataclass(slots=True)
class Heading:
    level: int
    phrase: Phrase
    anchor: str = ""


@dataclass(slots=True)
class Paragraph:
    phrase: Phrase
    # 0 is flush left, 0.5 centered and 1 flush right, as in `lettering`.
    align: float = 0


@dataclass(slots=True)
class Item:
    """One item of a list: its bullet or number, and what it holds."""

    marker: str
    parts: list["Part"]


@dataclass(slots=True)
class Items:
    """A list, with bullets or with numbers."""

    items: list[Item]


@dataclass(slots=True)
class Quote:
    parts: list["Part"]
    is_sidebar: bool = False


@dataclass(slots=True)
class Code:
    """Lines that are printed as typed, in a font of fixed width: code, or a drawing."""

    lines: list[str]
    # The number of its first line in the file.
    line: int
    # Whether only an indent makes it code, which its author may not have meant.
    is_indented: bool = False


class Reach(NamedTuple):
    """How many rows and columns a table's cell spans."""

    down: int = 1
    across: int = 1


@dataclass(slots=True)
class Table:
    """A table, in which each row has a phrase for every column.

    The places that a merged cell covers hold empty phrases.
    """

    rows: list[list[Phrase]]
    alignments: list[float]
    line: int
    head_rows: int
    # The merged cells, by the row and the column in which each begins.
    merged: dict[tuple[int, int], Reach]


@dataclass(slots=True)
class Picture:
    source: str
    line: int
    # The words to print in a frame, if the picture cannot be loaded.
    description: str = ""
    caption: Phrase = field(default_factory=list)
    # The width and the height are as the author typed them, such as "100" or "50%".
    width: str = ""
    height: str = ""


@dataclass(slots=True)
class Divider:
    pass


@dataclass(slots=True)
class PageBreak:
    pass


# One block of a text.
Part: TypeAlias = Heading | Paragraph | Items | Quote | Code | Table | Picture | Divider | PageBreak


@dataclass
class Manuscript:
    """A whole text, ready to typeset. If it has a title or a cover picture, it gets a cover."""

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
        """Every part, with those inside lists, quotes and footnotes, and the cover's lines."""
        yield from map(Paragraph, [*self.above_title, self.title, *self.below_title])
        for parts in (self.body, *self.notes.values()):
            yield from _nested(parts)

    def phrases(self) -> Iterator[Phrase]:
        """The text of every heading, paragraph, caption and table cell."""
        for part in self.all_parts():
            match part:
                case Heading(_, phrase) | Paragraph(phrase) | Picture(caption=phrase):
                    yield phrase
                case Table(rows):
                    yield from (cell for row in rows for cell in row)

    def texts(self) -> Iterator[str]:
        """Every string that the book prints, with its lines of code."""
        yield from (run.text for phrase in self.phrases() for run in phrase)
        for part in self.all_parts():
            yield from part.lines if isinstance(part, Code) else ()


def plain_text(phrase: Phrase) -> str:
    """The phrase's words as one string, without styles or footnote marks."""
    return " ".join(
        "".join(run.text for run in phrase if not run.url.startswith(FOOTNOTE_URL)).split()
    )


def is_blank(phrase: Phrase) -> bool:
    """Whether the phrase has neither words nor a picture."""
    return not any(run.picture or run.text.strip() for run in phrase)


def _nested(parts: Iterable[Part]) -> Iterator[Part]:
    """Each of the parts, followed by all the parts inside it."""
    for part in parts:
        yield part
        if isinstance(part, Quote):
            yield from _nested(part.parts)
        elif isinstance(part, Items):
            yield from _nested(inner for item in part.items for inner in item.parts)
