"""The puzzle book: book.md has its words, and this adds the puzzles and their answers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.resources import files
from itertools import groupby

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
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, spaced_out, stack
from pnp.press.type.lettering import Span, Style, centered
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.setting.book import Book
from pnp.rulebook.theme import BODY, Drawing

TITLE = "Minocard Puzzles"
# Two puzzles fill it.
BLOCK = Size(WIDTH_MM, 192.5)
LABEL = Style(fonts.LABEL, 8)
KEY_PITCH_MM = 11

Symbol = Callable[[Point, float, Ink], Art]


def puzzle_document(
    puzzles: Sequence[Puzzle],
    worked: Sequence[Puzzle],
    command: str,
    stem: str,
    paper: Size,
    ink: Ink,
    as_booklet: bool,
) -> Document:
    """`worked` has an example for each kind, and `command` makes the book again."""
    figures: dict[str, Drawing] = {
        "legend": partial(legend, LEGEND),
        "things": partial(legend, THINGS),
        "first-turn": _first_turn,
        "colophon": partial(_colophon, command),
    }
    for puzzle in worked:
        figures[f"example-{puzzle.kind}"] = partial(_full_width, partial(example_panel, puzzle))
    for number, puzzle in enumerate(puzzles, 1):
        figures[f"puzzle-{number}"] = partial(_full_width, partial(puzzle_panel, number, puzzle))
        figures[f"answer-{number}"] = partial(_full_width, partial(answer_panel, number, puzzle))
    theme = replace(
        RULEBOOK.theme,
        emblem=_emblem,
        figures=figures,
        running_title="",
        block=BLOCK,
        top_margin=7.6,
        folio_drop=3,
    )
    book = Book(read_markdown(_text(puzzles)), theme, paper, ink)
    return book.document(TITLE, DESIGNERS, stem, as_booklet)


def legend(symbols: Mapping[str, Symbol], width: float, ink: Ink) -> Block:
    each = 24
    panels = [
        Block(
            art.group(
                draw((each / 2, 6), KEY_PITCH_MM, ink), centered(name, (each / 2, 13), LABEL)
            ),
            14.5,
        )
        for name, draw in symbols.items()
    ]
    row = spaced_out(panels, each, min(width, each * len(panels)))
    return spaced_out([row], min(width, each * len(panels)), width)


def _text(puzzles: Sequence[Puzzle]) -> str:
    """A chapter for each kind that the book has."""
    words = (files("pnp.minocard.art.puzzles") / "book.md").read_text(encoding="utf-8")
    opening, *rest = re.split(r"<!-- (\w+) -->", words)
    chapters = dict(zip(rest[::2], rest[1::2], strict=True))
    pages = [opening]
    for kind, numbered in groupby(enumerate(puzzles, 1), lambda each: each[1].kind):
        pages += [chapters[kind], "".join(f"![](figure:puzzle-{n})\n\n" for n, _ in numbered)]
    answers = "".join(f"![](figure:answer-{n})\n\n" for n in range(1, len(puzzles) + 1))
    return "\n\n---\n\n".join([*pages, f"## Answers\n\n{answers}", chapters["end"]])


def _full_width(draw: Callable[[Ink], Block], width: float, ink: Ink) -> Block:
    return draw(ink)


def _first_turn(width: float, ink: Ink) -> Block:
    before, turn = examples.ACTIONS["Flip, and step to E4"]
    boards = Boards(8.6, ink)
    return spaced_out(
        [boards.solved(Puzzle("collapse", 1, before, 3, turn.minotaur))], boards.width, width
    )


def _emblem(width: float, ink: Ink) -> Block:
    middle = width / 2
    row = (draw((middle + 27 * side, 90), 24, ink) for side, draw in enumerate(THINGS.values(), -1))
    return Block(art.group(bull((middle, 36), 72, ink), row), 102)


def _colophon(command: str, width: float, ink: Ink) -> Block:
    code = Style(fonts.CODE, 8)
    lines = [
        paragraph("To make this very book again:", BODY, width),
        paragraph([Span(command, code)], code, width),
    ]
    return stack([*lines, Block(art.group(), 22), _emblem(width, ink)], 1.5)


def _pillar(center: Point, pitch: float, ink: Ink) -> Art:
    name = centered("C4", center, LABEL._replace(size_pt=6.5))
    return art.group(art.circle(center, PILLAR_RADIUS * pitch, WHITE, Pen()), name)


def _wall(center: Point, pitch: float, ink: Ink) -> Art:
    x, y = center
    return art.line(
        (x, y - 0.4 * pitch), (x, y + 0.4 * pitch), pen=Pen(width=WALL_WIDTH * pitch, cap="butt")
    )


LEGEND: dict[str, Symbol] = {
    "You": pieces.minotaur,
    "A pillar": _pillar,
    "A crossed pillar": pieces.filled,
    "A hole": lambda center, pitch, ink: pieces.hole(center, pitch),
    "A wall": _wall,
}
THINGS: dict[str, Symbol] = {"A key": things.key, "A meal": things.meal, "The exit": things.way_out}
