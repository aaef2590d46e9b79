"""Compact answer pages: a row for each maze, with its forced win and the card that it leaves."""

from collections.abc import Iterable, Iterator
from functools import reduce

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
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, headline, numbered, paragraph, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import Span, Style, label

TEXT = Style(fonts.LABEL, 7.8)
ABOUT = Words(
    "Each answer is a forced win, played against the most stubborn defense. Against another "
    "defense, the Minotaur may need other moves. On the finished card, black spots are holes, and "
    "crosses or zigzags are Daedalus’s."
)


def answer_pages(
    rows: Iterable[Block], paper: Size, ink: Ink, language: Language
) -> Iterator[Page]:
    return flowed(rows, 1.6, paper, "answers", heading=_heading(ink, language))


def _heading(ink: Ink, language: Language) -> Block:
    title = language.say(Words("{game}: answers", game=TITLE))
    name = art.group(
        bull((6, 6), 12, ink),
        art.group(headline(title, heading_style(15, ink), 71).art, at=(15, 1.6)),
        label(language.say(BYLINE), (15, 11), TEXT),
    )
    top = side_by_side([Block(name, 12), paragraph(language.say(ABOUT), TEXT, WIDTH_MM - 92)], 92)
    return stack([top, Block(meander(WIDTH_MM, 2.4, ink), 3)], 1.5)


def answer_row(number: int | None, solution: Solution, ink: Ink, language: Language) -> Block:
    verdict, say = solution.verdict, language.say
    opening = rules.opening(verdict.card)
    diagrams = Diagrams(3.6, ink, language, named=False, horned=False)
    turns = solution.forced_win or (Turn(solution.route or ()),)
    end = reduce(rules.follow, turns, opening)
    left = diagrams.pair_width + 5
    width = WIDTH_MM - left
    if solution.forced_win:
        lines = numbered(map(say, game_words(opening, turns)), TEXT, width, ink.line(CLAY))
    else:
        route = Words("The shortest win, unopposed: {moves}.", moves=moves_words(turns[0].minotaur))
        lines = [paragraph(say(route), TEXT, width)]
    title = [Span(say(summary(verdict)), TEXT.bold)]
    if number:
        title[:0] = [Span(say(NUMBER, number=number), heading_style(10, ink)), Span("   ", TEXT)]
    words = stack([paragraph(title, TEXT._replace(leading_em=1.5), width), stack(lines)], 0.6)
    rule = Block(art.line((0, 0), (WIDTH_MM, 0), pen=Pen(ink.line(FAINT))), 0)
    return stack([side_by_side([diagrams.pair(end, Turn(())), words], left), rule], 1.2)
