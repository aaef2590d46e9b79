"""Builds a tree of elements from events, and leaves out what a reader is not meant to see."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pnp.rulebook.reading.markup import VOID_TAGS, Event

HIDDEN = ("script", "style", "template", "head")
# HTML lets these tags go unclosed. When a key's tag opens, it closes any open tag in its value.
ENDED_BY = {
    "p": ("p",),
    "li": ("li", "p"),
    **dict.fromkeys(("dt", "dd"), ("dt", "dd", "p")),
    **dict.fromkeys(("td", "th"), ("td", "th", "p")),
    "tr": ("tr", "td", "th", "p"),
    **dict.fromkeys(("thead", "tbody", "tfoot"), ("thead", "tbody", "tr", "td", "th", "p")),
}
# An HTML element that is nested deeper than this is dropped, but its text is kept.
DEEPEST = 60
_INVISIBLE_STYLE = re.compile(r"display *: *none")


@dataclass(slots=True)
class Element:
    """A node of the tree, with an HTML tag's name, whether it was typed as HTML or as Markdown."""

    tag: str
    line: int
    attributes: dict[str, str]
    is_html: bool = False
    children: list["Element | str"] = field(default_factory=list)

    def style(self, name: str) -> str:
        """The value of one CSS property in the element's `style`, or "" if it is not there."""
        found = re.search(rf"(?i)(?<![\w-]){name} *: *([^;]+)", self.attributes.get("style", ""))
        return found[1].strip() if found else ""


def tree_of(events: Iterable[Event]) -> Element:
    """Nest the events into a tree, and return its root.

    Markdown's structure always holds: an HTML tag cannot close across one of its elements.
    """
    path = [root := Element("", 0, {})]
    for kind, value, line, attributes, typed in _visible(list(events)):
        children = path[-1].children
        if kind in ("text", "code"):
            children.append(value)
        elif kind == "close":
            _close(path, value, is_html=bool(typed))
        elif not typed or len(path) < DEEPEST or value in VOID_TAGS:
            while typed and path[-1].is_html and path[-1].tag in ENDED_BY.get(value, ()):
                path.pop()
            element = Element(value, line, attributes or {}, bool(typed))
            if len(path) < 2 * DEEPEST:
                path[-1].children.append(element)
            else:
                element.children = path[-1].children
            if not (typed and value in VOID_TAGS):
                path.append(element)
    return root


def _close(path: list[Element], tag: str, is_html: bool) -> None:
    """Close the innermost open element with this tag, by cutting `path` short at it."""
    for depth in reversed(range(1, len(path))):
        if (path[depth].tag, path[depth].is_html) == (tag, is_html):
            del path[depth:]
            return
        if is_html and not path[depth].is_html:
            return


def _visible(events: list[Event]) -> Iterator[Event]:
    """The events, less the content of hidden elements such as `<script>`.

    A bare tag that needs closing but is never closed, such as `<name>`, becomes text.
    """
    ends = _closing_indexes(events)
    hidden_until = -1
    for index, event in enumerate(events):
        if event.typed and event.kind == "open" and index > hidden_until:
            attributes = event.attributes or {}
            style = attributes.get("style", "")
            is_hidden = event.value in HIDDEN or _INVISIBLE_STYLE.search(style)
            if index in ends and is_hidden:
                hidden_until = ends[index]
            elif not (index in ends or attributes or event.value in (*VOID_TAGS, *ENDED_BY)):
                event = Event("text", event.typed, event.line)
        if index > hidden_until or not is_content(event):
            yield event


def is_content(event: Event) -> bool:
    """Whether the event is text, a picture or HTML, rather than Markdown's own structure."""
    return (
        bool(event.typed)
        or event.kind in ("text", "code")
        or event.value in ("img", "hr", "note-mark")
    )


def _closing_indexes(events: list[Event]) -> dict[int, int]:
    """Map the index of each event that opens an HTML tag to the index of the one that closes it."""
    ends, waiting = {}, defaultdict(list)
    for index, event in enumerate(events):
        if event.typed and event.kind == "open":
            waiting[event.value].append(index)
        elif event.typed and waiting[event.value]:
            ends[waiting[event.value].pop()] = index
    return ends
