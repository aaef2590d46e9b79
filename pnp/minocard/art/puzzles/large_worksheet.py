"""Worksheets in large print: two pages of rules, and then a page for each puzzle."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.common.words import Language, Wording, Words
from pnp.minocard.art.ornament import bull, heading_style, meander
from pnp.minocard.art.puzzles import paging
from pnp.minocard.art.puzzles.board import pitch_for
from pnp.minocard.art.puzzles.large_panels import (
    TEXT,
    answer_panel,
    legend_in_rows,
    puzzle_page,
    writing_lines,
)
from pnp.minocard.art.puzzles.legend import first_turn
from pnp.minocard.art.puzzles.panels import SMALL
from pnp.minocard.art.puzzles.worksheet import CREDIT, EXAMPLE, NAME, TITLE, rules_of, symbols_of
from pnp.minocard.card import DESIGNERS
from pnp.minocard.puzzles.puzzle import KIND_NAMES, Puzzle
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page, as_answers, our_document
from pnp.press.paper import Size
from pnp.press.type import flow
from pnp.press.type.blocks import Block, headline, paragraph, side_by_side, stack
from pnp.press.type.large_print import ZOOM, enlarged
from pnp.press.type.lettering import CENTER

WIDTH_MM = flow.WIDTH_MM / ZOOM
RULES = TEXT._replace(size_pt=9)
BULL_MM, GAP_MM = 11, 4
# The space that is left free at a page's foot, so that a line there stays printable.
FOOT_MM = 0.5


def large_worksheet_document(
    puzzles: Sequence[Puzzle], copies: int, stem: str, paper: Size, ink: Ink, language: Language
) -> Document:
    """The worksheets and then their answers. Each pupil's pages follow each other."""
    ink = ink.for_large_print

    def pages() -> Iterator[Page]:
        for numbers in paging.by_kind([puzzle.kind for puzzle in puzzles], paging.PUZZLES_A_PAGE):
            on_sheet = {number: puzzles[number - 1] for number in numbers}
            yield from _worksheet(on_sheet, paper, ink, language) * copies
        heading = _heading(Words("Answers"), ink, language)
        height = _room_below(heading, paper)
        for number, puzzle in enumerate(puzzles, 1):
            answer = answer_panel(number, puzzle, height, WIDTH_MM, ink, language)
            yield from as_answers(_doubled([heading, answer], paper, "answers"))

    return our_document(TITLE, DESIGNERS, pages, language, file_stem=f"{stem}-worksheets")


def _worksheet(puzzles: dict[int, Puzzle], paper: Size, ink: Ink, language: Language) -> list[Page]:
    """One pupil's pages: the goal and the legend, how to move, and each puzzle."""
    (kind,) = {puzzle.kind for puzzle in puzzles.values()}
    goal, moving = (_section(*each, ink, language) for each in rules_of(kind).items())
    key = legend_in_rows(symbols_of(kind), WIDTH_MM, ink, language)
    example = [
        first_turn(pitch_for(0.85 * WIDTH_MM), WIDTH_MM, ink, language),
        paragraph(language.say(EXAMPLE), TEXT, WIDTH_MM, CENTER),
    ]
    name = writing_lines(NAME, 1, WIDTH_MM, ink, language)
    height = _room_below(name, paper)
    contents = [
        [_heading(KIND_NAMES[kind], ink, language), goal, key],
        [moving, stack(example, 1.5)],
        *([name, puzzle_page(*each, height, WIDTH_MM, ink, language)] for each in puzzles.items()),
    ]
    pages: list[Page] = []
    for blocks in contents:
        stored_once = (Block(art.stamp(each.art, name="worksheet"), each.height) for each in blocks)
        pages += _doubled(stored_once, paper, "sheet")
    return pages


def _room_below(top: Block, paper: Size) -> float:
    """The height that a page has left below this block, before both are doubled."""
    return flow.room_on(paper) / ZOOM - top.height - GAP_MM - FOOT_MM


def _doubled(blocks: Iterable[Block], paper: Size, name: str) -> Iterator[Page]:
    """The pages that these blocks fill, at twice their size."""
    return flow.flowed(map(enlarged, blocks), ZOOM * GAP_MM, paper, name)


def _heading(title: Wording, ink: Ink, language: Language) -> Block:
    left = BULL_MM + 2.5
    words = [
        headline(language.say(title), heading_style(17, ink), WIDTH_MM - left),
        paragraph(language.say(CREDIT), SMALL, WIDTH_MM - left),
    ]
    emblem = Block(bull((BULL_MM / 2, BULL_MM / 2), BULL_MM, ink), BULL_MM)
    top = side_by_side([emblem, stack(words)], left)
    return stack([top, Block(meander(WIDTH_MM, 2, ink), 2)], 1.5)


def _section(heading: Wording, texts: Sequence[Wording], ink: Ink, language: Language) -> Block:
    title = headline(language.say(heading), heading_style(12, ink), WIDTH_MM, level=2)
    return stack([title, *(paragraph(language.say(text), RULES, WIDTH_MM) for text in texts)], 1.6)
