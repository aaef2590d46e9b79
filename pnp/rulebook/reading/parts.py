"""Turns a tree of elements into a manuscript's parts: headings, paragraphs, lists and so on."""

import re
from collections.abc import Iterator
from itertools import groupby

from pnp.common.errors import PnpError, line_numbered
from pnp.common.words import Words
from pnp.rulebook import manuscript as m
from pnp.rulebook.manuscript import BULLET, Part, Phrase, Run, is_blank
from pnp.rulebook.reading.links import anchor_name
from pnp.rulebook.reading.numerals import numeral
from pnp.rulebook.reading.phrases import (
    BLOCKS,
    BREAK,
    HEADINGS,
    PLAIN,
    SPACE_BY_PICTURE,
    Children,
    PhraseReader,
    style_within,
)
from pnp.rulebook.reading.tables import alignment, read_table
from pnp.rulebook.reading.tokens import MAX_NESTING
from pnp.rulebook.reading.tree import Element

# A longer line of italics under a picture is a paragraph.
CAPTION_CHARACTERS = 200
_TURNS_PAGE = re.compile(r"break-(after|before) *: *(always|page)")


class PartReader:
    """Reads elements as parts, and collects the footnotes and the headings' ids on the way."""

    def __init__(self) -> None:
        self.phrase_reader = PhraseReader()
        # The headings that an id leads to, and the ids that wait for the next heading.
        self.aliases: dict[str, m.Heading] = {}
        self._ids: list[str] = []
        self._depth = 0

    def parts(self, nodes: Children, look: Run = PLAIN, align: float = 0) -> list[Part]:
        """The parts for these nodes. `look` and `align` are what they inherit from their parent."""
        parts: list[Part] = []
        for is_block, group in groupby(nodes, _is_block):
            if not is_block:
                inline = list(group)
                self._ids += _ids_in(inline)
                parts += _paragraph(self.phrase_reader.phrase(inline, look), align)
                continue
            for element in group:
                assert isinstance(element, Element)
                for part in self._block(
                    element, style_within(look, element), alignment(element, align)
                ):
                    _append(parts, part)
        return parts

    def notes(self) -> dict[str, list[Part]]:
        """The parts of every footnote that has been met, by the footnote's number."""
        notes: dict[str, list[Part]] = {}
        for note in self.phrase_reader.notes:  # The list grows if a note holds another.
            parts = self.parts(note.children)
            number = self.phrase_reader.number_of(note.attributes.get("label", ""))
            notes.setdefault(number, []).extend(parts)
        return notes

    def _block(self, element: Element, look: Run, align: float) -> Iterator[Part]:
        """The parts for one block element, with any page break that its style asks for."""
        tag = element.tag
        page_turn = _TURNS_PAGE.search(element.attributes.get("style", ""))
        if tag == "page-break" or (page_turn and page_turn[1] == "before"):
            yield m.PageBreak()
        if tag in HEADINGS:
            yield from self._heading(element)
        elif tag in ("ul", "ol", "li", "blockquote", "aside"):
            yield from self._nested(element, look)
        elif tag == "pre":
            typed = "".join(_raw_text(element))
            blank_lines = len(typed) - len(typed.lstrip("\n"))
            if code := typed.strip("\n"):
                yield m.Code(
                    code.split("\n"), element.line + blank_lines, "indented" in element.attributes
                )
        elif tag == "table":
            strays: list[Element | str] = []
            table = read_table(element, strays, self.phrase_reader)
            yield from self.parts(strays)
            yield from [table] if table else []
        elif tag == "hr":
            yield m.Divider()
        elif tag == "note":
            self.phrase_reader.notes.append(element)
        elif tag in ("figcaption", "caption"):
            slanted = look._replace(looks=look.looks | {"italic"})
            yield from self.parts(element.children, slanted, align=0.5)
        else:
            yield from self.parts(element.children, look, align)
        if page_turn and page_turn[1] == "after":
            yield m.PageBreak()

    def _heading(self, element: Element) -> Iterator[Part]:
        """The part for a heading. One that has no words, but only a picture, is no heading."""
        heading = m.Heading(int(element.tag[1]), self.phrase_reader.phrase(element.children))
        if not m.plain_text(heading.phrase):
            yield from _paragraph(heading.phrase, 0)
            return
        self.aliases |= dict.fromkeys([*self._ids, *_ids_in([element])], heading)
        self._ids.clear()
        yield heading

    def _nested(self, element: Element, look: Run) -> Iterator[Part]:
        """The part for a list or a quote. It raises a PnpError if they nest too deep."""
        if self._depth == MAX_NESTING:
            fault = Words("Lists and quotes nest over {most} deep. Flatten them.", most=MAX_NESTING)
            raise PnpError(fault, place=line_numbered(element.line))
        self._depth += 1
        if element.tag in ("blockquote", "aside"):
            if parts := self.parts(element.children, look):
                yield m.Quote(parts, is_sidebar=element.tag == "aside")
        elif items := list(self._items(element, look)):
            yield m.Items(items)
        self._depth -= 1

    def _items(self, element: Element, look: Run) -> Iterator[m.Item]:
        """A list's items with their markers. Text that lies between items gets no marker."""
        start = element.attributes.get("start", "")
        number = int(start) if start.isdecimal() and len(start) < 10 else 1
        for child in [element] if element.tag == "li" else element.children:
            if not isinstance(child, Element) or child.tag != "li":
                if stray := self.parts([child], look):
                    yield m.Item("", stray)
                continue
            marker = BULLET if child.is_html else child.attributes.get("marker", BULLET)
            if element.tag == "ol":
                delimiter = ")" if child.attributes.get("delimiter") == ")" else "."
                marker = numeral(number, element.attributes.get("type", "")) + delimiter
            number += 1
            parts = self.parts(child.children, look)
            if parts or not child.children:  # Else all of it was a comment.
                yield m.Item(marker, parts)


def _is_block(node: Element | str) -> bool:
    """Whether the node is a block, or is an HTML link or span that holds one."""
    if isinstance(node, str):
        return False
    return node.tag in BLOCKS or (node.is_html and any(map(_is_block, node.children)))


def _append(parts: list[Part], part: Part) -> None:
    """Add the part to the list, unless it is a line of italics that captions the picture above."""
    match parts[-1:], part:
        case [m.Picture() as picture], m.Paragraph(phrase) if _is_caption(
            phrase
        ) and not _is_caption(picture.caption):
            picture.caption = phrase
        case _:
            parts.append(part)


def _is_caption(phrase: Phrase) -> bool:
    """Whether the phrase is short and all in italics, as a caption is."""
    words = [run for run in phrase if run.text.strip()]
    is_italic = bool(words) and all("italic" in run.looks for run in words)
    return is_italic and len(m.plain_text(phrase)) < CAPTION_CHARACTERS


def _paragraph(phrase: Phrase, align: float) -> list[Part]:
    """The parts for a paragraph, which is split at each picture that has a line to itself."""
    parts: list[Part] = []
    rest: Phrase = []

    def close() -> None:
        while rest and rest[-1] is BREAK:
            rest.pop()
        if not is_blank(rest):
            start = 1 if rest[0] is BREAK else 0
            _append(parts, m.Paragraph(rest[start:], align))
        rest.clear()

    for index, run in enumerate(phrase):
        neighbors = phrase[max(index - 1, 0) : index] + phrase[index + 1 : index + 2]
        if run.picture and all(each is BREAK or each is SPACE_BY_PICTURE for each in neighbors):
            close()
            parts.append(run.picture)
        elif rest or run is not SPACE_BY_PICTURE:
            rest.append(run)
    close()
    return parts


def _ids_in(nodes: Children) -> Iterator[str]:
    """Every `id` and `name` in these nodes and within them, as a link would name it."""
    for node in nodes:
        if isinstance(node, Element):
            names = (node.attributes[key] for key in ("id", "name") if key in node.attributes)
            yield from map(anchor_name, names)
            yield from _ids_in(node.children)


def _raw_text(element: Element) -> Iterator[str]:
    """The pieces of text within the element, with their white space as it was typed."""
    for child in element.children:
        if isinstance(child, str):
            yield child
        elif child.tag == "br":
            yield "\n"
        else:
            yield from _raw_text(child)
