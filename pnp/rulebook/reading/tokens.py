"""markdown-it's tokens as events."""

import html
import re
from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pnp.common.words import quoted
from pnp.rulebook.manuscript import Remarks
from pnp.rulebook.reading.markup import Event, html_events

MAX_NESTING = 8

_MAY_BE_MARKDOWN = re.compile(r"[*_`\[{~=]")
_TEMPLATE_COMMENT = re.compile(r"\{%-? *(end)?comment *-?%\}")


class _Parser(MarkdownIt):
    """Addresses are left as they were typed. `links` decides which are live."""

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


def markdown_events(text: str, remarks: Remarks, with_dialects: bool) -> Iterator[Event]:
    # The parser drops what lies past its own limit in silence, so that limit lies past ours.
    parser = _Parser("commonmark", {"maxNesting": 2 * MAX_NESTING + 8}).enable("table")
    if with_dialects:
        from pnp.rulebook.reading.dialects import add_dialects

        add_dialects(parser)
    env: dict[str, Any] = {
        "remarks": remarks,
        "closed": {name.lower() for name in re.findall(r"</([\w-]+)", text)},
        "last_comment_end": text.rfind("-->"),
    }
    if (start := text.find("<!--", env["last_comment_end"] + 1)) >= 0:
        message = "this comment is never closed, so it is printed. End it with -->."
        remarks.warn(text.count("\n", 0, start) + 1, message)
    return _Translator(parser, env, remarks).events(parser.parse(text, env))


class _Translator:
    def __init__(self, parser: MarkdownIt, env: dict[str, Any], remarks: Remarks) -> None:
        self._parser, self._env, self._remarks = parser, env, remarks
        self._line = 1

    def events(self, tokens: list[Token]) -> Iterator[Event]:
        """The tokens are used up, which keeps a long text small in memory."""
        tokens.reverse()
        while tokens:
            token = tokens.pop()
            self._line = token.map[0] + 1 if token.map else self._line
            yield from self._token(token)

    def _token(self, token: Token) -> Iterator[Event]:
        line = self._line
        match token.type:
            case "inline":
                yield from self.events(token.children or [])
            case "text" | "text_special":
                yield Event("text", token.content, line)
            case "softbreak":
                self._line += 1
                yield Event("text", "\n", line)
            case "code_inline" | "code_block" | "fence":
                tag = "code" if token.type == "code_inline" else "pre"
                yield from self._element(tag, {}, Event("code", token.content, line))
            case "html_inline":
                self._line += token.content.count("\n")
                yield from html_events(token.content, line)
            case "html_block":
                yield from self._html_block(token.content)
            case "image":
                attributes = {"src": str(token.attrs["src"]), "captioned": "1"}
                yield from self._element("img", attributes, *self.events(token.children or []))
            case "template":
                yield from self._template(token.content)
            case "footnote_ref":
                yield from self._footnote_mark(token)
            case "footnote_reference_open":
                yield Event("open", "note", line, {"label": token.meta["label"]})
            case "footnote_reference_close":
                yield Event("close", "note", line)
            case _:
                self._line += token.type == "hardbreak"
                attributes = {name: str(value) for name, value in token.attrs.items()}
                if token.type == "list_item_open" and token.info:
                    attributes["delimiter"] = token.markup
                if token.nesting >= 0:
                    yield Event("open", token.tag, line, attributes or None)
                if token.nesting <= 0:
                    yield Event("close", token.tag, line)

    def _element(self, tag: str, attributes: dict[str, str], *inside: Event) -> tuple[Event, ...]:
        return Event("open", tag, self._line, attributes), *inside, Event("close", tag, self._line)

    def _html_block(self, content: str) -> Iterator[Event]:
        """Between the tags, Markdown is still read."""
        is_raw = re.search("<(pre|code|script|style)", content, re.IGNORECASE)
        yield Event("open", "break", self._line)
        yield Event("close", "break", self._line)
        for event in html_events(content, self._line):
            if event.kind == "text" and not is_raw and _MAY_BE_MARKDOWN.search(event.value):
                self._line = event.line
                (inline,) = self._parser.parseInline(
                    html.escape(event.value, quote=False), self._env
                )
                yield from self.events(inline.children or [])
            else:
                yield event

    def _template(self, tag: str) -> Iterator[Event]:
        if comment := _TEMPLATE_COMMENT.fullmatch(tag):
            yield Event("close" if comment[1] else "open", "template", self._line, {}, tag)
        else:
            message = f"the template tag {quoted(tag)} is left out. Put its text in its place."
            self._remarks.warn(self._line, message)

    def _footnote_mark(self, token: Token) -> Iterator[Event]:
        label = token.meta.get("label") or f" {token.meta['id']}"
        yield from self._element("note-mark", {"label": label})
        if written_in_place := self._env["footnotes"]["list"][token.meta["id"]].get("tokens"):
            yield from self._element("note", {"label": label}, *self.events(written_in_place))
