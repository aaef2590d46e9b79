"""The elements within a line, as runs."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from pnp.rulebook.manuscript import NOTE, Phrase, Picture, Run, plain_text
from pnp.rulebook.reading.links import link_to, with_live_urls
from pnp.rulebook.reading.tree import Element
from pnp.rulebook.reading.typography import is_unspaced

LOOKS = {
    **dict.fromkeys(("b", "strong", "th", "dt", "summary"), "bold"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "italic"),
    **dict.fromkeys(("code", "kbd", "tt", "samp", "pre"), "code"),
    **dict.fromkeys(("s", "del", "strike"), "strike"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **{tag: tag for tag in ("mark", "sub", "sup")},
}
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCKS = frozenset([
    *HEADINGS, "address", "article", "aside", "blockquote", "body", "break", "caption", "center",
    "dd", "details", "div", "dl", "dt", "figcaption", "figure", "footer", "header", "hr", "html",
    "li", "main", "nav", "note", "ol", "p", "page-break", "pre", "section", "summary", "table",
    "tbody", "td", "tfoot", "th", "thead", "tr", "ul",
])  # fmt: skip
PLAIN = Run("")
BREAK = Run("\n")
# The space for a line's end, beside a picture.
LINE_END = Run(" ")

# Where the source's line ended. It becomes a space, or nothing between CJK characters.
SOFT_END = "\r"
# Any white space but one plain space between words. A \\v is the edge of a block.
_GAP = re.compile(r"(^[ \t\r\v]+|[ \t\r\v]{2,}|[\t\r\v]| $)")
_BLOCK_MARK = re.compile(r"(?:^|[ \r])\^(?=[\d-]*[A-Za-z]|\d{6})[A-Za-z\d-]{3,} *$")
_SIZED = re.compile(r"(.*)\|(\d+)(?:x\d+)?")

Nodes = Iterable[Element | str]


class Phraser:
    def __init__(self) -> None:
        # Each footnote's number by its label, in the order of first mention, and its element.
        self.note_numbers: dict[str, str] = {}
        self.notes: list[Element] = []

    def phrase(self, nodes: Nodes, look: Run = PLAIN) -> Phrase:
        return finished(self.runs(nodes, look))

    def runs(self, nodes: Nodes, look: Run) -> Iterator[Run]:
        """Any block in here, as in a table's cell, merely begins a line."""
        last: Element | str = ""
        picture = None
        for node in nodes:
            if isinstance(node, str):
                yield look._replace(text=node.replace("\n", SOFT_END))
            elif node.tag == "img":
                yield look._replace(picture=(picture := self._picture(node)))
            elif node.tag == "attributes" and picture and getattr(last, "tag", "") == "img":
                picture.width, picture.height = (
                    node.attributes.get(side, "") for side in ("width", "height")
                )
            else:
                yield from self._element(node, look)
            last = node or last

    def number_of(self, label: str) -> str:
        return self.note_numbers.setdefault(label, str(len(self.note_numbers) + 1))

    def _element(self, element: Element, look: Run) -> Iterator[Run]:
        tag = element.tag
        if tag == "br":
            yield BREAK
        elif tag == "note":
            self.notes.append(element)
        elif tag == "note-mark":
            number = self.number_of(element.attributes.get("label", ""))
            yield Run(number, frozenset(["sup"]), NOTE + number)
        elif tag == "input" and element.attributes.get("type") == "checkbox":
            yield look._replace(text="☐")
        elif tag in BLOCKS:
            yield look._replace(text="\v• " if tag == "li" else "\v")
            yield from self.runs(element.children, styled(look, element))
            yield look._replace(text="\v")
        else:
            yield from self.runs(element.children, styled(look, element))

    def _picture(self, element: Element) -> Picture:
        """Markdown's description is its caption too. HTML's is not shown in an editor."""
        attributes = element.attributes
        words = self.phrase(element.children or [attributes.get("alt", "")])
        width = attributes.get("width") or _style(element, "width")
        if words and (sized := _SIZED.fullmatch(words[-1].text)):
            words[-1], width = words[-1]._replace(text=sized[1]), sized[2]
        source = re.sub(
            r"^\{\{.{0,80}?\}\}", "", attributes.get("src", "")
        )  # As in {{site.url}}/a.png.
        return Picture(
            source if source.startswith("data:") else unquote(source),
            element.line,
            plain_text(words),
            [run for run in words if run.text] if "captioned" in attributes else [],
            width,
            attributes.get("height") or _style(element, "height"),
        )


def styled(look: Run, element: Element) -> Run:
    if element.tag == "a":
        return look._replace(url=link_to(element.attributes.get("href", "")))
    return look._replace(looks=look.looks | {LOOKS[element.tag]}) if element.tag in LOOKS else look


def finished(runs: Iterable[Run]) -> Phrase:
    """With white space as a browser shows it, and bare addresses live."""
    phrase: Phrase = []
    gap = ""
    for run in runs:
        if run is BREAK:
            phrase.append(BREAK)
            gap = ""
            continue
        for index, piece in enumerate([""] if run.picture else _GAP.split(run.text)):
            if index % 2:
                gap, gap_look = gap + piece, run
            elif piece or run.picture:
                if gap and phrase and phrase[-1] is not BREAK:
                    phrase += _space(gap, gap_look, phrase[-1].text, piece)
                phrase.append(run._replace(text=piece))
                gap = ""
    while phrase and phrase[-1] is BREAK:
        phrase.pop()
    if phrase and "code" not in phrase[-1].looks and _BLOCK_MARK.search(phrase[-1].text):
        phrase[-1] = phrase[-1]._replace(text=_BLOCK_MARK.sub("", phrase[-1].text))
    return [
        piece for run in phrase for piece in ([run] if "code" in run.looks else with_live_urls(run))
    ]


def _space(gap: str, look: Run, before: str, after: str) -> Phrase:
    if "\v" in gap:
        return [BREAK]
    if SOFT_END in gap and not (before and after):
        return [LINE_END]
    is_cjk = all(is_unspaced(character) for character in (before[-1:], after[:1]))
    return [] if SOFT_END in gap and is_cjk else [look._replace(text=" ")]


def _style(element: Element, name: str) -> str:
    found = re.search(rf"(?<![\w-]){name} *: *([^;]+)", element.attributes.get("style", ""))
    return found[1].strip() if found else ""
