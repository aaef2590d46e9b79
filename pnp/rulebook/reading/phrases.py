"""The elements within a line, as runs."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from pnp.rulebook.manuscript import BULLET, NOTE, Phrase, Picture, Run, plain_text
from pnp.rulebook.reading.colors import color_of
from pnp.rulebook.reading.links import link_to, with_live_urls
from pnp.rulebook.reading.markup import KEPT_END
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
# Any white space but one plain space between words.
_GAP = re.compile(r"(^[ \t\r\v]+|[ \t\r\v]{2,}|[\t\r\v]| $)")

Children = Iterable[Element | str]


class Phraser:
    def __init__(self) -> None:
        # Each footnote's number by its label, in the order of first mention, and its element.
        self.note_numbers: dict[str, str] = {}
        self.notes: list[Element] = []

    def phrase(self, nodes: Children, look: Run = PLAIN) -> Phrase:
        return finished(self.runs(nodes, look))

    def runs(self, nodes: Children, look: Run) -> Iterator[Run]:
        """Any block in here, as in a table's cell, merely begins a line."""
        for node in nodes:
            if isinstance(node, str):
                yield look._replace(text=node.replace("\n", SOFT_END))
            else:
                yield from self._element(node, look)

    def number_of(self, label: str) -> str:
        return self.note_numbers.setdefault(label, str(len(self.note_numbers) + 1))

    def _element(self, element: Element, look: Run) -> Iterator[Run]:
        tag = element.tag
        if tag == "br":
            yield BREAK
        elif tag == "img":
            yield look._replace(picture=self._picture(element))
        elif tag in ("note", "inline-note"):
            self.notes.append(element)
        elif tag == "note-mark":
            number = self.number_of(element.attributes.get("label", ""))
            yield Run(number, frozenset(["sup"]), NOTE + number)
        elif tag == "input" and element.attributes.get("type") == "checkbox":
            yield look._replace(text="☐")
        elif tag in BLOCKS:
            yield look._replace(text=f"{KEPT_END}{BULLET} " if tag == "li" else KEPT_END)
            yield from self.runs(element.children, styled(look, element))
            yield look._replace(text=KEPT_END)
        else:
            yield from self.runs(element.children, styled(look, element))

    def _picture(self, element: Element) -> Picture:
        """Markdown's description is its caption too. HTML's is not shown in an editor."""
        attributes = element.attributes
        words = self.phrase(element.children or [attributes.get("alt", "")])
        source = attributes.get("src", "")
        return Picture(
            source if source.startswith("data:") else unquote(source),
            element.line,
            plain_text(words),
            [run for run in words if run.text] if "captioned" in attributes else [],
            attributes.get("width") or element.style("width"),
            attributes.get("height") or element.style("height"),
        )


def styled(look: Run, element: Element) -> Run:
    if element.attributes and (color := color_of(element)):
        look = look._replace(color=color)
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
            is_gap = index % 2 == 1
            if is_gap:
                gap, gap_look = gap + piece, run
            elif piece or run.picture:
                if gap and phrase and phrase[-1] is not BREAK:
                    phrase += _space(gap, gap_look, phrase[-1].text, piece)
                follows_superscript = bool(phrase) and "sup" in phrase[-1].looks
                comma = ",\xa0" if follows_superscript and run.url.startswith(NOTE) else ""
                phrase.append(run._replace(text=comma + piece))
                gap = ""
    while phrase and phrase[-1] is BREAK:
        phrase.pop()
    return [piece for run in phrase for piece in with_live_urls(run)]


def _space(gap: str, look: Run, before: str, after: str) -> Phrase:
    if KEPT_END in gap:
        return [BREAK]
    if SOFT_END in gap and not (before and after):
        return [LINE_END]
    is_cjk = all(is_unspaced(character) for character in (before[-1:], after[:1]))
    return [] if SOFT_END in gap and is_cjk else [look._replace(text=" ")]
