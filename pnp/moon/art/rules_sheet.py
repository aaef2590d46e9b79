"""All the rules on one sheet, for people who have never played Hearts: the short kit's third."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from pnp.common.words import Language, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import examples
from pnp.moon.art.ornament import GOLD, MOONLIGHT, NIGHT, heading_style, moon, starry_rule
from pnp.moon.art.trick_figures import trick_and_walk
from pnp.moon.credits import DESIGNER, SHORT_TITLE
from pnp.moon.game import MoonGame, winning
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.names import card_name
from pnp.moon.tables import Seating
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Box, Size, design_scale
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    headline,
    largest_that_fits,
    numbered,
    paragraph,
    section,
    side_by_side,
    stack,
)
from pnp.press.type.lettering import CENTER, Style

WIDTH_MM, MARGIN_MM, GUTTER_MM = 190, 10, 8
COLUMN_MM = (WIDTH_MM - GUTTER_MM) / 2
PANEL_PADDING_MM = 2.6
TEXT = Style(fonts.LABEL, 12.1, leading_em=1.24)
WORKED_TRICK = Words(
    "The {led} is led, and the {best} wins. No heart or Q♠ is in the trick, so its winner may "
    "move: the {first_card} pays for the {first_place}, and the {second_card} for the "
    "{second_place}."
)


def rules_sheet(
    labyrinth: Labyrinth,
    seatings: Sequence[Seating],
    paper: Size,
    ink: Ink,
    language: Language,
) -> Page:
    """The rules by rank for one table, or for several with no shades, with a worked trick."""
    example = examples.two_steps(labyrinth, seatings[len(seatings) // 2].players)
    scale = design_scale(paper)
    room = paper.height / scale - 2 * MARGIN_MM
    set_at = partial(_sheet, example, seatings, ink, language)
    sheet = largest_that_fits(set_at, TEXT.size_pt, room)
    at = (paper.width - scale * WIDTH_MM) / 2, scale * MARGIN_MM
    return Page(paper, art.group(sheet.art, at=at, scale=scale, name="rules"))


def _sheet(
    example: MoonGame, seatings: Sequence[Seating], ink: Ink, language: Language, type_pt: float
) -> Block:
    style = TEXT._replace(size_pt=type_pt)
    say, gap = language.say, 1.05 * style.em
    goal = sentences(rule_words.START_ON_THE_QUEEN, rule_words.TWO_WAYS_TO_WIN)
    ours = sentences(rule_words.OUR_STEPS[example.match], rule_words.tables_notice(seatings))
    note = Style(fonts.TEXT_ITALIC, max(type_pt - 1.5, 8.1))
    rule = Block(starry_rule(WIDTH_MM, ink), 0)
    blocks = [
        _heading(seatings, ink, language),
        paragraph(say(goal), style._replace(size_pt=1.1 * type_pt), WIDTH_MM),
        rule,
        _in_two_columns(_sections(example.match, seatings, style, ink, language), gap),
        rule,
        _worked_trick(example, style, ink, language),
        paragraph(say(ours), note, WIDTH_MM, CENTER),
    ]
    return stack(blocks, 0.8 * gap)


def _heading(seatings: Sequence[Seating], ink: Ink, language: Language) -> Block:
    title = language.say(Words("{game}: how to play", game=SHORT_TITLE))
    byline = Words(
        "by {designer} · {table}", designer=DESIGNER, table=rule_words.tables_name(seatings)
    )
    words = [
        headline(title, heading_style(22, ink), WIDTH_MM - 30),
        paragraph(language.say(byline), Style(fonts.TEXT_ITALIC, 11), WIDTH_MM - 30),
    ]
    lines = stack(words)
    return Block(art.group(lines.art, moon((WIDTH_MM - 10, 7), 5, ink)), lines.height)


def _sections(
    match: str, seatings: Sequence[Seating], style: Style, ink: Ink, language: Language
) -> list[Block]:
    """Each part of the rules under its heading, in the order in which a game needs them."""
    say, heading = language.say, _heading_style(style, ink)

    def text(words: Wording, width: float = COLUMN_MM) -> Block:
        return paragraph(say(words), style, width)

    def part(title: Wording, *paragraphs: Wording) -> Block:
        return section(say(title), heading, map(text, paragraphs), COLUMN_MM)

    inside = COLUMN_MM - 2 * PANEL_PADDING_MM
    four_rules = numbered(map(say, rule_words.NUMBERED_RULES), style, inside, ink.line(GOLD))
    after = [text(rule_words.ONLY_THE_FIRST, inside), *four_rules]
    sections = [
        part(Words("The deal"), *rule_words.dealing_from_scratch(seatings)),
        part(Words("Play tricks"), *rule_words.playing_from_scratch(seatings)),
        _panel(section(say(Words("After each trick")), heading, after, inside), ink),
        part(Words("A move"), *rule_words.moving_from_scratch(match)),
        part(Words("The end"), *rule_words.THE_END),
    ]
    if seatings[0].shades:
        shades = rule_words.shade_rules(seatings[0])
        nearest, among_equals = shades.moving
        moving = sentences(nearest, Words("The board numbers those steps."), among_equals)
        paragraphs = shades.playing, sentences(*shades.order_of_play), moving
        sections.append(part(Words("Running the shades"), *paragraphs, shades.winning))
    return sections


def _worked_trick(example: MoonGame, style: Style, ink: Ink, language: Language) -> Block:
    """The example's last trick, told in the left column and drawn in the right."""
    trick = example.tricks[-1]
    (first_card, first_place), (second_card, second_place) = examples.paid_steps(example)
    cards = {
        "led": trick.plays[0].card,
        "best": winning(trick.plays).card,
        "first_card": first_card,
        "first_place": first_place,
        "second_card": second_card,
        "second_place": second_place,
    }
    told = language.say(WORKED_TRICK, **{blank: card_name(card) for blank, card in cards.items()})
    title, heading = language.say(Words("A worked trick")), _heading_style(style, ink)
    words = section(title, heading, [paragraph(told, style, COLUMN_MM)], COLUMN_MM)
    picture = trick_and_walk(example, COLUMN_MM, ink, language)
    height = max(words.height, picture.height)
    centered = [
        Block(art.group(b.art, at=(0, (height - b.height) / 2)), height) for b in (words, picture)
    ]
    return side_by_side(centered, COLUMN_MM + GUTTER_MM)


def _heading_style(text: Style, ink: Ink) -> Style:
    return heading_style(1.12 * text.size_pt, ink)


def _panel(block: Block, ink: Ink) -> Block:
    """The block in a tinted frame as wide as a column."""
    box = Box(0, 0, COLUMN_MM, block.height + 2 * PANEL_PADDING_MM)
    frame = art.rect(box, ink.wash(MOONLIGHT), Pen(ink.line(NIGHT), 0.3), 2)
    inside = art.group(block.art, at=(PANEL_PADDING_MM, PANEL_PADDING_MM))
    return Block(art.group(frame, inside), box.height)


def _in_two_columns(sections: Sequence[Block], gap: float) -> Block:
    """The sections in order, parted where that leaves the two columns most nearly level."""
    ends = list(accumulate(block.height + gap for block in sections))
    count = 1 + min(range(len(ends)), key=lambda last: abs(2 * ends[last] - ends[-1]))
    columns = [stack(sections[:count], gap), stack(sections[count:], gap)]
    return side_by_side(columns, COLUMN_MM + GUTTER_MM)
