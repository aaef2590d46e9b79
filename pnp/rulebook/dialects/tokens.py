"""Turns the tokens that only the dialects have into events."""

import re
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from pnp.common.words import Words, quoted
from pnp.rulebook.reading.markup import Event
from pnp.rulebook.reading.tokens import TokenReader

# Editors draw a fenced block in one of these languages, where they show any other as code.
DIAGRAMS = frozenset([
    "chart", "d2", "ditaa", "dot", "flow", "geojson", "graphviz", "mermaid", "plantuml", "puml",
    "sequence", "stl", "tikz", "topojson", "vega", "vega-lite",
])  # fmt: skip
_TEMPLATE_COMMENT = re.compile(r"\{%-? *(end)?comment *-?%\}")


class DialectTokenReader(TokenReader):
    """A token reader that also knows footnotes, template tags, drawn tables and diagrams."""

    def other_token(self, token: Token) -> Iterable[Event]:
        match token.type:
            case "template":
                return self._template(token.content)
            case "drawn_table":
                return self.element("pre", {}, Event("code", token.content, self.line))
            case "footnote_ref":
                return self._footnote_mark(token)
            case "footnote_reference_open":
                return [Event("open", "note", self.line, {"label": token.meta["label"]})]
            case "footnote_reference_close":
                return [Event("close", "note", self.line)]
        return super().other_token(token)

    def fence(self, token: Token) -> Iterable[Event]:
        """The events for a fenced block of code, with a warning if it is a diagram's source."""
        language = re.search(r"[\w-]+", token.info.lower())
        if language and language[0] in DIAGRAMS:
            warning = Words("This diagram is printed as its source code. Put in a picture of it.")
            self.env["warning_log"].warn(self.line, warning)
        return super().fence(token)

    def _template(self, tag: str) -> Iterator[Event]:
        """The events that hide a template's comment. Any other tag is dropped, with a warning."""
        if comment := _TEMPLATE_COMMENT.fullmatch(tag):
            yield Event("close" if comment[1] else "open", "template", self.line, {}, tag)
        else:
            warning = Words("The template tag {tag} is left out. Put its text in its place.")
            self.env["warning_log"].warn(self.line, warning.filled(tag=quoted(tag)))

    def _footnote_mark(self, token: Token) -> Iterator[Event]:
        """The events for a footnote's mark, and for its text too if that is written in place."""
        label = token.meta.get("label") or f" {token.meta['id']}"
        yield from self.element("note-mark", {"label": label})
        if written_in_place := self.env["footnotes"]["list"][token.meta["id"]].get("tokens"):
            yield from self.element("inline-note", {"label": label}, *self.events(written_in_place))
