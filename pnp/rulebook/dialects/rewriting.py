"""Handles the marks that the parser takes for ordinary text, such as comments and task boxes."""

import re
from collections.abc import Iterator

from pnp.rulebook.manuscript import BULLET, Item, Items, Manuscript, Paragraph, Run
from pnp.rulebook.reading.markup import KEPT_LINE_END, Event
from pnp.rulebook.reading.numerals import NUMERALS, numeral
from pnp.rulebook.reading.tree import Element, is_content

TASKS = {"[ ]": "☐", "[x]": "☑", "[X]": "☑"}
_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]? *")
# These match the width in ![A map|300](map.png), and the site's tag in {{site.url}}/map.png.
_SIZED = re.compile(r"(.*)\|(\d+)(?:x\d+)?", re.DOTALL)
_SITE_ADDRESS = re.compile(r"^\{\{.{0,80}?\}\}")


def without_comments(events: list[Event]) -> Iterator[Event]:
    """The events, less whatever lies between a pair of `%%`, which is a comment in Obsidian."""
    marks_left = sum(event.value.count("%%") for event in events if event.kind == "text")
    marks_left -= marks_left % 2
    for event in events:
        is_inside = marks_left % 2 == 1
        if marks_left and event.kind == "text":
            pieces = event.value.split("%%", marks_left)
            marks_left -= len(pieces) - 1
            shown = pieces[1::2] if is_inside else pieces[::2]
            yield event._replace(value="".join(shown))
        elif is_inside and is_content(event):
            yield Event("text", "", event.line)
        else:
            yield event


def rewrite_elements(root: Element) -> None:
    """Change the tree in place, for callouts, `#` list markers, pictures' sizes and attributes."""
    waiting = [root]
    while waiting:
        previous = None
        for child in waiting.pop().children:
            if isinstance(child, str):
                previous = None if child else previous
                continue
            if child.tag == "blockquote":
                _callout_to_sidebar(child)
            elif child.tag == "ul" and not child.is_html:
                _fill_in_hashes(child)
            elif child.tag == "img":
                _tidy_picture(child)
            elif child.tag == "attributes" and previous and previous.tag in ("img", "span"):
                previous.attributes |= child.attributes
            waiting.append(previous := child)


def add_checkboxes(manuscript: Manuscript) -> None:
    """Give each list item that opens with `[ ]` or `[x]` an empty or a ticked box as its marker."""
    for part in manuscript.all_parts():
        for item in part.items if isinstance(part, Items) else ():
            _add_checkbox(item)


def _fill_in_hashes(lettered_list: Element) -> None:
    """Replace each # among the list's markers by the next letter or Roman numeral."""
    kind, number, pattern = "", 0, "#"
    for item in lettered_list.children:
        if not isinstance(item, Element) or not (marker := item.attributes.get("marker")):
            continue
        typed, number = marker.strip("(.)"), number + 1
        if typed == "#":
            item.attributes["marker"] = pattern.replace("#", numeral(number, kind))
            continue
        pattern = marker.replace(typed, "#")
        if typed != numeral(number, kind):  # So "i" is a letter only after "h".
            is_roman = len(typed) > 1 or typed in "iI"
            kind = "i" if is_roman else "a"
            number = NUMERALS[kind].index(typed.lower()) + 1
            kind = kind.upper() if typed.isupper() else kind


def _callout_to_sidebar(quote: Element) -> None:
    """Turn a quote that opens with `[!kind]` into a sidebar.

    Its title is the rest of that line, or else the kind.
    """
    first = next((child for child in quote.children if isinstance(child, Element)), None)
    if not first or not first.children or not isinstance(opening := first.children[0], str):
        return
    if not (callout := _CALLOUT.match(opening)):
        return
    rest = [opening[callout.end() :], *first.children[1:]]
    end = next((index for index, child in enumerate(rest) if _ends_line(child)), len(rest))
    title, first.children = rest[:end], rest[end + 1 :]
    if not any(title):
        title = [callout[1].capitalize()]
    quote.tag = "aside"
    quote.children.insert(0, Element("summary", quote.line, {}, children=title))


def _ends_line(child: Element | str) -> bool:
    return child in ("\n", KEPT_LINE_END) if isinstance(child, str) else child.tag == "br"


def _tidy_picture(picture: Element) -> None:
    """Strip a site's `{{url}}` from a picture's address, and read a `|300` as its width."""
    attributes = picture.attributes
    attributes["src"] = _SITE_ADDRESS.sub("", attributes.get("src", ""))
    picture.children = picture.children or [attributes.get("alt", "")]
    if isinstance(last := picture.children[-1], str) and (sized := _SIZED.fullmatch(last.rstrip())):
        picture.children[-1], attributes["width"] = sized.groups()


def _add_checkbox(item: Item) -> None:
    """If the item opens with `[ ]` or `[x]`, move that out of its text and into its marker."""
    match item.parts:
        case [Paragraph([first, *_] as phrase), *_] if not first.looks:
            box = TASKS.get(first.text[:4].rstrip(" "))
            if box is None:
                return
            item.marker = box if item.marker == BULLET else f"{item.marker} {box}"
            phrase[0] = first._replace(text=first.text[4:])
            if not phrase[0].text and phrase[1:2] == [Run(" ")]:
                del phrase[:2]
