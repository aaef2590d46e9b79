"""Draws a page's art so that every mark on it belongs to the structure, or is decoration."""

from dataclasses import replace
from weakref import WeakKeyDictionary, WeakSet

from pnp.press.drawing.art import Anchor, Art, Group, Link, Text, decoration
from pnp.press.drawing.tags import DECORATION, Role, Tag
from pnp.press.writers.pdf_insides import PdfFile
from pnp.press.writers.pdf_painter import Painter, in_points
from pnp.press.writers.pdf_structure import Element, Structure

# Words go straight into these. In any other element, each line becomes a paragraph.
_HOLDS_WORDS = {
    *(Role.HEADING, Role.PARAGRAPH, Role.CAPTION, Role.CODE, Role.LINK, Role.MARKER),
    *(Role.COLUMN_HEADER, Role.ROW_HEADER, Role.CELL),
}


class Tagger:
    """Walks down a page's art as far as it holds words or tags, and leaves the rest to a painter.

    Words, stamps and pages that are placed a second time, such as a card's copies, are decoration.
    """

    def __init__(self, file: PdfFile, painter: Painter, structure: Structure) -> None:
        self._file, self._painter, self._structure = file, painter, structure
        self._placed: WeakSet[Group] = WeakSet()
        self._pages: WeakSet[Group] = WeakSet()
        self._is_read: WeakKeyDictionary[Group, bool] = WeakKeyDictionary()
        self._told: set[str] = set()
        # What the open run of drawing belongs to, if one is open.
        self._open: Element | Tag | None = None
        # The paragraph for a line of words that has no tag of its own.
        self._loose_line: Tag | None = None

    def paint_page(self, art: Art) -> None:
        is_copy = isinstance(art, Group) and art in self._pages
        self._paint(decoration(art) if is_copy else art, self._structure.root, False)
        if isinstance(art, Group):
            self._pages.add(art)
        self._mark(None)

    def _paint(self, art: Art, within: Element, is_in_stamp: bool) -> None:
        if isinstance(art, Group):
            self._paint_group(art, within, is_in_stamp)
        elif isinstance(art, Link):
            self._add_link(art, within)
        else:
            if not isinstance(art, Anchor):
                self._mark(self._holder_of(art, within) if isinstance(art, Text) else DECORATION)
            self._painter.paint(art)

    def _paint_group(self, group: Group, within: Element, is_in_stamp: bool) -> None:
        if self._is_decoration(group):
            self._mark(DECORATION)
            self._painter.paint(group)
            return
        if group.reading_order is not None:
            self._structure.reading_order = group.reading_order
        if group.tag and group.tag.role is Role.PICTURE:
            # Each placing of a picture is an element of its own.
            self._mark(self._structure.element(replace(group.tag), within))
            self._painter.paint(group, is_repeated=is_in_stamp)
            return
        if group.tag:
            within = self._structure.element(group.tag, within)
        # A PDF's form cannot hold structure that only its first use has. So a stamp's first
        # placing is drawn in full, and only its pictures are shared with the later ones.
        if is_moved := group.is_moved:
            self._mark(None)
            self._painter.move(group)
        for part in group.parts:
            self._paint(part, within, is_in_stamp or group.is_stamp)
        if is_moved:
            self._mark(None)
            self._painter.move_back()

    def _is_decoration(self, group: Group) -> bool:
        """Whether nothing in the group is to be read, or all of it has been read already."""
        tag = group.tag
        if tag and tag.is_told_once:
            if tag.description in self._told:
                return True
            self._told.add(tag.description)
        if not self._has_reading(group):
            return True
        if group in self._placed:
            return True
        if group.is_stamp or (tag and tag.role is not Role.PICTURE):
            self._placed.add(group)
        return False

    def _has_reading(self, art: Art) -> bool:
        """Whether the art holds any words, link or tag, apart from those in its decoration."""
        if not isinstance(art, Group):
            return isinstance(art, Text | Link)
        if art.tag:
            return art.tag.role is not Role.DECORATION
        if not art.is_stamp:
            return any(map(self._has_reading, art.parts))
        if art not in self._is_read:
            self._is_read[art] = any(map(self._has_reading, art.parts))
        return self._is_read[art]

    def _holder_of(self, text: Text, within: Element) -> Element:
        """The element that these words are read in."""
        if within.tag and within.tag.role in _HOLDS_WORDS:
            return within
        line = self._loose_line or Tag(Role.PARAGRAPH)
        self._loose_line = None if text.ends_line else line
        return self._structure.element(line, within)

    def _add_link(self, link: Link, within: Element) -> None:
        structure = self._structure
        if not within.tag or within.tag.role is not Role.LINK:
            within = structure.element(Tag(Role.LINK), within)
        self._painter.expect_anchor(link.url)
        number = self._file.add_link(link.url, link.words, in_points(link.box), structure.next_key)
        structure.add_link(within, number)

    def _mark(self, owner: Element | Tag | None) -> None:
        """Make what is drawn next belong to this element, or be decoration. None ends the run."""
        if owner is self._open:
            return
        add = self._file.canvas.addLiteral
        if self._open:
            add("EMC")
        if owner:
            add(self._structure.begin_run(owner) if isinstance(owner, Element) else "/Artifact BMC")
        self._open = owner
