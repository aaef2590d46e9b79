"""Tags, which say what each part of a page is, for readers who cannot see it."""

from dataclasses import dataclass
from enum import Enum, auto


class Role(Enum):
    # Parts that are read together, wherever each is printed, such as a card's two faces.
    SECTION = auto()
    HEADING = auto()
    PARAGRAPH = auto()
    CAPTION = auto()
    CODE = auto()
    QUOTE = auto()
    NOTE = auto()
    LINK = auto()
    # A list holds items, and an item holds a marker, such as its number, and then a body.
    BULLETED_LIST = auto()
    NUMBERED_LIST = auto()
    ITEM = auto()
    MARKER = auto()
    ITEM_BODY = auto()
    # A table holds rows, and a row holds cells. A header cell heads its column, or else its row.
    TABLE = auto()
    ROW = auto()
    COLUMN_HEADER = auto()
    ROW_HEADER = auto()
    CELL = auto()
    CONTENTS = auto()
    CONTENTS_ENTRY = auto()
    # A picture is read as its description, and decoration is not read at all. So any words or
    # tags inside either one are passed over.
    PICTURE = auto()
    DECORATION = auto()


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """One thing that a page holds, such as a paragraph.

    Groups of art that share one tag are one thing, even if they lie on different pages.
    """

    role: Role
    # A heading's rank, where 1 is the highest. Ranks may be skipped: the writer closes the gaps.
    level: int = 0
    # What a picture teaches, in the page's language.
    description: str = ""
    # A picture with this flag is decoration if the file has already given its description.
    is_told_once: bool = False
    # How many rows and columns a table's cell spans.
    span: tuple[int, int] = (1, 1)


DECORATION = Tag(Role.DECORATION)
