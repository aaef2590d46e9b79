"""Markdown to a manuscript. HTML is off, so any tag in the text prints as it was typed."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.token import Token

from pnp.common.errors import PnpError
from pnp.rulebook.manuscript import (
    Code,
    Divider,
    Heading,
    Item,
    Items,
    Manuscript,
    Paragraph,
    Part,
    Phrase,
    Picture,
    Quote,
    Run,
    Table,
    plain_text,
    with_live_urls,
)

MAX_NESTING = 8
COVER_PARAGRAPHS, COVER_CHARACTERS = 4, 300

_ALIGNMENTS = {"text-align:center": 0.5, "text-align:right": 1.0}
_LIVE_LINK = re.compile("(https?|mailto):", re.IGNORECASE)
_DEFINES_ADDRESS = re.compile(r"\[[^^].*\]: *<?(#|\S*(:\S|\.[A-Za-z]))")
_CELL_WALL = re.compile(r"(?<!\\)\|")


def read_markdown(text: str) -> Manuscript:
    # The parser drops what lies past its own limit in silence, so that limit lies past ours.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * MAX_NESTING + 8})
    parser.block.ruler.at("reference", _link_definition)
    tokens = iter(parser.enable("table").parse(text))
    return _with_cover(list(_Reader(tokens, text.split("\n")).parts(depth=0)))


def _link_definition(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A definition prints as nothing, so a line such as `[Attack]: 3` must not pass for one."""
    line = state.src[state.bMarks[first] + state.tShift[first] : state.eMarks[first]]
    return bool(_DEFINES_ADDRESS.match(line)) and reference(state, first, last, silent)


def _with_cover(parts: list[Part]) -> Manuscript:
    """A lone top heading at the start is the title. A short opening joins it on the cover."""
    titles = [part for part in parts if isinstance(part, Heading) and part.level == 1]
    if len(titles) != 1 or titles[0] is not parts[0]:
        return Manuscript(parts)
    body = parts[1:]
    opening = list(takewhile(lambda part: not isinstance(part, Heading), body))
    lines = [part.phrase for part in opening if isinstance(part, Paragraph)]
    is_short = sum(len(plain_text(line)) for line in lines) <= COVER_CHARACTERS
    if is_short and len(lines) == len(opening) < min(len(body), COVER_PARAGRAPHS + 1):
        return Manuscript(body[len(lines) :], titles[0].phrase, below_title=lines)
    return Manuscript(body, titles[0].phrase)


class _Reader:
    def __init__(self, tokens: Iterator[Token], lines: Sequence[str]) -> None:
        self._tokens = tokens
        self._lines = lines

    def parts(self, depth: int) -> Iterator[Part]:
        """The parts up to the token that closes whatever is open."""
        for token in self._children():
            line = _line(token)
            if token.tag in ("ul", "ol", "blockquote") and depth == MAX_NESTING:
                raise PnpError(
                    f"lists and quotes nest over {MAX_NESTING} deep. Flatten them.",
                    place=f"line {line}",
                )
            match token.tag:
                case "p":
                    yield from self._inline()
                case "ul" | "ol":
                    yield Items(list(self._items(token, depth + 1)))
                case "blockquote":
                    yield Quote(list(self.parts(depth + 1)))
                case "code":
                    yield Code(token.content.removesuffix("\n").split("\n"))
                case "table":
                    yield self._table(line)
                case "hr":
                    yield Divider()
                case _:
                    phrase, pictures = self._phrase()
                    yield from pictures
                    yield Heading(int(token.tag[1]), phrase)

    def _children(self) -> Iterator[Token]:
        return takewhile(lambda token: token.nesting >= 0, self._tokens)

    def _items(self, opening: Token, depth: int) -> Iterator[Item]:
        for number, item in enumerate(self._children(), int(opening.attrs.get("start", 1))):
            marker = f"{number}{item.markup}" if opening.tag == "ol" else "•"
            yield Item(marker, list(self.parts(depth)))

    def _table(self, line: int) -> Table:
        table = Table([], [], line)
        for _section in self._children():
            for row in self._children():
                cells = [(cell, *self._phrase()) for cell in self._children()]
                typed = self._lines[_line(row) - 1].lstrip(" >").strip().strip("|")
                if table.rows and len(_CELL_WALL.split(typed)) > len(cells):
                    raise PnpError(
                        "this row has more cells than the table's head. "
                        "Add a column, or write \\| for a bar in the text.",
                        place=f"line {_line(row)}",
                    )
                if any(pictures for *_, pictures in cells):
                    raise PnpError(
                        "a table cannot hold a picture. Move it out.", place=f"line {_line(row)}"
                    )
                table.rows.append([phrase for _, phrase, _ in cells])
                table.alignments = [
                    _ALIGNMENTS.get(str(c.attrs.get("style")), 0) for c, *_ in cells
                ]
        return table

    def _phrase(self) -> tuple[Phrase, list[Picture]]:
        parts = list(self._inline())
        phrase = [run for part in parts if isinstance(part, Paragraph) for run in part.phrase]
        return phrase, [part for part in parts if isinstance(part, Picture)]

    def _inline(self) -> Iterator[Paragraph | Picture]:
        """A picture stands on lines of its own, so it splits its paragraph."""
        (inline,) = self._children()
        phrase: Phrase = []
        for piece in _pieces(inline.children or [], _line(inline)):
            if isinstance(piece, Run):
                phrase.append(piece)
                continue
            if plain_text(phrase):
                yield Paragraph(phrase)
            yield piece
            phrase = []
        if plain_text(phrase):
            yield Paragraph(phrase)


def _pieces(tokens: Sequence[Token], line: int) -> Iterator[Run | Picture]:
    depths = {"strong": 0, "em": 0}
    url = ""
    for token in tokens:
        look = Run("", depths["strong"] > 0, depths["em"] > 0, url=url)
        if token.tag in depths:
            depths[token.tag] += token.nesting
        elif token.tag == "a":
            target = str(token.attrs.get("href", ""))
            url = target if _LIVE_LINK.match(target) else ""
        elif token.tag == "img":
            caption = [run for run in _pieces(token.children or [], line) if isinstance(run, Run)]
            yield Picture(unquote(str(token.attrs["src"])), caption, line)
        elif token.tag == "br":
            line += 1
            yield look._replace(text="\n" if token.type == "hardbreak" else " ")
        elif token.tag == "code":
            yield look._replace(text=token.content, code=True)
        else:
            yield from with_live_urls(look._replace(text=re.sub("[ \t\n]+", " ", token.content)))


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0
