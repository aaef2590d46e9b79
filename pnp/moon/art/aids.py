"""Cards to cut out: an aid for each player in a pawn's colors, and one that runs the shades."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil

from pnp.common.words import Language, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art.ornament import heading_style
from pnp.moon.art.pawns import PAWNS, SHADES, Pawn
from pnp.moon.credits import DESIGNER, SHORT_TITLE
from pnp.moon.rule_words import table_name
from pnp.moon.tables import Seating
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition import marks
from pnp.press.imposition.cards import edge_pen
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    heading_tag,
    largest_that_fits,
    numbered,
    paragraph,
    section,
    stack,
)
from pnp.press.type.lettering import Style, label, shrunk_to_fit

AID = Size(92, 125)
ACROSS, DOWN = 2, 2
PADDING_MM = 6
TEXT_MM = AID.width - 2 * PADDING_MM
BAND = Box(3.5, 3.5, AID.width - 3.5, 16.5)
EMBLEM_PITCH_MM = 9.5
TEXT = Style(fonts.LABEL, 8.6, leading_em=1.2)
NOTE = Style(fonts.TEXT_ITALIC, 7.4, leading_em=1.1)

# A card's headings, each with what stands under it in this style of type.
Sections = Callable[[Style], Mapping[Wording, Sequence[Block]]]


def aid_sheets(seating: Seating) -> int:
    return ceil((seating.players + bool(seating.shades)) / (ACROSS * DOWN))


def aid_pages(
    seating: Seating, match: str, paper: Size, ink: Ink, language: Language
) -> Iterator[Page]:
    """Sheets of aids to cut out: one card for each player, and one for any shades."""
    first_aid, *others = (
        _aid(pawn, seating, match, ink, language) for pawn in PAWNS[: seating.players]
    )
    cards = [first_aid, *map(art.decoration, others)]  # Only their colors differ.
    if seating.shades:
        cards.append(_shades_card(seating, ink, language))
    each = ceil(len(cards) / aid_sheets(seating))
    for first in range(0, len(cards), each):
        yield _sheet(cards[first : first + each], paper, language)


def _sheet(cards: Sequence[Art], paper: Size, language: Language) -> Page:
    left, top = (paper.width - ACROSS * AID.width) / 2, (paper.height - DOWN * AID.height) / 2 - 4
    xs = [left + column * AID.width for column in range(ACROSS + 1)]
    ys = [top + row * AID.height for row in range(ceil(len(cards) / ACROSS) + 1)]
    scale = marks.advised_scale_bar(marks.SCALE_ADVICE, ACROSS * AID.width, language)
    parts = [
        [art.group(card, at=(xs[i % ACROSS], ys[i // ACROSS])) for i, card in enumerate(cards)],
        marks.cut_marks(Box(left, top, xs[-1], ys[-1]), xs, ys),
        art.group(scale.art, at=(left, ys[-1] + 5)),
    ]
    return Page(paper, art.group(parts, name="aids"))


def _aid(pawn: Pawn, seating: Seating, match: str, ink: Ink, language: Language) -> Art:
    def sections(style: Style) -> dict[Wording, list[Block]]:
        hand = [rule_words.dealing(seating), *rule_words.playing(seating)]
        hand[-1] = sentences(hand[-1], rule_words.LOOKING_BACK)
        ending = sentences(rule_words.NEXT_HAND, rule_words.STOPPING_EARLY)
        after_a_trick = map(language.say, rule_words.NUMBERED_RULES)
        return {
            Words("A hand of Hearts"): _paragraphs(hand, style, language),
            rule_words.FIRST_THAT_FITS: numbered(
                after_a_trick, style, TEXT_MM, ink.line(pawn.color)
            ),
            Words("A move"): _paragraphs([rule_words.moving(match)], style, language),
            Words("The end"): _paragraphs([ending], style, language),
        }

    byline = Words("by {designer} · {table}", designer=DESIGNER, table=table_name(seating))
    band = _band(SHORT_TITLE, language.say(byline), [pawn], ink)
    return _card(band, sections, seating, ink, language)


def _shades_card(seating: Seating, ink: Ink, language: Language) -> Art:
    def sections(style: Style) -> dict[Wording, list[Block]]:
        shades = rule_words.shade_rules(seating)
        rules = {
            Words("How a shade plays"): (shades.playing,),
            Words("The order of play"): (sentences(*shades.order_of_play),),
            Words("How a shade moves"): shades.moving,
            Words("How a shade wins"): (shades.winning, rule_words.BY_RANK_ADVICE),
        }
        return {name: _paragraphs(texts, style, language) for name, texts in rules.items()}

    title = language.say(Words("Running the shades"))
    byline = language.say(Words("{game} · {table}", game=SHORT_TITLE, table=table_name(seating)))
    band = _band(title, byline, SHADES[: seating.shades], ink)
    return _card(band, sections, seating, ink, language)


def _band(title: str, byline: str, pawns: Sequence[Pawn], ink: Ink) -> Art:
    first = BAND.right - 7 - (len(pawns) - 1) * EMBLEM_PITCH_MM
    room = first - EMBLEM_PITCH_MM / 2 - PADDING_MM
    large = shrunk_to_fit(title, heading_style(13.5, ink), room)
    return art.group(
        art.rect(BAND, ink.wash(pawns[0].wash), Pen(ink.line(pawns[0].color), 0.3), 2),
        art.tagged(heading_tag(1), label(title, (PADDING_MM, 10.4), large)),
        label(byline, (PADDING_MM, 14.2), shrunk_to_fit(byline, NOTE._replace(size_pt=8), room)),
        [
            pawn.emblem((first + i * EMBLEM_PITCH_MM, BAND.center[1]), 4.4, ink.line(pawn.color))
            for i, pawn in enumerate(pawns)
        ],
    )


def _card(band: Art, sections: Sections, seating: Seating, ink: Ink, language: Language) -> Art:
    ours = rule_words.variant_notice(seating)
    note = stack(_paragraphs([ours] if ours else [], NOTE, language))
    top, bottom = BAND.bottom + 2.5, AID.height - BAND.top - note.height
    body = largest_that_fits(
        partial(_body, sections, ink, language), TEXT.size_pt, bottom - top - 1
    )
    return art.group(
        art.rect(Box(0, 0, *AID), pen=edge_pen(ink)),
        band,
        art.group(body.art, at=(PADDING_MM, top)),
        art.group(note.art, at=(PADDING_MM, bottom)),
        name="aid",
    )


def _body(sections: Sections, ink: Ink, language: Language, type_pt: float) -> Block:
    style, heading = TEXT._replace(size_pt=type_pt), heading_style(1.1 * type_pt, ink)
    parts = sections(style).items()
    blocks = (section(language.say(name), heading, body, TEXT_MM) for name, body in parts)
    return stack(blocks, 0.8 * style.em)


def _paragraphs(texts: Sequence[Wording], style: Style, language: Language) -> list[Block]:
    return [paragraph(language.say(text), style, TEXT_MM) for text in texts]
