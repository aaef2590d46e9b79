"""The puzzle book: puzzles.md has its words, and this adds the puzzles and their answers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from pnp.common.words import Language, Words
from pnp.minocard.art import cast
from pnp.minocard.art.book import RULEBOOK
from pnp.minocard.art.puzzles import large_panels, paging
from pnp.minocard.art.puzzles.legend import LEGEND, THINGS, first_turn, legend
from pnp.minocard.art.puzzles.panels import (
    WIDTH_MM,
    answer_panel,
    example_panel,
    hints_panel,
    puzzle_panel,
)
from pnp.minocard.card import DESIGNERS
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Document, our_document
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, stack
from pnp.press.type.large_print import enlarged
from pnp.press.type.lettering import Span, Style
from pnp.rulebook.built_in import NEW_PAGE, Illustration, our_book
from pnp.rulebook.theme import large_block

TITLE = Words("Minocard Puzzles")
EMBLEM = Words("The Minotaur lunges with his double axe, above a key, an apple and an arched door.")
# The rank of a puzzle's heading, which stands under its chapter's.
RANK = 3
# The page's text block, which two puzzles fill.
BLOCK = Size(WIDTH_MM, paging.BOOK_ROOM_MM)
# The room for the heading above the first answer in large print.
LARGE_HEADING_MM = 6


def puzzle_document(
    puzzles: Sequence[Puzzle],
    worked: Sequence[Puzzle],
    command: str,
    stem: str,
    paper: Size,
    ink: Ink,
    language: Language,
    as_booklet: bool,
    is_large: bool,
) -> Document:
    """The puzzle book, with its hints and answers.

    `worked` has an example for each kind, and `command` is printed to make the book again.
    """
    figures: dict[str, Illustration] = {
        "emblem": _emblem,
        "legend": partial(legend, LEGEND),
        "things": partial(legend, THINGS),
    }
    figures |= _large_figures(puzzles, worked, paper) if is_large else _figures(puzzles, worked)
    # In large print the last answer may fill its page.
    last = "tailpiece" if is_large else f"answer-{len(puzzles)}"
    figures[last] = partial(_with_imprint, figures[last], command)
    hinted = list(paging.by_kind([puzzle.kind for puzzle in puzzles], paging.HINTS_A_PANEL))
    hints = large_panels.hints_panel if is_large else hints_panel
    for index, numbers in enumerate(hinted):
        figures[f"hints-{index}"] = partial(hints, {n: puzzles[n - 1] for n in numbers})
    theme = replace(
        RULEBOOK.theme,
        overleaf=("figure:answer-1",),
        answers=frozenset(f"figure:{name}" for name in figures if name.startswith("answer-")),
        running_title="",
        block=BLOCK,
        top_margin=7.6,
        folio_drop=3,
    )
    text = _text(language.book("puzzles"), puzzles, len(hinted))
    if is_large:
        # The first chapter runs on from the rules, and each answer has a page.
        theme, text = theme.in_large_print(paper), text.replace(NEW_PAGE, "", 1)
        text = re.sub(r"\(figure:answer-\d+\)\n", rf"\g<0>{NEW_PAGE}", text)
    book = our_book(text, theme, figures, paper, ink, language)
    document = our_document(TITLE, DESIGNERS, book.pages, language, file_stem=stem)
    return book.as_booklet(document) if as_booklet else document


def _figures(puzzles: Sequence[Puzzle], worked: Sequence[Puzzle]) -> dict[str, Illustration]:
    """The figures that the book has in its usual size: two puzzles fill a page."""
    figures: dict[str, Illustration] = {
        "tailpiece": _tailpiece,
        "first-turn": partial(first_turn, 8.6),
    }
    for puzzle in worked:
        figures[f"example-{puzzle.kind}"] = partial(_full_width, partial(example_panel, puzzle))
    for number, puzzle in enumerate(puzzles, 1):
        panel = partial(puzzle_panel, number, puzzle, rank=RANK)
        figures[f"puzzle-{number}"] = partial(_full_width, panel)
        figures[f"answer-{number}"] = partial(answer_panel, number, puzzle, rank=RANK)
    return figures


def _large_figures(
    puzzles: Sequence[Puzzle], worked: Sequence[Puzzle], paper: Size
) -> dict[str, Illustration]:
    """The figures that the book has in large print: each puzzle fills a page."""
    figures: dict[str, Illustration] = {
        "tailpiece": _large_tailpiece,
        "first-turn": partial(first_turn, large_panels.EXAMPLE_PITCH_MM),
    }
    for puzzle in worked:
        figures[f"example-{puzzle.kind}"] = partial(large_panels.example_panel, puzzle)
    height = large_block(paper).height
    for number, puzzle in enumerate(puzzles, 1):
        figures[f"puzzle-{number}"] = partial(
            large_panels.puzzle_page, number, puzzle, height, rank=RANK
        )
        figures[f"answer-{number}"] = partial(
            large_panels.answer_panel, number, puzzle, height - LARGE_HEADING_MM, rank=RANK
        )
    return figures


def _text(words: str, puzzles: Sequence[Puzzle], hint_panels: int) -> str:
    """The book's Markdown, with a chapter and figures for each kind of puzzle that it has."""
    opening, *rest = re.split(r"<!-- (\w+) -->", words)
    chapters = dict(zip(rest[::2], rest[1::2], strict=True))
    pages = [opening]
    for kind, numbered in groupby(enumerate(puzzles, 1), lambda each: each[1].kind):
        pages += [chapters[kind], "".join(f"![](figure:puzzle-{n})\n\n" for n, _ in numbered)]
    answers = "".join(f"![](figure:answer-{n})\n\n" for n in range(1, len(puzzles) + 1))
    hints = "".join(f"![](figure:hints-{index})\n\n" for index in range(hint_panels))
    pages += [chapters["hints"] + hints, chapters["answers"] + answers, chapters["end"]]
    return "\n\n---\n\n".join(pages)


def _full_width(
    draw: Callable[[Ink, Language], Block], width: float, ink: Ink, language: Language
) -> Block:
    return draw(ink, language)


def _emblem(width: float, ink: Ink, language: Language) -> Block:
    middle = width / 2
    row = (draw((middle + 27 * side, 90), 24, ink) for side, draw in enumerate(THINGS.values(), -1))
    minotaur = cast.minotaur(Box(middle - 40, 0, middle + 40, 72), ink)
    return Block(art.described(language.say(EMBLEM), minotaur, row, once=True), 102)


def _tailpiece(width: float, ink: Ink, language: Language) -> Block:
    air = Block(art.group(), 9)
    return stack([air, _emblem(width, ink, language), air])


def _large_tailpiece(width: float, ink: Ink, language: Language) -> Block:
    scale = 0.42
    return enlarged(_emblem(width / scale, ink, language), scale)


def _with_imprint(
    figure: Illustration, command: str, width: float, ink: Ink, language: Language
) -> Block:
    """The figure, with the book's command in small print below, so that it is never alone."""
    code = Style(fonts.CODE, 7)
    imprint = [
        paragraph(
            language.say(Words("To make this very book again:")), Style(fonts.LABEL, 7), width
        ),
        paragraph([Span(command, code)], code, width),
    ]
    return stack([figure(width, ink, language), stack(imprint)], 4)
