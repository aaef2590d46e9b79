"""Large print: the rules at 16 pt beside their pictures, and a flat game that fills a sheet."""

from collections.abc import Iterator, Mapping, Sequence

from pnp.common.errors import PnpError
from pnp.common.words import Language, Wording
from pnp.minocard.art import flat_game
from pnp.minocard.art.faces import NumberedCard
from pnp.minocard.art.flat_game import GAME_SIZES
from pnp.minocard.art.guide_words import NAME_TOO_LONG
from pnp.minocard.art.masthead import masthead
from pnp.minocard.art.ornament import heading_style, meander
from pnp.minocard.art.panels import Panels
from pnp.minocard.card import TITLE
from pnp.press.drawing import art
from pnp.press.imposition import marks
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, section, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import RIGHT, Span, Style, label

# Each is a shade over its size, so that no rounding takes it below.
TEXT = Style(fonts.LABEL, 16.05, leading_em=1.2)
SMALL = Style(fonts.LABEL, 12.05, leading_em=1.15)
GAME = GAME_SIZES["large"]
# The panels are those of the flat sheet, enlarged, which takes their captions over 12 pt.
PANEL_MM, ENLARGED = 63, 1.52
GUTTER_MM, GAP_MM = 6, 5


def game_pages(
    run: Sequence[NumberedCard], copies: int, paper: Size, ink: Ink, language: Language
) -> Iterator[Page]:
    """A sideways page for each game. It has the same size on every paper."""
    bar = marks.scale_bar(language, SMALL)
    advice = paragraph(language.say(marks.SCALE_ADVICE), SMALL, GAME.width - 115)
    title = label(TITLE, (GAME.width, 0.64 * bar.height), heading_style(GAME.type_pt, ink), RIGHT)
    beside = art.group(advice.art, at=(70, (bar.height - advice.height) / 2))
    foot = Block(art.group(bar.art, beside, art.decoration(title)), bar.height)
    sideways = Size(paper.height, paper.width)
    for card in run:
        faces = flat_game.faces(card, GAME, ink, language)
        for number in range(1, copies + 1):
            body = stack([flat_game.game(number, faces, GAME, ink, language), foot], 4)
            at = (sideways.width - GAME.width) / 2, (sideways.height - body.height) / 2
            yield Page(sideways, art.group(body.art, at=at, name="sheet"))


def rule_pages(
    sections: Mapping[Wording, Sequence[Wording]],
    about_mazes: Wording | None,
    panels: Panels,
    paper: Size,
) -> list[Page]:
    """Pages with the title, and each section beside its pictures, if it has any."""
    ink, language, pictures = panels.ink, panels.language, panels.contents()

    def block(heading: Wording, texts: Sequence[Wording]) -> Block:
        left = ENLARGED * PANEL_MM + GUTTER_MM if heading in pictures else 0
        paragraphs = [paragraph(language.say(text), TEXT, WIDTH_MM - left) for text in texts]
        if heading not in pictures:
            return section(language.say(heading), heading_style(19, ink), paragraphs, WIDTH_MM)
        panel = panels.panel(heading, pictures[heading], 1.2)
        enlarged = Block(art.group(panel.art, scale=ENLARGED), ENLARGED * panel.height)
        return side_by_side([enlarged, stack(paragraphs, 2.4)], left)

    top = masthead(WIDTH_MM, SMALL.size_pt, ink, language, with_facts=panels.is_flat)
    title = stack([top, Block(meander(WIDTH_MM, 3.6, ink), 3.6)], 2.5)
    blocks = [title, *(block(*each) for each in sections.items())]
    if about_mazes:
        credit = Span(language.say(about_mazes), SMALL.with_fonts(language.extra_fonts))
        blocks.append(paragraph([credit], SMALL, WIDTH_MM))
    if max(each.height for each in blocks) > room_on(paper):
        raise PnpError(NAME_TOO_LONG)
    return list(flowed(blocks, GAP_MM, paper, "guide"))
