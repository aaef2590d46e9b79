"""Compact answer pages: a row for each maze, with its forced win and the card that it leaves."""

from collections.abc import Sequence
from functools import reduce
from math import ceil
from typing import NamedTuple

from pnp.common.words import Language, Words
from pnp.minocard import rules
from pnp.minocard.art.diagram import FAINT, Diagrams
from pnp.minocard.art.faces import NUMBER
from pnp.minocard.art.ornament import BYLINE, CLAY, bull, heading_style, meander
from pnp.minocard.card import TITLE
from pnp.minocard.report.moves import game_words, moves_words
from pnp.minocard.report.words import summary
from pnp.minocard.rules import Turn
from pnp.minocard.verdict import Solution
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import Ink
from pnp.press.pages import Page, as_answers
from pnp.press.paper import PAPERS, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_paragraph,
    beside_picture,
    heading_tag,
    headline,
    numbered,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import Span, Style, label

TEXT = Style(fonts.LABEL, 7.8)
HEADING = Words("{game}: answers", game=TITLE)
ABOUT = Words(
    "Each answer is a forced win, played against the most stubborn defense. Against another "
    "defense, the Minotaur may need other moves. On the finished card, black spots are holes, and "
    "crosses or zigzags are Daedalus’s."
)


class RowSize(NamedTuple):
    """How large an answer is set: its picture's pitch, its type, and the space around its rule."""

    pitch: float
    type_pt: float
    gap: float


USUAL = RowSize(3.6, TEXT.size_pt, 1.4)
SMALLER = RowSize(3.2, 7.2, 1), RowSize(2.85, 6.8, 0.9), RowSize(2.7, 6.3, 0.6)
# A last page with no more answers than this is worth saving.
FEW_ANSWERS = 3


def answer_pages(
    solutions: Sequence[tuple[int | None, Solution]],
    paper: Size,
    ink: Ink,
    language: Language,
    more_rows: Sequence[Block] = (),
) -> list[Page]:
    """Pages with a row for each numbered maze, and then `more_rows`.

    The rows are set smaller if that saves a last page with only a few answers on it.
    """
    heading = _heading(ink, language)

    def rows(size: RowSize) -> list[Block]:
        return [*(_row(*each, size, ink, language) for each in solutions), *more_rows]

    def pages(blocks: list[Block], size: RowSize) -> list[Page]:
        return as_answers(flowed(blocks, size.gap, paper, "answers", heading=heading))

    usual_rows = rows(USUAL)
    usual = pages(usual_rows, USUAL)
    if not _may_shrink(paper) or len(pages(usual_rows[:-FEW_ANSWERS], USUAL)) == len(usual):
        return usual
    smaller = (pages(rows(size), size) for size in SMALLER)
    return next((each for each in smaller if len(each) < len(usual)), usual)


def expected_answer_pages(
    sample: Sequence[Solution], count: int, paper: Size, ink: Ink, language: Language
) -> int:
    """Estimate the pages for `count` answers, if none is longer than those in the `sample`."""
    room = room_on(paper) - _heading(ink, language).height

    def on_a_page(size: RowSize) -> int:
        tallest = max(_row(1, each, size, ink, language).height for each in sample)
        return int(room / (tallest + size.gap))

    usual = ceil(count / on_a_page(USUAL))
    has_few_on_last = _may_shrink(paper) and (count - 1) % on_a_page(USUAL) < FEW_ANSWERS
    return max(usual - has_few_on_last, ceil(count / on_a_page(SMALLER[-1])))


def _may_shrink(paper: Size) -> bool:
    """Whether rows may be set smaller. On Legal they might then be smaller than on Letter."""
    return paper != PAPERS["legal"]


def _heading(ink: Ink, language: Language) -> Block:
    title = language.say(HEADING)
    name = art.group(
        bull((6, 6), 12, ink),
        art.group(headline(title, heading_style(15, ink), 71).art, at=(15, 1.6)),
        as_paragraph(label(language.say(BYLINE), (15, 11), TEXT)),
    )
    top = side_by_side([Block(name, 12), paragraph(language.say(ABOUT), TEXT, WIDTH_MM - 92)], 92)
    return stack([top, Block(meander(WIDTH_MM, 2.4, ink), 3)], 1.5)


def _row(
    number: int | None, solution: Solution, size: RowSize, ink: Ink, language: Language
) -> Block:
    text = TEXT._replace(size_pt=size.type_pt)
    diagrams = Diagrams(size.pitch, ink, language, named=False, horned=False)
    left = diagrams.pair_width + 5
    width = WIDTH_MM - left
    title = answer_title(number, solution, text, width, ink, language)
    words = stack([title, stack(answer_lines(solution, text, width, ink, language))], 0.6)
    rule = Block(art.line((0, 0), (WIDTH_MM, 0), pen=Pen(ink.line(FAINT))), 0)
    return stack([beside_picture(finished_card(solution, diagrams), words, left), rule], size.gap)


def answer_title(
    number: int | None, solution: Solution, text: Style, width: float, ink: Ink, language: Language
) -> Block:
    """The maze's number, if it has one, and the solver's verdict on it."""
    title = [
        Span(language.say(summary(solution.verdict)), text.bold.with_fonts(language.extra_fonts))
    ]
    if number:
        title[:0] = [
            Span(language.say(NUMBER, number=number), heading_style(text.size_pt + 2.2, ink)),
            Span("   ", text),
        ]
    return paragraph(title, text._replace(leading_em=1.5), width, tag=heading_tag(2))


def answer_lines(
    solution: Solution, text: Style, width: float, ink: Ink, language: Language
) -> list[Block]:
    """A paragraph for each turn of the forced win, or else one for the shortest win unopposed."""
    if solution.forced_win:
        turns = game_words(rules.opening(solution.verdict.card), solution.forced_win)
        return numbered(map(language.say, turns), text, width, ink.line(CLAY))
    route = Words("The shortest win, unopposed: {moves}.", moves=moves_words(solution.route or ()))
    return [paragraph(language.say(route), text, width)]


def finished_card(solution: Solution, diagrams: Diagrams) -> Block:
    """A picture of both faces once the answer has been played."""
    turns = solution.forced_win or (Turn(solution.route or ()),)
    end = reduce(rules.follow, turns, rules.opening(solution.verdict.card))
    return diagrams.pair(end, Turn(()))
