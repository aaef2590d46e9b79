"""The top of a flat sheet: the title, and who can play, for how long and with what."""

from pnp.common.words import Language
from pnp.minocard.art import guide_words as words
from pnp.minocard.art import signs
from pnp.minocard.art.ornament import CLAY, bull, heading_style
from pnp.minocard.card import TITLE
from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, as_heading, paragraph, side_by_side
from pnp.press.type.lettering import Style, label, measure, shrunk_to_fit


def masthead(
    width: float, type_pt: float, ink: Ink, language: Language, with_facts: bool = True
) -> Block:
    """The title on the left, and at the right edge of `width` the facts of a flat match."""
    if not with_facts:
        return _title(width, type_pt, ink, language)
    facts, facts_width = _facts(type_pt, ink, language)
    left = width - facts_width
    return side_by_side([_title(left - 2, type_pt, ink, language), facts], left)


def _title(width: float, type_pt: float, ink: Ink, language: Language) -> Block:
    """The bull beside the game's name, over the designers' credit in type of this size."""
    style = Style(fonts.LABEL, type_pt)
    side = 4.6 * style.em
    left = 1.13 * side
    name = shrunk_to_fit(TITLE, heading_style(2.75 * type_pt, ink), width - left)
    credit = paragraph(language.say(words.CREDIT), style, width - left)
    top = side - 1.1 * style.leading
    parts = [
        bull((side / 2, side / 2), side, ink),
        as_heading(1, label(TITLE, (left, 0.56 * side), name)),
        art.group(credit.art, at=(left, top)),
    ]
    return Block(art.group(parts, name="title"), max(side, top + credit.height))


def _facts(type_pt: float, ink: Ink, language: Language) -> tuple[Block, float]:
    """The players, the age, the time and the pencil, each after its sign, and the list's width."""
    style, color = Style(fonts.LABEL, type_pt), ink.line(CLAY)
    side, x = 0.98 * style.em, 0.7 * style.em
    icons = {
        words.PLAYERS: [signs.person((x + dx * side, 0), side, color) for dx in (-0.36, 0.36)],
        words.AGE: [signs.cake((x, 0), 0.9 * side, color)],
        words.TIME: [signs.clock((x, 0), side, color)],
        words.TOOLS: [signs.pencil((x - 0.45 * side, 0.45 * side), 0.9 * side, color)],
    }
    lines = [
        art.group(
            icon,
            label(language.say(fact), (1.9 * style.em, 0.33 * style.em), style),
            at=(0, (index + 0.5) * style.leading),
        )
        for index, (fact, icon) in enumerate(icons.items())
    ]
    width = 1.9 * style.em + max(measure(language.say(fact), style) for fact in icons)
    return Block(art.group(lines, name="facts"), len(lines) * style.leading), width
