"""Sets a puzzle, its hint and its answer for large print, each at half size, to be doubled."""

from collections.abc import Mapping, Sequence

from pnp.common.words import Language, Wording
from pnp.minocard.art.ornament import heading_style
from pnp.minocard.art.puzzles.board import Boards, pitch_for
from pnp.minocard.art.puzzles.legend import Symbol, legend
from pnp.minocard.art.puzzles.panels import (
    BOX_MM,
    NOTES,
    WRITTEN_KINDS,
    YOUR_ANSWER,
    box_to_tick,
    boxes_to_tick,
    described_boxes,
    hint_list,
    title_line,
    title_of,
)
from pnp.minocard.card import ROWS
from pnp.minocard.puzzles import words
from pnp.minocard.puzzles.puzzle import KIND_NAMES, Puzzle
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import GRAY, Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    headline,
    paragraph,
    spaced_out,
    stack,
)
from pnp.press.type.large_print import TEXT_PT
from pnp.press.type.lettering import Style, label, measure

TEXT = Style(fonts.LABEL, TEXT_PT, leading_em=1.22)
EXAMPLE_PITCH_MM = 5.6
# The height that an answer needs for its picture's letters, and the gaps above and below it.
AROUND_ANSWER_MM = 8
# The distance between lines to write on.
RULING_MM = 7.5
# From the left edge: where a hint's number ends, and where its words begin.
HINT_NUMBER_MM, HINT_MM = 6, 8.5
MOST_SYMBOLS_A_ROW = 5


def puzzle_page(
    number: int,
    puzzle: Puzzle,
    height: float,
    width: float,
    ink: Ink,
    language: Language,
    rank: int = 2,
) -> Block:
    """A puzzle that fills the width, with lines to write on below it, down to `height`."""
    rows = [
        Block(title_line(number, puzzle, rank, 0, width, ink, language), 3.4),
        _text([words.task(puzzle)], width, language),
        Boards(pitch_for(width), ink, language, named=True).posed(puzzle),
        _counter(puzzle, width, ink, language),
    ]
    panel = stack(rows, 2)
    name = YOUR_ANSWER if puzzle.kind in WRITTEN_KINDS else NOTES
    lines = writing_lines(name, int((height - panel.height) / RULING_MM), width, ink, language)
    return Block(art.group(stack([panel, lines]).art, name="puzzle"), height)


def writing_lines(name: Wording, count: int, width: float, ink: Ink, language: Language) -> Block:
    """So many lines to write on. The first begins with this label."""
    said, pen = language.say(name), Pen(ink.line(GRAY))
    starts = [measure(said, TEXT.bold) + 1.5, *[0] * (count - 1)]
    lines = (
        art.line((start, row * RULING_MM), (width, row * RULING_MM), pen=pen)
        for row, start in enumerate(starts, 1)
    )
    return Block(art.group(label(said, (0, RULING_MM), TEXT.bold), lines), count * RULING_MM)


def example_panel(puzzle: Puzzle, width: float, ink: Ink, language: Language) -> Block:
    """A worked example: its task, the picture of its answer, and why that works."""
    rows = [
        _text([words.task(puzzle)], width, language),
        _solved(puzzle, EXAMPLE_PITCH_MM, width, ink, language, is_example=True),
        _text(puzzle.reasons, width, language),
    ]
    return stack(rows, 1.6)


def answer_panel(
    number: int,
    puzzle: Puzzle,
    height: float,
    width: float,
    ink: Ink,
    language: Language,
    rank: int = 2,
) -> Block:
    """An answer's title, its picture, and why it works, in no more than `height`.

    The picture is as large as the words leave room for.
    """
    title = headline(
        language.say(title_of(number, puzzle)), heading_style(11, ink), width, level=rank
    )
    why = _text(puzzle.reasons, width, language)
    room = height - title.height - why.height - AROUND_ANSWER_MM
    picture = _solved(puzzle, min(pitch_for(width), room / ROWS), width, ink, language)
    return stack([title, picture, why], 2)


def hints_panel(puzzles: Mapping[int, Puzzle], width: float, ink: Ink, language: Language) -> Block:
    """A numbered hint for each puzzle, under the name of the kind that they share."""
    (kind,) = {puzzle.kind for puzzle in puzzles.values()}
    name = headline(language.say(KIND_NAMES[kind]), heading_style(9, ink), width, level=3)
    lines = hint_list(puzzles, TEXT, HINT_NUMBER_MM, HINT_MM, width, ink, language)
    return stack([_rule(width, ink), name, *lines], 1.4)


def legend_in_rows(
    symbols: Mapping[Wording, Symbol], width: float, ink: Ink, language: Language
) -> Block:
    """The legend of these symbols, in as many rows as they need."""
    named = list(symbols.items())
    starts = range(0, len(named), MOST_SYMBOLS_A_ROW)
    rows = (dict(named[start : start + MOST_SYMBOLS_A_ROW]) for start in starts)
    return stack((legend(row, width, ink, language) for row in rows), 1)


def _text(texts: Sequence[Wording], width: float, language: Language) -> Block:
    return stack((paragraph(language.say(text), TEXT, width) for text in texts), 0.8)


def _solved(
    puzzle: Puzzle,
    pitch: float,
    width: float,
    ink: Ink,
    language: Language,
    is_example: bool = False,
) -> Block:
    boards = Boards(pitch, ink, language)
    return spaced_out([boards.solved(puzzle, is_example)], boards.width, width)


def _rule(width: float, ink: Ink) -> Block:
    return Block(art.line((0, 0), (width, 0), pen=Pen(ink.line(GRAY))), 0)


def _counter(puzzle: Puzzle, width: float, ink: Ink, language: Language) -> Block:
    """The boxes to tick under a puzzle, one for each action, in rows of ten after their label."""
    groups, pen = boxes_to_tick(puzzle, language), Pen(ink.line(GRAY))
    left = max(measure(name, TEXT.bold) for name in groups) + 2
    rows = []
    for name, count in groups.items():
        boxes = [
            art.group(box_to_tick(n + 1, left + n % 10 * BOX_MM, pen), at=(0, n // 10 * BOX_MM))
            for n in range(count)
        ]
        drawn = art.group(label(name, (0, 3.1), TEXT.bold), boxes)
        rows.append(Block(drawn, (1 + (count - 1) // 10) * BOX_MM))
    counter = stack(rows, 1)
    return counter._replace(
        art=art.group(described_boxes(puzzle, counter.art, language), name="counter")
    )
