"""Worksheets: each has two puzzles of one kind, and all that is needed to solve them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import repeat

from pnp.common.words import Language, Term, Wording, Words, sentences
from pnp.minocard import rule_words
from pnp.minocard.art.examples import FIRST_FLIP
from pnp.minocard.art.ornament import bull, heading_style, meander
from pnp.minocard.art.puzzles import paging
from pnp.minocard.art.puzzles.board import SIDE_MM
from pnp.minocard.art.puzzles.legend import LEGEND, THINGS, YOU, Symbol, first_turn, legend
from pnp.minocard.art.puzzles.panels import NOTES, answer_panel, puzzle_panel
from pnp.minocard.art.puzzles.panels import WIDTH_MM as PANEL_MM
from pnp.minocard.card import DESIGNERS
from pnp.minocard.game import Role
from pnp.minocard.puzzles.puzzle import KIND_NAMES, Puzzle
from pnp.minocard.report.moves import moves_words
from pnp.minocard.rules import cost
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.ink import GRAY, Ink
from pnp.press.pages import Document, Page, as_answers, our_document
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_heading,
    as_paragraph,
    headline,
    largest_that_fits,
    paragraph,
    section,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import CENTER, Style, label, measure

TEXT = Style(fonts.LABEL, 11)
SMALL = Style(fonts.LABEL, 7.5)
CAPTION = Style(fonts.TEXT_ITALIC, 9.5)
ANSWER_PT = 9
RULES_MM = WIDTH_MM - PANEL_MM - 5
EXAMPLE_PITCH_MM = 5
# From the left edge: where the titles begin, and where the line for the name does.
TITLE_MM, NAME_MM = 17, 100
GAP_MM, NOTES_PITCH_MM = 5, 9
FOOT_MM = 1
# Taller paper leaves the rest blank, so that the two puzzles stay together.
TALLEST_MM = 268

TITLE = Words("Minocard worksheets")
NAME = Term("a pupil’s, to write in", "Name")
CREDIT = Words("A puzzle sheet, after The Minocard by {designers}", designers=DESIGNERS)
EXAMPLE = Words(
    "An example: {moves}. That is {actions} actions.",
    moves=moves_words(FIRST_FLIP.turn.minotaur),
    actions=cost(FIRST_FLIP.turn.minotaur),
)
_PENCIL = Words("Draw your path, shade each hole in both pictures, and tick a box for each action.")
# What the pupil is to do with the pencil, in each kind of puzzle.
INSTRUCTIONS = {
    "collapse": _PENCIL,
    "escape": _PENCIL,
    "attack": Words(
        "Write down the turn to play now, so that you win in time whatever Daedalus does."
    ),
    "defend": Words("The Minotaur has just moved. Write down the two pillars that stop him."),
}


def worksheet_document(
    puzzles: Sequence[Puzzle], copies: int, stem: str, paper: Size, ink: Ink, language: Language
) -> Document:
    """The worksheets and then their answers. A sheet's copies follow each other, to hand out."""

    def pages() -> Iterator[Page]:
        for numbers in paging.by_kind([puzzle.kind for puzzle in puzzles], paging.PUZZLES_A_PAGE):
            on_sheet = {number: puzzles[number - 1] for number in numbers}
            yield from repeat(_sheet(on_sheet, paper, ink, language), copies)
        answers = (
            answer_panel(number, puzzle, WIDTH_MM, ink, language, ANSWER_PT)
            for number, puzzle in enumerate(puzzles, 1)
        )
        heading = _heading(Words("Answers"), None, ink, language)
        yield from as_answers(flowed(answers, 1.2, paper, "answers", heading))

    return our_document(TITLE, DESIGNERS, pages, language, file_stem=f"{stem}-worksheets")


def _sheet(puzzles: dict[int, Puzzle], paper: Size, ink: Ink, language: Language) -> Page:
    (kind,) = {puzzle.kind for puzzle in puzzles.values()}
    heading = _heading(KIND_NAMES[kind], _name_line(language), ink, language)
    key = legend(symbols_of(kind), WIDTH_MM, ink, language)
    height = min(room_on(paper), TALLEST_MM) - heading.height - key.height - 2 * GAP_MM - FOOT_MM
    rules = largest_that_fits(partial(_rules, kind, ink, language), TEXT.size_pt, height)
    panels = [puzzle_panel(number, puzzle, ink, language) for number, puzzle in puzzles.items()]
    if len(panels) < paging.PUZZLES_A_PAGE:
        panels.append(_notes(panels[0].height, ink, language))
    column = stack(panels, height - stack(panels).height)
    sheet = stack([heading, key, side_by_side([rules, column], WIDTH_MM - PANEL_MM)], GAP_MM)
    stored_once = sheet._replace(art=art.stamp(sheet.art, name="worksheet"))
    (page,) = flowed([stored_once], 0, paper, "sheet")
    return page


def _heading(title: Wording, beside: Art | None, ink: Ink, language: Language) -> Block:
    name = headline(language.say(title), heading_style(24, ink), NAME_MM - TITLE_MM - 4)
    top = art.group(
        bull((7, 7), 14, ink),
        art.group(name.art, at=(TITLE_MM, -0.6)),
        as_paragraph(label(language.say(CREDIT), (TITLE_MM, 13.4), SMALL)),
        beside,
    )
    return stack([Block(top, 14), Block(meander(WIDTH_MM, 3, ink), 3)], 2.5)


def _name_line(language: Language) -> Art:
    name, baseline = language.say(NAME), 8.5
    start = NAME_MM + measure(name, TEXT.bold) + 2
    return art.group(
        label(name, (NAME_MM, baseline), TEXT.bold),
        art.line((start, baseline), (WIDTH_MM, baseline), pen=Pen()),
    )


def symbols_of(kind: str) -> dict[Wording, Symbol]:
    """The symbols that the legend of this kind's worksheet explains, by their labels.

    The horns are labeled as the Minotaur, since in a Defend puzzle they are not the reader.
    """
    minotaur: Wording = rule_words.ROLE_NAMES[Role.MINOTAUR]
    symbols = {minotaur if name == YOU else name: draw for name, draw in LEGEND.items()}
    return symbols | THINGS if kind == "escape" else symbols


def rules_of(kind: str) -> dict[Wording, list[Wording]]:
    """The paragraphs of this kind's rules under their headings: the goal, and how to move."""
    you = rule_words.YOU_ARE[Role.DAEDALUS if kind == "defend" else Role.MINOTAUR]
    goal, *more = rule_words.PUZZLE_RULES[kind]
    moving = [rule_words.TWO_PICTURES, *rule_words.PUZZLE_ACTIONS, rule_words.WALKING]
    return {
        Words("The goal"): [sentences(you, goal), *more, INSTRUCTIONS[kind]],
        Words("How the Minotaur moves"): moving,
    }


def _rules(kind: str, ink: Ink, language: Language, type_pt: float) -> Block:
    say, style = language.say, TEXT._replace(size_pt=type_pt)

    def part(heading: Wording, texts: Sequence[Wording]) -> Block:
        body = stack((paragraph(say(text), style, RULES_MM) for text in texts), 0.45 * style.em)
        return section(say(heading), heading_style(11, ink), [body], RULES_MM)

    example = [
        first_turn(EXAMPLE_PITCH_MM, RULES_MM, ink, language),
        paragraph(say(EXAMPLE), CAPTION, RULES_MM, CENTER),
    ]
    parts = [*(part(*each) for each in rules_of(kind).items()), stack(example, 1)]
    return stack(parts, 1.3 * style.em)


def _notes(height: float, ink: Ink, language: Language) -> Block:
    """Ruled lines for notes, which take the place of a missing second puzzle."""
    title = language.say(NOTES)
    pen = Pen(ink.line(GRAY), dash=(0.01, 1.2))
    rows = (height - row * NOTES_PITCH_MM for row in range(int(height / NOTES_PITCH_MM)))
    lines = (art.line((SIDE_MM, y), (PANEL_MM - SIDE_MM, y), pen=pen) for y in rows)
    heading = as_heading(2, label(title, (SIDE_MM, 3.1), heading_style(11, ink)))
    return Block(art.group(heading, lines), height)
