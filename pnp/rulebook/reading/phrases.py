"""Turns the elements within a line, such as emphasis and links, into runs of styled text."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from pnp.rulebook.manuscript import BULLET, FOOTNOTE_URL, Phrase, Picture, Run, plain_text
from pnp.rulebook.reading.colors import color_of
from pnp.rulebook.reading.links import link_to, with_links
from pnp.rulebook.reading.markup import KEPT_LINE_END
from pnp.rulebook.reading.tree import Element
from pnp.rulebook.reading.typography import is_chinese_or_japanese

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
# The space that a line's end becomes when a picture is next to it.
SPACE_BY_PICTURE = Run(" ")

# Marks where two typed lines were joined. It becomes a space, or nothing in Chinese or Japanese.
JOINED_LINE_END = "\r"
# Matches any white space but one plain space between words.
_GAP = re.compile(r"(^[ \t\r\v]+|[ \t\r\v]{2,}|[\t\r\v]| $)")

Children = Iterable[Element | str]


class PhraseReader:
    """Reads elements as phrases, and numbers the footnotes that they mention."""

    def __init__(self) -> None:
        # Footnotes are numbered in the order in which their labels are first mentioned.
        self.note_numbers: dict[str, str] = {}
        self.notes: list[Element] = []

    def phrase(self, nodes: Children, look: Run = PLAIN) -> Phrase:
        """The nodes as styled runs, with tidy white space. `look` is the style they inherit."""
        return tidied_phrase(self.runs(nodes, look))

    def runs(self, nodes: Children, look: Run) -> Iterator[Run]:
        """The nodes as styled runs, with their white space still untidied.

        A block among them, as in a table's cell, merely begins a new line.
        """
        for node in nodes:
            if isinstance(node, str):
                yield look._replace(text=node.replace("\n", JOINED_LINE_END))
            else:
                yield from self._element(node, look)

    def number_of(self, label: str) -> str:
        """The number of the footnote with this label. A new label gets the next number."""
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
            yield Run(number, frozenset(["sup"]), FOOTNOTE_URL + number)
        elif tag == "input" and element.attributes.get("type") == "checkbox":
            yield look._replace(text="☐")
        elif tag in BLOCKS:
            yield look._replace(text=f"{KEPT_LINE_END}{BULLET} " if tag == "li" else KEPT_LINE_END)
            yield from self.runs(element.children, style_within(look, element))
            yield look._replace(text=KEPT_LINE_END)
        else:
            yield from self.runs(element.children, style_within(look, element))

    def _picture(self, element: Element) -> Picture:
        """The picture for an `img` element.

        In Markdown its description is its caption too. In HTML it is not, since no editor shows it.
        """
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


def style_within(look: Run, element: Element) -> Run:
    """The style inside this element: `look`, with the element's color, link or emphasis added."""
    if element.attributes and (color := color_of(element)):
        look = look._replace(color=color)
    if element.tag == "a":
        return look._replace(url=link_to(element.attributes.get("href", "")))
    return look._replace(looks=look.looks | {LOOKS[element.tag]}) if element.tag in LOOKS else look


def tidied_phrase(runs: Iterable[Run]) -> Phrase:
    """The runs with white space collapsed as in a browser, and web addresses made links.

    A footnote's mark that follows another superscript gets a comma, or 1 and 2 would read as 12.
    """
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
                comma = ",\xa0" if follows_superscript and run.url.startswith(FOOTNOTE_URL) else ""
                phrase.append(run._replace(text=comma + piece))
                gap = ""
    while phrase and phrase[-1] is BREAK:
        phrase.pop()
    return [piece for run in phrase for piece in with_links(run)]


def _space(gap: str, look: Run, before: str, after: str) -> Phrase:
    """What a stretch of white space prints as: a line break, one space, or nothing."""
    if KEPT_LINE_END in gap:
        return [BREAK]
    if JOINED_LINE_END in gap and not (before and after):
        return [SPACE_BY_PICTURE]
    is_cjk = all(is_chinese_or_japanese(character) for character in (before[-1:], after[:1]))
    return [] if JOINED_LINE_END in gap and is_cjk else [look._replace(text=" ")]
