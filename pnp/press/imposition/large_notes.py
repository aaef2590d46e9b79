"""A card sheet's scale bar and advice in large print, placed wherever the cards leave room."""

from pnp.common.words import Language, Wording, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks
from pnp.press.paper import PAGE_MARGIN_MM, Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import paragraph, side_by_side
from pnp.press.type.lettering import Style

NOTE = Style(fonts.LABEL, 12.05, leading_em=1.03)
# The width of the scale bar with its labels, and the gap that follows it.
BAR_MM = 70
# How far the notes keep from the cards: above or below, clear of the marks, and at the sides.
CLEAR_MM, BESIDE_MM = 5.5, 0.7
# How far a note at the side keeps from the cut marks at its ends.
END_MM = 2.5


def large_notes(steps: Wording, block: Box, card: Size, paper: Size, language: Language) -> Art:
    """The scale bar, its advice and these steps, around the block that the cards fill.

    They stand above the block, or else below it, or else run along its sides.
    """
    bar, width = marks.scale_bar(language, NOTE), paper.width - 2 * PAGE_MARGIN_MM
    words = paragraph(language.say(sentences(marks.SCALE_ADVICE, steps)), NOTE, width - BAR_MM)
    band = side_by_side([bar, words], BAR_MM)
    for top in (block.top - CLEAR_MM - band.height, block.bottom + CLEAR_MM):
        if PAGE_MARGIN_MM <= top <= paper.height - PAGE_MARGIN_MM - band.height:
            return art.group(band.art, at=(PAGE_MARGIN_MM, top))
    length = card.height - 2 * END_MM
    advice, how = (paragraph(language.say(w), NOTE, length) for w in (marks.SCALE_ADVICE, steps))
    left, middle = block.left - BESIDE_MM, block.top + card.height
    return art.group(
        art.group(bar.art, at=(left - bar.height, middle - END_MM), turn=-90),
        art.group(advice.art, at=(left - advice.height, middle + END_MM + length), turn=-90),
        art.group(how.art, at=(block.right + BESIDE_MM + how.height, block.top + END_MM), turn=90),
    )
