"""The kit's page of easy puzzles, with all that is needed to solve them."""

from collections.abc import Sequence
from functools import partial

from pnp.common.words import Language, Wording, Words, sentences
from pnp.minocard import rule_words
from pnp.minocard.art.ornament import heading_style, meander
from pnp.minocard.art.puzzles.legend import THINGS, legend
from pnp.minocard.art.puzzles.panels import WIDTH_MM as PANEL_MM
from pnp.minocard.art.puzzles.panels import puzzle_panel
from pnp.minocard.puzzles.puzzle import KIND_NAMES, Puzzle
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    headline,
    largest_that_fits,
    paragraph,
    section,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import Style

TEXT = Style(fonts.LABEL, 9.5)
RULES_WIDTH_MM = WIDTH_MM - PANEL_MM - 5
RULES_HEIGHT_MM = 235

TITLE = Words("While you wait: two Minocard puzzles")
RULES: dict[Wording, tuple[Wording, ...]] = {
    Words("How to play"): (
        sentences(
            rule_words.YOU_ARE_THE_RING,
            rule_words.TWO_PICTURES,
            Words("On a real card, the back is mirrored."),
        ),
        *rule_words.PUZZLE_ACTIONS,
    ),
    KIND_NAMES["collapse"]: rule_words.PUZZLE_RULES["collapse"],
    KIND_NAMES["escape"]: (*rule_words.PUZZLE_RULES["escape"], Words("These rules are ours.")),
}
ANSWERS = Words("The answers are with those of the Minocard’s mazes.")


def sampler_page(puzzles: Sequence[Puzzle], paper: Size, ink: Ink, language: Language) -> Page:
    rules = largest_that_fits(partial(_rules, ink, language), TEXT.size_pt, RULES_HEIGHT_MM)
    panels = stack((puzzle_panel(n, each, ink, language) for n, each in enumerate(puzzles, 1)), 18)
    blocks = [
        headline(language.say(TITLE), heading_style(18, ink), WIDTH_MM),
        Block(meander(WIDTH_MM, 3, ink), 8),
        side_by_side([rules, panels], WIDTH_MM - PANEL_MM),
    ]
    (page,) = flowed(blocks, 3, paper, "puzzles")
    return page


def _rules(ink: Ink, language: Language, type_pt: float) -> Block:
    say, width, style = language.say, RULES_WIDTH_MM, TEXT._replace(size_pt=type_pt)
    sections = []
    for name, texts in RULES.items():
        blocks = [paragraph(say(text), style, width) for text in texts]
        sections.append(section(say(name), heading_style(11, ink), blocks, width))
    answers = paragraph(say(ANSWERS), style, width)
    return stack([*sections, legend(THINGS, width, ink, language), answers], 6)
