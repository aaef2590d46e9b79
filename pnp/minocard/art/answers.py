"""Compact answer pages: a row for each maze, with its forced win and the card that it leaves."""

from collections.abc import Iterable, Iterator
from functools import reduce

from pnp.minocard import rules
from pnp.minocard.art.diagram import FAINT, Diagrams
from pnp.minocard.art.ornament import CLAY, bull, heading_style, meander
from pnp.minocard.card import DESIGNERS, TITLE
from pnp.minocard.report.words import actions_in_words, forced_win_in_words, summary
from pnp.minocard.rules import Turn
from pnp.minocard.verdict import Solution
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, numbered, paragraph, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import Span, Style, label

TEXT = Style(fonts.LABEL, 7.8)
ABOUT = (
    "Each answer is a forced win, played against the most stubborn defense. Against another "
    "defense, the Minotaur may need other moves. The picture shows the finished card: black spots "
    "are holes, and crossed pillars are reinforced."
)


def answer_pages(
    answers: Iterable[tuple[int | None, Solution]], paper: Size, ink: Ink
) -> Iterator[Page]:
    rows = (_row(number, solution, ink) for number, solution in answers)
    return flowed(rows, 1.6, paper, "answers", heading=_heading(ink))


def _heading(ink: Ink) -> Block:
    name = art.group(
        bull((6, 6), 12, ink),
        label(f"{TITLE}: answers", (15, 6.5), heading_style(15, ink)),
        label(f"A game by {DESIGNERS}", (15, 11), TEXT),
    )
    top = side_by_side([Block(name, 12), paragraph(ABOUT, TEXT, WIDTH_MM - 92)], 92)
    return stack([top, Block(meander(WIDTH_MM, 2.4, ink), 3)], 1.5)


def _row(number: int | None, solution: Solution, ink: Ink) -> Block:
    verdict = solution.verdict
    diagrams = Diagrams(3.6, ink, named=False, horned=False)
    turns = solution.forced_win or (Turn(solution.route or ()),)
    end = reduce(rules.follow, turns, rules.opening(verdict.card))
    left = diagrams.pair_width + 5
    width = WIDTH_MM - left
    if solution.forced_win:
        lines = numbered(forced_win_in_words(turns), TEXT, width, ink.line(CLAY))
    else:
        route = actions_in_words(solution.route or ())
        lines = [paragraph(f"The shortest win, unopposed: {route}.", TEXT, width)]
    title = [
        Span(f"No. {number}   " if number else "", heading_style(10, ink)),
        Span(summary(verdict), TEXT.bold),
    ]
    words = stack([paragraph(title, TEXT._replace(leading_em=1.8), width), *lines])
    rule = Block(art.line((0, 0), (WIDTH_MM, 0), pen=Pen(ink.line(FAINT))), 0)
    return stack([side_by_side([diagrams.pair(end, Turn(())), words], left), rule], 1.2)
