"""Events, which are the form that Markdown and HTML share, and the parser from HTML to them."""

import html
import re
from html.parser import HTMLParser
from typing import Literal, NamedTuple

# The HTML tags that are never closed.
VOID_TAGS = (
    "area", "base", "br", "col", "embed", "hr", "img", "input",
    "link", "meta", "source", "track", "wbr",
)  # fmt: skip
# In text, this marks a line break that is kept, or a block's edge. Several in a row count as one.
KEPT_LINE_END = "\v"
# An entity with so long a number is no character, and Python may refuse to read it. It stays text.
_OVERLONG_ENTITY = re.compile(r"&(?=#[0-9]{9})")


class Event(NamedTuple):
    """One step through a text: an element opens, an element closes, or some text or code comes."""

    kind: Literal["open", "close", "text", "code"]
    # The tag's name if an element opens or closes, and else the text.
    value: str
    line: int
    attributes: dict[str, str] | None = None
    # An HTML tag exactly as it was typed. It is empty for Markdown's own elements.
    typed: str = ""


def unescaped(text: str) -> str:
    """The text with each HTML entity, such as `&amp;`, replaced by its character."""
    return html.unescape(_OVERLONG_ENTITY.sub("&amp;", text))


def html_events(fragment: str, line: int) -> list[Event]:
    """Parse a piece of HTML that begins on this line. Comments and declarations give no event."""
    reader = _TagReader(line)
    fragment = _OVERLONG_ENTITY.sub("&amp;", fragment)
    # Some versions of the parser fail on a marked section, and all hold back a last ampersand.
    reader.feed(fragment.replace("<![", "<!-[") + "<!---->")
    reader.close()
    return reader.events


class _TagReader(HTMLParser):
    """An HTML parser that records each tag and each piece of text as an event."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.events: list[Event] = []
        self._first_line = line

    def set_cdata_mode(self, elem: str, **how: bool) -> None:
        """Treat an element's content as raw text only if it is a script or style that is closed."""
        if elem in ("script", "style") and re.search(f"</{elem}", self.rawdata, re.IGNORECASE):
            super().set_cdata_mode(elem)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value for name, value in attrs if value is not None}
        self.events.append(Event("open", tag, self._line, given, self.get_starttag_text() or tag))

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID_TAGS:
            self.events.append(Event("close", tag, self._line, typed=f"</{tag}>"))

    def handle_data(self, data: str) -> None:
        self.events.append(Event("text", data.removesuffix("<!---->"), self._line))

    @property
    def _line(self) -> int:
        return self._first_line + self.getpos()[0] - 1
