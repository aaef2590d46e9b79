"""The kit's page of easy puzzles, with all that is needed to solve them."""

from collections.abc import Sequence

from pnp.minocard.art.ornament import heading_style, meander
from pnp.minocard.art.puzzles.book import THINGS, legend
from pnp.minocard.art.puzzles.panels import WIDTH_MM as PANEL_MM
from pnp.minocard.art.puzzles.panels import puzzle_panel
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.puzzles.words import explanation
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, section, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import Style

TEXT = Style(fonts.LABEL, 8.6)
SMALL = Style(fonts.LABEL, 6.8)
RULES = {
    "How to play": (
        "You are the ring with horns, on a card with two faces. Both are shown as seen from the "
        "front, so C4 is the same pillar in each.",
        "*Step* (1 action) up, down, left or right, but not through a wall.",
        "*Punch* (1 action) a hole where you stand, unless the pillar is crossed on this face. A "
        "hole is on both faces.",
        "*Flip* (free) on a hole: go on from the same space in the other picture.",
    ),
    "Collapse": (
        "Make five holes on a row, on a full diagonal, or anywhere in one column. You may need "
        "other holes too, to flip through.",
    ),
    "Escape": (
        "Step onto the key, and then onto the exit. You have the strength for *six actions*, at "
        "the start and after each meal. A meal is eaten once, when you step onto it.",
        "A space with a thing on either face cannot be punched. These rules are ours.",
    ),
}


def sampler_page(puzzles: Sequence[Puzzle], paper: Size, ink: Ink) -> Page:
    width = WIDTH_MM - PANEL_MM - 5
    rules = [
        section(name, heading_style(11, ink), [paragraph(t, TEXT, width) for t in texts], width)
        for name, texts in RULES.items()
    ]
    panels = stack((puzzle_panel(number, each, ink) for number, each in enumerate(puzzles, 1)), 7)
    answers = stack(
        paragraph(f"*{number}.* {' '.join(explanation(each))}", SMALL, WIDTH_MM)
        for number, each in enumerate(puzzles, 1)
    )
    upside_down = art.group(answers.art, at=(WIDTH_MM, answers.height), turn=180)
    blocks = [
        paragraph("While you wait: two Minocard puzzles", heading_style(18, ink), WIDTH_MM),
        Block(meander(WIDTH_MM, 3, ink), 5),
        side_by_side([stack([*rules, legend(THINGS, width, ink)], 6), panels], WIDTH_MM - PANEL_MM),
        Block(art.group(), 6),
        Block(upside_down, answers.height),
    ]
    (page,) = flowed(blocks, 3, paper, "puzzles")
    return page
