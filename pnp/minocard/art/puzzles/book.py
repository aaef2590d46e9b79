"""The puzzle book: puzzles.md has its words, and this adds the puzzles and their answers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from pnp.common.words import Language, Term, Wording, Words
from pnp.minocard.art import examples, pieces
from pnp.minocard.art.book import RULEBOOK
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH
from pnp.minocard.art.ornament import bull
from pnp.minocard.art.puzzles import things
from pnp.minocard.art.puzzles.board import Boards
from pnp.minocard.art.puzzles.panels import WIDTH_MM, answer_panel, example_panel, puzzle_panel
from pnp.minocard.card import DESIGNERS
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point
from pnp.press.ink import WHITE, Ink
from pnp.press.pages import Document, our_document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, side_by_side, spaced_out, stack
from pnp.press.type.lettering import CENTER, Span, Style, centered
from pnp.rulebook.built_in import Illustration, our_book
from pnp.rulebook.theme import BODY

TITLE = Words("Minocard Puzzles")
# Two puzzles fill it.
BLOCK = Size(WIDTH_MM, 192.5)
LABEL = Style(fonts.LABEL, 8)
KEY_PITCH_MM = 11
LEGEND_PITCH_MM = 24

Symbol = Callable[[Point, float, Ink], Art]


def puzzle_document(
    puzzles: Sequence[Puzzle],
    worked: Sequence[Puzzle],
    command: str,
    stem: str,
    paper: Size,
    ink: Ink,
    language: Language,
    as_booklet: bool,
) -> Document:
    """`worked` has an example for each kind, and `command` makes the book again."""
    figures: dict[str, Illustration] = {
        "emblem": _emblem,
        "legend": partial(legend, LEGEND),
        "things": partial(legend, THINGS),
        "first-turn": _first_turn,
        "colophon": partial(_colophon, command),
    }
    for puzzle in worked:
        figures[f"example-{puzzle.kind}"] = partial(_full_width, partial(example_panel, puzzle))
    for number, puzzle in enumerate(puzzles, 1):
        figures[f"puzzle-{number}"] = partial(_full_width, partial(puzzle_panel, number, puzzle))
        figures[f"answer-{number}"] = partial(answer_panel, number, puzzle)
    theme = replace(
        RULEBOOK.theme,
        overleaf=("figure:answer-1",),
        running_title="",
        block=BLOCK,
        top_margin=7.6,
        folio_drop=3,
    )
    text = _text(language.book("puzzles"), puzzles)
    book = our_book(text, theme, figures, paper, ink, language)
    document = our_document(TITLE, DESIGNERS, book.pages, language, file_stem=stem)
    return book.as_booklet(document) if as_booklet else document


def legend(symbols: Mapping[Wording, Symbol], width: float, ink: Ink, language: Language) -> Block:
    each = min(LEGEND_PITCH_MM, width / len(symbols))
    panels = [
        stack(
            [
                Block(draw((each / 2, 6), KEY_PITCH_MM, ink), 11),
                paragraph(language.say(name), LABEL, each - 0.5, CENTER),
            ]
        )
        for name, draw in symbols.items()
    ]
    return spaced_out([side_by_side(panels, each)], each * len(panels), width)


def _text(words: str, puzzles: Sequence[Puzzle]) -> str:
    """A chapter for each kind that the book has."""
    opening, *rest = re.split(r"<!-- (\w+) -->", words)
    chapters = dict(zip(rest[::2], rest[1::2], strict=True))
    pages = [opening]
    for kind, numbered in groupby(enumerate(puzzles, 1), lambda each: each[1].kind):
        pages += [chapters[kind], "".join(f"![](figure:puzzle-{n})\n\n" for n, _ in numbered)]
    answers = "".join(f"![](figure:answer-{n})\n\n" for n in range(1, len(puzzles) + 1))
    return "\n\n---\n\n".join([*pages, chapters["answers"] + answers, chapters["end"]])


def _full_width(
    draw: Callable[[Ink, Language], Block], width: float, ink: Ink, language: Language
) -> Block:
    return draw(ink, language)


def _first_turn(width: float, ink: Ink, language: Language) -> Block:
    before, turn = examples.FIRST_FLIP
    boards = Boards(8.6, ink, language)
    return spaced_out(
        [boards.solved(Puzzle("collapse", 1, before, 3, turn.minotaur))], boards.width, width
    )


def _emblem(width: float, ink: Ink, language: Language) -> Block:
    middle = width / 2
    row = (draw((middle + 27 * side, 90), 24, ink) for side, draw in enumerate(THINGS.values(), -1))
    return Block(art.group(bull((middle, 36), 72, ink), row), 102)


def _colophon(command: str, width: float, ink: Ink, language: Language) -> Block:
    code = Style(fonts.CODE, 8)
    lines = [
        paragraph(language.say(Words("To make this very book again:")), BODY, width),
        paragraph([Span(command, code)], code, width),
    ]
    return stack([*lines, Block(art.group(), 22), _emblem(width, ink, language)], 1.5)


def _pillar(center: Point, pitch: float, ink: Ink) -> Art:
    name = centered("C4", center, LABEL._replace(size_pt=6.5))
    return art.group(art.circle(center, PILLAR_RADIUS * pitch, WHITE, Pen()), name)


def _wall(center: Point, pitch: float, ink: Ink) -> Art:
    x, y = center
    return art.line(
        (x, y - 0.4 * pitch), (x, y + 0.4 * pitch), pen=Pen(width=WALL_WIDTH * pitch, cap="butt")
    )


LEGEND: dict[Wording, Symbol] = {
    Term("in a legend", "You"): pieces.minotaur,
    Words("A pillar"): _pillar,
    Words("A crossed pillar"): pieces.filled,
    Words("A hole"): lambda center, pitch, ink: pieces.hole(center, pitch),
    Words("A wall"): _wall,
}
THINGS: dict[Wording, Symbol] = {
    Words("A key"): things.key,
    Words("A meal"): things.meal,
    Words("The exit"): things.way_out,
}
