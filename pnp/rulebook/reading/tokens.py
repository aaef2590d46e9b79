"""Sets up the markdown-it parser, and turns its tokens into events."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, newline
from markdown_it.token import Token

from pnp.rulebook.reading.markup import KEPT_LINE_END, Event, html_events
from pnp.rulebook.reading.wrapping import Wrapping

MAX_NESTING = 8

_MAY_BE_MARKDOWN = re.compile(r"[*_`\[{~=]")


class _Parser(MarkdownIt):
    """A parser that leaves every address as it was typed, so that `links` can judge it."""

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


def commonmark() -> MarkdownIt:
    """A new parser for CommonMark with tables."""
    # The parser drops what lies past its own limit in silence, so that limit lies past ours.
    return _Parser("commonmark", {"maxNesting": 2 * MAX_NESTING + 8}).enable("table")


def line_end_rule(wrapping: Wrapping) -> Callable[[StateInline, bool], bool]:
    """A parser rule for a newline, which keeps the line break unless an editor wrapped the line.

    It replaces markdown-it's own rule, which joins every line to the next.
    """

    @lru_cache(maxsize=8)
    def joined_ends(paragraph: str) -> set[int]:
        ends = (found.start() for found in re.finditer("\n", paragraph))
        lines = [line.rstrip() for line in paragraph.split("\n")]
        return set(compress(ends, wrapping.joins(lines)))

    def rule(state: StateInline, silent: bool) -> bool:
        at = state.pos
        if not newline(state, silent):
            return False
        if not silent and at not in joined_ends(state.src):
            state.tokens[-1].content = KEPT_LINE_END
        return True

    return rule


class TokenReader:
    """Turns markdown-it's tokens into events, and keeps track of the line that each is on."""

    def __init__(self, parser: MarkdownIt, env: dict[str, Any]) -> None:
        self._parser, self.env = parser, env
        self.line = 1

    def events(self, tokens: list[Token]) -> Iterator[Event]:
        """The events for these tokens. It empties the list, to keep a long text small in memory."""
        tokens.reverse()
        while tokens:
            token = tokens.pop()
            self.line = token.map[0] + 1 if token.map else self.line
            yield from self._token(token)

    def _token(self, token: Token) -> Iterator[Event]:
        line = self.line
        match token.type:
            case "inline":
                yield from self.events(token.children or [])
            case "text" | "text_special":
                yield Event("text", token.content, line)
            case "softbreak":
                self.line += 1
                yield Event("text", token.content or "\n", line)
            case "code_inline":
                yield from self.element("code", {}, Event("code", token.content, line))
            case "code_block":
                yield from self.element(
                    "pre", {"indented": "1"}, Event("code", token.content, line)
                )
            case "fence":
                yield from self.fence(token)
            case "html_inline":
                self.line += token.content.count("\n")
                yield from html_events(token.content, line)
            case "html_block":
                yield from self._html_block(token.content)
            case "image":
                attributes = {"src": str(token.attrs["src"]), "captioned": "1"}
                yield from self.element("img", attributes, *self.events(token.children or []))
            case _:
                yield from self.other_token(token)

    def fence(self, token: Token) -> Iterable[Event]:
        """The events for a fenced block of code."""
        self.line += 1
        return self.element("pre", {}, Event("code", token.content, self.line))

    def other_token(self, token: Token) -> Iterable[Event]:
        """The events for a token that needs no special care: its element opens, closes, or both."""
        if token.nesting >= 0:
            attributes = {name: str(value) for name, value in token.attrs.items()}
            if token.type == "list_item_open" and token.info:
                attributes["delimiter"] = token.markup
            yield Event("open", token.tag, self.line, attributes or None)
        if token.nesting <= 0:
            yield Event("close", token.tag, self.line)
        if token.type == "hardbreak":
            self.line += 1

    def element(self, tag: str, attributes: dict[str, str], *inside: Event) -> tuple[Event, ...]:
        """The events for a whole element: its opening, those inside it, and its closing."""
        return Event("open", tag, self.line, attributes), *inside, Event("close", tag, self.line)

    def _html_block(self, content: str) -> Iterator[Event]:
        """The events for a block of HTML. The text between its tags is still read as Markdown."""
        is_raw = re.search("<(pre|code|script|style)", content, re.IGNORECASE)
        yield Event("open", "break", self.line)
        yield Event("close", "break", self.line)
        for event in html_events(content, self.line):
            if event.kind == "text" and not is_raw and _MAY_BE_MARKDOWN.search(event.value):
                self.line = event.line
                escaped = html.escape(event.value, quote=False)
                (inline,) = self._parser.parseInline(escaped, self.env)
                yield from self.events(inline.children or [])
            else:
                yield event
