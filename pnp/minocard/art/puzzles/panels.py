"""Sets a puzzle, its hint and its answer, each as one block for a page."""

from collections.abc import Mapping

from pnp.common.words import Language, Plural, Term, Wording
from pnp.minocard.art.diagram import FAINT
from pnp.minocard.art.ornament import CLAY, heading_style
from pnp.minocard.art.puzzles.board import PENCIL_PITCH_MM, SIDE_MM, Boards, pair_width
from pnp.minocard.notation import turn_numbered
from pnp.minocard.puzzles import words
from pnp.minocard.puzzles.hints import hint
from pnp.minocard.puzzles.puzzle import KIND_NAMES, LEVELS, Puzzle
from pnp.minocard.rules import STANDARD
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import star
from pnp.press.drawing.tags import Role, Tag
from pnp.press.ink import GRAY, WHITE, Ink
from pnp.press.paper import SMALLEST_TYPE_PT, Box
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_heading,
    beside_picture,
    heading_tag,
    headline,
    largest_that_fits,
    list_item,
    paragraph,
    side_by_side,
    spaced_out,
    stack,
)
from pnp.press.type.lettering import RIGHT, Style, centered, label, measure

WIDTH_MM = pair_width(PENCIL_PITCH_MM)
TASK = Style(fonts.TEXT, 9.6)
ANSWER = Style(fonts.LABEL, 7.2, leading_em=1.2)
SMALL = Style(fonts.LABEL, SMALLEST_TYPE_PT)
HINT = Style(fonts.TEXT, 10.5, leading_em=1.6)
BOX_MM = 4.2
# From the left edge: where a hint's number ends, and where its words begin.
HINT_NUMBER_MM, HINT_MM = 33, 36
LEVEL = Term("of a puzzle", "Level {level}")
YOUR_ANSWER = Term("a line to write on", "Answer")
NOTES = Term("a page to write on", "Notes")
# The kinds of puzzle whose answer is written out, and not only drawn.
WRITTEN_KINDS = ("attack", "defend")


def puzzle_panel(number: int, puzzle: Puzzle, ink: Ink, language: Language, rank: int = 2) -> Block:
    """A puzzle under a heading of this rank, with its task above and its boxes to tick below."""
    rows = [
        _heading(number, puzzle, rank, ink, language),
        Boards(PENCIL_PITCH_MM, ink, language, named=True).posed(puzzle),
        _counter(puzzle, ink, language),
    ]
    panel = stack(rows, 0.9)
    return panel._replace(art=art.group(panel.art, name="puzzle"))


def answer_panel(
    number: int,
    puzzle: Puzzle,
    width: float,
    ink: Ink,
    language: Language,
    type_pt: float = ANSWER.size_pt,
    rank: int = 2,
) -> Block:
    boards = Boards(4.1, ink, language)
    left = boards.width + 2.5
    texts = map(language.say, puzzle.reasons)
    lines = [paragraph(text, ANSWER._replace(size_pt=type_pt), width - left) for text in texts]
    name, style = language.say(title_of(number, puzzle)), heading_style(1.25 * type_pt, ink)
    why = stack([paragraph(name, style, width - left, tag=heading_tag(rank)), *lines], 0.6)
    return _ruled_off(beside_picture(boards.solved(puzzle), why, left), width, ink)


def hints_panel(puzzles: Mapping[int, Puzzle], width: float, ink: Ink, language: Language) -> Block:
    """A block with a numbered hint for each puzzle, beside the name of the kind that they share."""
    (kind,) = {puzzle.kind for puzzle in puzzles.values()}
    style = heading_style(HINT.size_pt, ink)._replace(leading_em=HINT.leading_em)
    lines = hint_list(puzzles, HINT, HINT_NUMBER_MM, HINT_MM, width, ink, language)
    name = headline(language.say(KIND_NAMES[kind]), style, HINT_NUMBER_MM - 8, level=3)
    return _ruled_off(side_by_side([name, stack(lines)], 0), width, ink)


def hint_list(
    puzzles: Mapping[int, Puzzle],
    style: Style,
    numbers_end: float,
    left: float,
    width: float,
    ink: Ink,
    language: Language,
) -> list[Block]:
    """A list item for each puzzle: its number, and from `left` on, its hint."""
    items, whole_list = [], Tag(Role.NUMBERED_LIST)
    numerals = style.bold._replace(color=ink.line(CLAY))
    for number, puzzle in puzzles.items():
        marker = label(str(number), (numbers_end, style.baseline), numerals, RIGHT)
        text = paragraph(language.say(hint(puzzle)), style, width - left)
        item = list_item(whole_list, marker, art.group(text.art, at=(left, 0)))
        items.append(Block(item, text.height))
    return items


def example_panel(puzzle: Puzzle, ink: Ink, language: Language) -> Block:
    boards, text = Boards(9.4, ink, language), Style(fonts.LABEL, 8.2, leading_em=1.2)
    lines = [paragraph(language.say(each), text, WIDTH_MM) for each in puzzle.reasons]
    picture = spaced_out([boards.solved(puzzle, is_example=True)], boards.width, WIDTH_MM)
    return stack([_task(puzzle, WIDTH_MM, language), picture, stack(lines, 0.7)], 1.6)


def _ruled_off(block: Block, width: float, ink: Ink) -> Block:
    rule = Block(art.line((0, 0), (width, 0), pen=Pen(ink.line(FAINT))), 0)
    return stack([rule, block], 1.2)


def title_of(number: int, puzzle: Puzzle) -> Wording:
    return Term("a puzzle’s title", "{number}. {kind}", number=number, kind=KIND_NAMES[puzzle.kind])


def _task(puzzle: Puzzle, width: float, language: Language) -> Block:
    """The puzzle's task, shrunk to fit one line, since two puzzles leave no more on a page."""
    text = language.say(words.task(puzzle))
    block = largest_that_fits(
        lambda size_pt: paragraph(text, TASK._replace(size_pt=size_pt), width),
        TASK.size_pt,
        TASK.leading,
    )
    return block._replace(height=max(block.height, TASK.leading))


def _heading(number: int, puzzle: Puzzle, rank: int, ink: Ink, language: Language) -> Block:
    """A puzzle's heading: its number and kind, its level in stars, and its task below them."""
    task = _task(puzzle, WIDTH_MM - SIDE_MM, language)
    title = title_line(number, puzzle, rank, SIDE_MM, WIDTH_MM - SIDE_MM, ink, language)
    return Block(art.group(title, art.group(task.art, at=(SIDE_MM, 3.7))), 3.4 + task.height)


def title_line(
    number: int, puzzle: Puzzle, rank: int, left: float, right: float, ink: Ink, language: Language
) -> Art:
    """A line with a puzzle's number and kind at the left, and its level in stars at the right."""
    color, style = ink.line(CLAY), heading_style(11, ink)
    title = language.say(title_of(number, puzzle))
    stars = [
        art.figure(
            star(right - 1.5 - 3.6 * (len(LEVELS) - level), 1.9, 1.6),
            color if level <= puzzle.level else WHITE,
            Pen(color),
        )
        for level in LEVELS
    ]
    level = label(
        language.say(LEVEL, level=puzzle.level),
        (right - 11.6, 2.9),
        SMALL._replace(size_pt=7),
        RIGHT,
    )
    return art.group(as_heading(rank, label(title, (left, 3.1), style)), level, stars)


def boxes_to_tick(puzzle: Puzzle, language: Language) -> dict[str, int]:
    """The label of each group of boxes under a puzzle, and how many boxes it has."""
    if puzzle.kind not in WRITTEN_KINDS:
        return {language.say(Term("boxes to tick", "Actions")): puzzle.goal}
    turns = (language.say(turn_numbered(turn + 1)) for turn in range(puzzle.goal))
    return dict.fromkeys(turns, STANDARD.minotaur_actions)


def described_boxes(puzzle: Puzzle, drawn: Art, language: Language) -> Art:
    """The puzzle's boxes to tick, as a picture that says how many there are."""
    words = Plural(
        "There is {count} box to tick, one for each action.",
        "There are {count} boxes to tick, one for each action.",
        count=sum(boxes_to_tick(puzzle, language).values()),
    )
    return art.described(language.say(words), drawn)


def box_to_tick(number: int, left: float, pen: Pen) -> Art:
    box = Box(left, 0, left + BOX_MM, BOX_MM)
    digits = centered(str(number), box.center, SMALL._replace(color=pen.color))
    return art.group(art.rect(box, pen=pen), digits)


def _counter(puzzle: Puzzle, ink: Ink, language: Language) -> Block:
    """The row under a puzzle: a box to tick for each action, and a line for any written answer."""
    parts: list[Art] = []
    x, pen = SIDE_MM, Pen(ink.line(GRAY))
    for name, boxes in boxes_to_tick(puzzle, language).items():
        parts.append(label(name, (x, 2.9), SMALL.bold))
        x += measure(name, SMALL.bold) + 1.2
        for number in range(1, boxes + 1):
            parts.append(box_to_tick(number, x, pen))
            x += BOX_MM
        x += 3
    parts = [described_boxes(puzzle, art.group(parts), language)]
    if puzzle.kind in WRITTEN_KINDS:
        name = language.say(YOUR_ANSWER)
        parts.append(label(name, (x, 2.9), SMALL.bold))
        x += measure(name, SMALL.bold) + 1.2
        parts.append(art.line((x, BOX_MM), (WIDTH_MM - SIDE_MM, BOX_MM), pen=pen))
    return Block(art.group(parts, name="counter"), BOX_MM)
