"""A tree of elements as the parts of a manuscript."""

import re
from collections.abc import Iterator
from itertools import groupby

from pnp.common.errors import PnpError
from pnp.rulebook import manuscript as m
from pnp.rulebook.manuscript import Part, Phrase, Run, is_blank
from pnp.rulebook.reading.links import anchor_name
from pnp.rulebook.reading.phrases import (
    BLOCKS,
    BREAK,
    HEADINGS,
    LINE_END,
    PLAIN,
    Nodes,
    Phraser,
    styled,
)
from pnp.rulebook.reading.tables import alignment, read_table
from pnp.rulebook.reading.tokens import MAX_NESTING
from pnp.rulebook.reading.tree import Element

TASKS = {"[ ] ": "☐", "[x] ": "☑", "[X] ": "☑"}
_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]? *")
_TURNS_PAGE = re.compile(r"break-(after|before) *: *(always|page)")


class PartReader:
    def __init__(self) -> None:
        self.phraser = Phraser()
        # The headings that an id leads to, and the ids that wait for the next heading.
        self.aliases: dict[str, m.Heading] = {}
        self._ids: list[str] = []
        self._depth = 0

    def parts(self, nodes: Nodes, look: Run = PLAIN, align: float = 0) -> list[Part]:
        parts: list[Part] = []
        for is_block, group in groupby(nodes, _is_block):
            if not is_block:
                inline = list(group)
                self._ids += _ids_in(inline)
                parts += _paragraph(self.phraser.phrase(inline, look), align)
                continue
            for element in group:
                assert isinstance(element, Element)
                for part in self._block(element, styled(look, element), alignment(element, align)):
                    _append(parts, part)
        return parts

    def notes(self) -> dict[str, list[Part]]:
        notes: dict[str, list[Part]] = {}
        for note in self.phraser.notes:  # It grows if a note holds another.
            parts = self.parts(note.children)
            notes.setdefault(self.phraser.number_of(note.attributes.get("label", "")), []).extend(
                parts
            )
        return notes

    def _block(self, element: Element, look: Run, align: float) -> Iterator[Part]:
        tag = element.tag
        page_turn = _TURNS_PAGE.search(element.attributes.get("style", ""))
        if tag == "page-break" or (page_turn and page_turn[1] == "before"):
            yield m.PageBreak()
        if tag in HEADINGS:
            yield from self._heading(element)
        elif tag in ("ul", "ol", "li", "blockquote", "aside"):
            yield from self._nested(element, look)
        elif tag == "pre":
            lines = "".join(_raw_text(element)).strip("\n").split("\n")
            yield from [m.Code(lines)] if any(lines) else []
        elif tag == "table":
            strays: list[Element | str] = []
            table = read_table(element, strays, self.phraser)
            yield from self.parts(strays)
            yield from [table] if table else []
        elif tag == "hr":
            yield m.Divider()
        elif tag == "note":
            self.phraser.notes.append(element)
        elif tag in ("figcaption", "caption"):
            yield from self.parts(
                element.children, look._replace(looks=look.looks | {"italic"}), 0.5
            )
        else:
            yield from self.parts(element.children, look, align)
        if page_turn and page_turn[1] == "after":
            yield m.PageBreak()

    def _heading(self, element: Element) -> Iterator[Part]:
        heading = m.Heading(int(element.tag[1]), self.phraser.phrase(element.children))
        if not m.plain_text(heading.phrase):
            yield from _paragraph(heading.phrase, 0)
            return
        self.aliases |= dict.fromkeys([*self._ids, *_ids_in([element])], heading)
        self._ids.clear()
        yield heading

    def _nested(self, element: Element, look: Run) -> Iterator[Part]:
        if self._depth == MAX_NESTING:
            fault = f"lists and quotes nest over {MAX_NESTING} deep. Flatten them."
            raise PnpError(fault, place=f"line {element.line}")
        self._depth += 1
        if element.tag in ("blockquote", "aside"):
            is_sidebar = _titled_as_callout(element) or element.tag == "aside"
            part: Part = m.Quote(self.parts(element.children, look), is_sidebar)
        else:
            part = m.Items(list(self._items(element, look)))
        self._depth -= 1
        if part.items if isinstance(part, m.Items) else part != m.Quote([]):
            yield part

    def _items(self, element: Element, look: Run) -> Iterator[m.Item]:
        start = element.attributes.get("start", "")
        number = int(start) if start.isdecimal() and len(start) < 10 else 1
        for child in [element] if element.tag == "li" else element.children:
            if not isinstance(child, Element) or child.tag != "li":
                yield from [m.Item("", parts)] if (parts := self.parts([child], look)) else []
                continue
            marker = child.attributes.get("marker", "•") if not child.is_html else "•"
            if element.tag == "ol":
                marker = _counter(number, element.attributes.get("type", "")) + (
                    ")" if child.attributes.get("delimiter") == ")" else "."
                )
            number += 1
            parts = self.parts(child.children, look)
            if parts or not child.children:  # Else all of it was a comment.
                yield _as_task(m.Item(marker, parts))


def _is_block(node: Element | str) -> bool:
    """A link or a span of HTML may hold whole blocks."""
    return isinstance(node, Element) and (
        (
            node.tag in BLOCKS
            and not (node.tag == "note" and node.attributes.get("label", "").startswith(" "))
        )
        or (node.is_html and any(map(_is_block, node.children)))
    )


def _append(parts: list[Part], part: Part) -> None:
    """Lettered items join into one list, and a line of italics under a picture is its caption."""
    last = parts[-1] if parts else None
    if (
        isinstance(part, m.Items)
        and isinstance(last, m.Items)
        and _is_lettered(part)
        and _is_lettered(last)
    ):
        last.items += part.items
    elif (
        isinstance(part, m.Paragraph)
        and isinstance(last, m.Picture)
        and _is_caption(part.phrase)
        and not _is_caption(last.caption)
    ):
        last.caption = part.phrase
    else:
        parts.append(part)


def _is_lettered(items: m.Items) -> bool:
    return items.items[0].marker.lstrip("(")[:1].isalpha()


def _is_caption(phrase: Phrase) -> bool:
    words = [run for run in phrase if run.text.strip()]
    return (
        bool(words)
        and all("italic" in run.looks for run in words)
        and len(m.plain_text(phrase)) < 200
    )


def _paragraph(phrase: Phrase, align: float) -> list[Part]:
    """A picture with a line to itself stands apart. One among words stays in its line."""
    parts: list[Part] = []
    rest: Phrase = []

    def close() -> None:
        while rest and rest[-1] is BREAK:
            rest.pop()
        if not is_blank(rest):
            _append(parts, m.Paragraph(rest[rest[0] is BREAK :], align))
        rest.clear()

    for index, run in enumerate(phrase):
        neighbors = phrase[max(index - 1, 0) : index] + phrase[index + 1 : index + 2]
        if run.picture and all(each is BREAK or each is LINE_END for each in neighbors):
            close()
            parts.append(run.picture)
        elif rest or run is not LINE_END:
            rest.append(run)
    close()
    return parts


def _titled_as_callout(quote: Element) -> bool:
    """If it opens with [!kind], make the rest of that line, or else the kind, a bold title."""
    first = next((child for child in quote.children if isinstance(child, Element)), None)
    if not first or not first.children or not isinstance(opening := first.children[0], str):
        return False
    if not (found := _CALLOUT.match(opening)):
        return False
    nodes = [opening[found.end() :], *first.children[1:]]
    ends = (i for i, node in enumerate(nodes) if node == "\n" or getattr(node, "tag", "") == "br")
    end = next(ends, len(nodes))
    title = nodes[:end] if any(nodes[:end]) else [found[1].capitalize()]
    first.children = nodes[end + 1 :]
    quote.children.insert(0, Element("summary", quote.line, {}, children=list(title)))
    return True


def _as_task(item: m.Item) -> m.Item:
    match item.parts:
        case [m.Paragraph([first, *_] as phrase), *_] if (
            first.text[:4].ljust(4) in TASKS and not first.looks
        ):
            box = TASKS[first.text[:4].ljust(4)]
            item.marker = box if item.marker == "•" else f"{item.marker} {box}"
            phrase[0] = first._replace(text=first.text[4:])
            phrase[:] = phrase[2:] if not phrase[0].text and phrase[1:2] == [Run(" ")] else phrase
    return item


def _counter(number: int, kind: str) -> str:
    if kind in ("a", "A") and 1 <= number <= 26:
        return chr(ord(kind) + number - 1)
    if kind in ("i", "I") and 1 <= number < 40:
        roman = (
            "x" * (number // 10)
            + ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][number % 10]
        )
        return roman if kind == "i" else roman.upper()
    return str(number)


def _ids_in(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Element):
            yield from (
                anchor_name(node.attributes[key])
                for key in ("id", "name")
                if key in node.attributes
            )
            yield from _ids_in(node.children)


def _raw_text(element: Element) -> Iterator[str]:
    for child in element.children:
        yield from (
            [child] if isinstance(child, str) else ["\n"] if child.tag == "br" else _raw_text(child)
        )
