"""Answers the Read screen: a game's rulebook as text that reflows, with its figures as pictures.

The book is the printed one, read from the same Markdown. It keeps its page numbers, so that a
reference to a page still leads somewhere. The answer is plain data, and holds no markup.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from pnp.common.errors import choose, concerning
from pnp.common.words import Language, Term, Wording
from pnp.jobs.rules import GAMES, rulebook_of
from pnp.moon import rule_words
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.rulebook import manuscript as text
from pnp.rulebook.built_in import PAGE_REFERENCE, Rulebook
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.theme import TEXT_BLOCK
from pnp.web.studio.question import Answer, Question, picture

# The cover is page 1.
FIRST_PAGE = 2
# Room around a figure, for the strokes that stand on its edge.
FIGURE_MARGIN_MM = 1.5
FLOW_HEADS = Term("in a chart", "Question"), Term("in a chart", "If yes")
BOLD = frozenset(["bold"])
# A page reference as it passes through the Markdown reader: "page 6{figure:trace}".
_REFERENCE = re.compile(r"(\w+\s)\d+\{(figure:[\w-]+)\}")


def read(question: Question) -> Answer:
    """The book of the game that the link names: its cover, its pages and its colors."""
    with concerning(option="game"):
        book = rulebook_of(choose(question.take("game", GAMES[0]), GAMES))
    marked = PAGE_REFERENCE.sub(r"\1{\2}", question.language.book(book.name))
    manuscript = read_markdown(marked)
    pages = dict(enumerate(_pages(manuscript.body), FIRST_PAGE))
    writer = _Writer(book, question.language, pages)
    return {
        "game": book.name,
        "title": text.plain_text(manuscript.title),
        "lines": [writer.phrase(line) for line in manuscript.below_title],
        "emblem": writer.figure("emblem"),
        "accent": book.theme.accent,
        "wash": book.theme.wash,
        "pages": [{"number": n, "parts": writer.parts(parts)} for n, parts in pages.items()],
    }


def _pages(body: list[text.Part]) -> Iterator[list[text.Part]]:
    """The parts on each page. In our books, a divider turns the page."""
    for is_divider, parts in groupby(body, lambda part: isinstance(part, text.Divider)):
        if not is_divider:
            yield list(parts)


def _charts_as_text(parts: Iterable[text.Part], language: Language) -> Iterator[text.Part]:
    """The parts, with a table in place of each figure that is a chart of rules."""

    def phrase(words: Wording) -> text.Phrase:
        pieces = enumerate(language.say(words).split("*"))  # Asterisks mark what is bold.
        return [text.Run(piece, BOLD if index % 2 else frozenset()) for index, piece in pieces]

    def table(rows: Iterable[tuple[Wording, Wording]], head_rows: int) -> text.Table:
        cells = [list(map(phrase, row)) for row in rows]
        return text.Table(cells, alignments=[0, 0], line=0, head_rows=head_rows, merged={})

    for part in parts:
        match part:
            case text.Picture("figure:flow"):
                rules = rule_words.AFTER_A_TRICK.values()
                yield table([FLOW_HEADS, *((r.question or r.when, r.outcome) for r in rules)], 1)
            case text.Picture("figure:tables"):
                deal, passing = rule_words.table_and_deal, rule_words.passing
                yield table([(deal(each), passing(each)) for each in TABLES.values()], 0)
            case _:
                yield part


class _Writer:
    """Turns the parts of one book into the data that the page shows."""

    def __init__(
        self, book: Rulebook, language: Language, pages: dict[int, list[text.Part]]
    ) -> None:
        self._book, self._language = book, language
        self._page_of = {
            part.source: number
            for number, parts in pages.items()
            for part in parts
            if isinstance(part, text.Picture)
        }

    def parts(self, parts: Iterable[text.Part]) -> list[Answer]:
        return list(map(self._part, _charts_as_text(parts, self._language)))

    def phrase(self, phrase: text.Phrase) -> list[Answer]:
        """The phrase's runs. Each page reference is a run of its own, with the page's number."""
        runs: list[Answer] = []
        for run in phrase:
            style, rest = {"looks": sorted(run.looks), "url": run.url}, run.text
            while found := _REFERENCE.search(rest):
                page = self._page_of[found[2]]
                runs.append(style | {"text": rest[: found.start()]})
                runs.append(style | {"text": f"{found[1]}{page}", "page": page})
                rest = rest[found.end() :]
            runs.append(style | {"text": rest})
        return runs

    def figure(self, name: str) -> Answer:
        """The named figure as a picture, with its description and its size in mm."""
        drawn = self._book.figures[name](TEXT_BLOCK.width, Ink.COLOR, self._language)
        margin = FIGURE_MARGIN_MM
        size = Size(TEXT_BLOCK.width + 2 * margin, drawn.height + 2 * margin)
        page = Page(size, art.group(drawn.art, at=(margin, margin)))
        description = " ".join(art.descriptions_in(drawn.art))
        return {"src": picture(page, is_clear=True), "alt": description, **size._asdict()}

    def _part(self, part: text.Part) -> Answer:
        match part:
            case text.Heading(level, phrase):
                return {"kind": "heading", "level": level, "text": text.plain_text(phrase)}
            case text.Paragraph(phrase):
                return {"kind": "paragraph", "phrase": self.phrase(phrase)}
            case text.Items(items):
                kind = "bullets" if items[0].marker == text.BULLET else "steps"
                return {"kind": kind, "items": [self.parts(item.parts) for item in items]}
            case text.Quote(parts):
                return {"kind": "aside", "parts": self.parts(parts)}
            case text.Table(rows, head_rows=heads):
                cells = [list(map(self.phrase, row)) for row in rows]
                return {"kind": "table", "head": cells[:heads], "body": cells[heads:]}
            case text.Picture(source, caption=caption):
                name = source.removeprefix("figure:")
                return {"kind": "figure", **self.figure(name), "caption": self.phrase(caption)}
        raise AssertionError(f"The screen cannot show a book's {type(part).__name__}.")
