"""A PDF's structure tree of headings, paragraphs and so on, which a screen reader follows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from pnp.press.drawing.tags import Role, Tag

DEEPEST_HEADING = 6
# Each role's name in a PDF, with any attributes that it always has.
_TYPES = {
    Role.SECTION: ("Sect", ""),
    Role.HEADING: ("H", ""),
    Role.PARAGRAPH: ("P", ""),
    Role.CAPTION: ("Caption", ""),
    Role.CODE: ("Code", ""),
    Role.QUOTE: ("BlockQuote", ""),
    Role.NOTE: ("Note", ""),
    Role.LINK: ("Link", ""),
    Role.BULLETED_LIST: ("L", "/O/List/ListNumbering/Disc"),
    Role.NUMBERED_LIST: ("L", "/O/List/ListNumbering/Decimal"),
    Role.ITEM: ("LI", ""),
    Role.MARKER: ("Lbl", ""),
    Role.ITEM_BODY: ("LBody", ""),
    Role.TABLE: ("Table", ""),
    Role.ROW: ("TR", ""),
    Role.COLUMN_HEADER: ("TH", "/O/Table/Scope/Column"),
    Role.ROW_HEADER: ("TH", "/O/Table/Scope/Row"),
    Role.CELL: ("TD", ""),
    Role.CONTENTS: ("TOC", ""),
    Role.CONTENTS_ENTRY: ("TOCI", ""),
    Role.PICTURE: ("Figure", ""),
}
# An empty cell still holds its place in a table.
_CELLS = (Role.COLUMN_HEADER, Role.ROW_HEADER, Role.CELL)
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def metadata(title: str) -> bytes:
    """The XMP packet that gives a file's title, and says that it follows PDF/UA-1."""
    printable = "".join(each if each.isprintable() else " " for each in title)
    return _METADATA.format(title=escape(printable)).encode()


class _Content(NamedTuple):
    """A marked run of a page's drawing, by its number on the page, or a link, by its object."""

    reading_order: int
    page: int
    number: int
    is_link: bool = False


@dataclass(eq=False, slots=True)
class Element:
    """One node of the tree. The root has no tag."""

    tag: Tag | None
    reading_order: int = 0
    kids: list["Element | _Content"] = field(default_factory=list)


class Structure:
    """Gathers the tree as pages are drawn, and then spells it as PDF objects."""

    def __init__(self) -> None:
        self.root = Element(None)
        # Kids are read in the order of this number, and then in the order in which they came.
        self.reading_order = 0
        self._elements: dict[Tag, Element] = {}
        # By each page's or link's key: the element of each run on the page, or the link's one.
        self._owners: list[list[Element] | Element] = []
        self._runs: list[Element] = []
        self._pages: list[int] = []

    def element(self, tag: Tag, parent: Element) -> Element:
        """The tag's element. If it is new, it is added to this parent."""
        if tag not in self._elements:
            self._elements[tag] = Element(tag, self.reading_order)
            parent.kids.append(self._elements[tag])
        element = self._elements[tag]
        element.reading_order = min(element.reading_order, self.reading_order)
        return element

    def begin_run(self, element: Element) -> str:
        """Give the element a run of this page's drawing, and return the operator that opens it."""
        assert element.tag
        element.kids.append(_Content(self.reading_order, len(self._pages), len(self._runs)))
        self._runs.append(element)
        return f"/{_TYPES[element.tag.role][0]} <</MCID {len(self._runs) - 1}>> BDC"

    @property
    def next_key(self) -> int:
        """The key by which the next link or page that is added will find its elements."""
        return len(self._owners)

    def add_link(self, element: Element, number: int) -> None:
        element.kids.append(_Content(self.reading_order, len(self._pages), number, is_link=True))
        self._owners.append(element)

    def add_page(self, number: int) -> None:
        """End the page, whose object has this number."""
        self._pages.append(number)
        self._owners.append(self._runs)
        self._runs = []

    def objects(self, root_number: int, first_free: int) -> Iterator[tuple[int, str]]:
        """End the tree, and yield its PDF objects with their numbers, the root's last.

        The others are numbered from `first_free` on.
        """
        self._elements.clear()  # To save memory: a long table has a tag for every cell.
        _tidy(self.root)
        numbers = {each: number for number, (each, _) in enumerate(_walk(self.root), first_free)}
        open_levels: list[int] = []
        notes: dict[str, int] = {}
        for element, parent in _walk(self.root):
            tag, number = element.tag, numbers[element]
            facts = f"/S/{_TYPES[tag.role][0]}" if tag else "/S/Document"
            if tag and tag.role is Role.HEADING:
                open_levels = [*(level for level in open_levels if level < tag.level), tag.level]
                facts += str(min(len(open_levels), DEEPEST_HEADING))
            if tag and tag.role is Role.NOTE:
                notes[name := f"(note{len(notes):06})"] = number
                facts += f"/ID{name}"
            facts += f"{_details(tag)}/P {numbers[parent] if parent else root_number} 0 R"
            yield number, f"<<{facts}{self._kids(element, numbers)}>>"
        owners = " ".join(
            f"{key} {_references(each, numbers)}" for key, each in enumerate(self._owners)
        )
        names = " ".join(f"{name} {number} 0 R" for name, number in notes.items())
        root = (
            f"<</Type/StructTreeRoot/K {first_free} 0 R/ParentTree<</Nums[{owners}]>>"
            f"/ParentTreeNextKey {self.next_key}{names and f'/IDTree<</Names[{names}]>>'}>>"
        )
        yield root_number, root

    def _kids(self, element: Element, numbers: dict[Element, int]) -> str:
        """The element's entries for its kids, and for the page that its first run lies on."""
        pages = (kid.page for kid in element.kids if isinstance(kid, _Content))
        own_page, kids = next(pages, None), []
        for kid in element.kids:
            if isinstance(kid, Element):
                kids.append(f"{numbers[kid]} 0 R")
            elif kid.is_link:
                kids.append(f"<</Type/OBJR/Pg {self._pages[kid.page]} 0 R/Obj {kid.number} 0 R>>")
            elif kid.page == own_page:
                kids.append(str(kid.number))
            else:
                kids.append(f"<</Type/MCR/Pg {self._pages[kid.page]} 0 R/MCID {kid.number}>>")
        page = "" if own_page is None else f"/Pg {self._pages[own_page]} 0 R"
        return f"{page}/K[{' '.join(kids)}]"


def _tidy(element: Element) -> bool:
    """Put the element's kids in reading order, drop the empty ones, and say whether to keep it."""
    kids = [kid for kid in element.kids if isinstance(kid, _Content) or _tidy(kid)]
    element.kids = sorted(kids, key=lambda kid: kid.reading_order)
    return bool(kids) or (element.tag is not None and element.tag.role in _CELLS)


def _walk(
    element: Element, parent: Element | None = None
) -> Iterator[tuple[Element, Element | None]]:
    """The element and all those inside it, in reading order, each with its parent."""
    yield element, parent
    for kid in element.kids:
        if isinstance(kid, Element):
            yield from _walk(kid, element)


def _details(tag: Tag | None) -> str:
    """The entries for a tag's description and its attributes, where it has any."""
    if tag is None:
        return ""
    attributes = _TYPES[tag.role][1]
    if tag.span != (1, 1):
        attributes = (attributes or "/O/Table") + "/RowSpan {}/ColSpan {}".format(*tag.span)
    text = tag.description.encode("utf-16-be", "replace").hex()
    return (text and f"/Alt<feff{text}>") + (attributes and f"/A<<{attributes}>>")


def _references(owners: list[Element] | Element, numbers: dict[Element, int]) -> str:
    if isinstance(owners, Element):
        return f"{numbers[owners]} 0 R"
    return f"[{' '.join(f'{numbers[each]} 0 R' for each in owners)}]"
