"""Answer pages in large print. Each maze has a page, which is set at half size and doubled."""

from collections.abc import Sequence

from pnp.common.words import Language
from pnp.minocard.art.answers import ABOUT, HEADING, answer_lines, answer_title, finished_card
from pnp.minocard.art.diagram import Diagrams
from pnp.minocard.art.ornament import heading_style, meander
from pnp.minocard.verdict import Solution
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Page, as_answers
from pnp.press.paper import SMALLEST_TYPE_PT, Size
from pnp.press.type import flow, fonts
from pnp.press.type.blocks import Block, headline, paragraph, spaced_out, stack
from pnp.press.type.large_print import TEXT_PT, ZOOM, enlarged
from pnp.press.type.lettering import Style

WIDTH_MM = flow.WIDTH_MM / ZOOM
TEXT = Style(fonts.LABEL, TEXT_PT, leading_em=1.2)
CAPTION = Style(fonts.LABEL, SMALLEST_TYPE_PT, leading_em=1.2)
PITCH_MM, GAP_MM = 5.6, 1


def large_answer_pages(
    solutions: Sequence[tuple[int | None, Solution]], paper: Size, ink: Ink, language: Language
) -> list[Page]:
    """A page for each numbered maze, or more if its answer is long."""
    title = headline(language.say(HEADING), heading_style(12, ink), WIDTH_MM)
    heading = enlarged(stack([title, Block(meander(WIDTH_MM, 2, ink), 3)], GAP_MM))
    diagrams = Diagrams(PITCH_MM, ink, language, named=False, horned=False)
    about = paragraph(language.say(ABOUT), CAPTION, WIDTH_MM)
    pages: list[Page] = []
    for number, solution in solutions:
        picture = spaced_out([finished_card(solution, diagrams)], diagrams.pair_width, WIDTH_MM)
        blocks = [
            answer_title(number, solution, TEXT, WIDTH_MM, ink, language),
            *answer_lines(solution, TEXT, WIDTH_MM, ink, language),
            stack([Block(art.group(), 0), picture, about], 1.5),
        ]
        pages += flow.flowed(map(enlarged, blocks), ZOOM * GAP_MM, paper, "answers", heading)
    return as_answers(pages)
