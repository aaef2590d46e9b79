"""Markdown's tokens and HTML's tags as one stream of events."""

import html
import re
from html.parser import HTMLParser
from typing import Literal, NamedTuple

VOID = (
    "area", "base", "br", "col", "embed", "hr", "img", "input",
    "link", "meta", "source", "track", "wbr",
)  # fmt: skip
# In text, a line's end that is kept, or the edge of a block. Several in a row count as one.
KEPT_END = "\v"
# It stands for no character, and Python refuses to read a very long number. So it is text.
_OVERLONG_ENTITY = re.compile(r"&(?=#[0-9]{9})")


class Event(NamedTuple):
    kind: Literal["open", "close", "text", "code"]
    # The tag, or the text.
    value: str
    line: int
    attributes: dict[str, str] | None = None
    # How a tag of HTML was typed. Markdown's own elements have none.
    typed: str = ""


def unescaped(text: str) -> str:
    return html.unescape(_OVERLONG_ENTITY.sub("&amp;", text))


def html_events(fragment: str, line: int) -> list[Event]:
    """Comments and declarations give none."""
    reader = _TagReader(line)
    fragment = _OVERLONG_ENTITY.sub("&amp;", fragment)
    # Some versions of the parser fail on a marked section, and all hold back a last ampersand.
    reader.feed(fragment.replace("<![", "<!-[") + "<!---->")
    reader.close()
    return reader.events


class _TagReader(HTMLParser):
    def __init__(self, line: int) -> None:
        super().__init__()
        self.events: list[Event] = []
        self._first_line = line

    def set_cdata_mode(self, elem: str, **how: bool) -> None:
        """Only what is hidden is taken as raw text, and only if it ends."""
        if elem in ("script", "style") and re.search(f"</{elem}", self.rawdata, re.IGNORECASE):
            super().set_cdata_mode(elem)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value for name, value in attrs if value is not None}
        self.events.append(Event("open", tag, self._line, given, self.get_starttag_text() or tag))

    def handle_endtag(self, tag: str) -> None:
        if tag not in VOID:
            self.events.append(Event("close", tag, self._line, typed=f"</{tag}>"))

    def handle_data(self, data: str) -> None:
        self.events.append(Event("text", data.removesuffix("<!---->"), self._line))

    @property
    def _line(self) -> int:
        return self._first_line + self.getpos()[0] - 1
