"""What the map, the board and the aids share: the title, the facts and the rules of a trick."""

from collections.abc import Sequence
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import Language, Wording, Words
from pnp.moon import rule_words
from pnp.moon.art.ornament import GOLD, NIGHT, heading_style, moon
from pnp.moon.credits import DESIGNER, SHORT_TITLE, SUBTITLE
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.report import hands_words, minutes_words, variant_words
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.ink import Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    heading_tag,
    largest_that_fits,
    numbered,
    paragraph,
    section,
    side_by_side,
    stack,
)
from pnp.press.type.lettering import RIGHT, Span, Style, label, measure, shrunk_to_fit

# The left half of a masthead, as a share of its width.
TITLE_SHARE = 0.52

BYLINE = Words("A game of Hearts for four, by {designer} · adambell.games", designer=DESIGNER)


def masthead(
    forecast: Forecast, width: float, height: float, ink: Ink, language: Language
) -> Block:
    halves = (
        title(variant_words(TABLES[forecast.players]), width, height, ink, language),
        identity(forecast.labyrinth, length_lines(forecast), width, height, ink, language),
    )
    return Block(art.group(halves, name="masthead"), height)


def title(ours: Wording | None, width: float, height: float, ink: Ink, language: Language) -> Art:
    """The masthead's left half: the game's name, its designer, and any word on what is `ours`."""
    subtitle = Style(fonts.TEXT_ITALIC, 0.62 * height, ink.line(GOLD))
    byline = language.say(BYLINE)
    style = shrunk_to_fit(byline, Style(fonts.TEXT, 5.5 + 0.14 * height), TITLE_SHARE * width)
    variant, left = language.say(ours or ""), measure(SUBTITLE, subtitle) + 4
    bold = Style(fonts.LABEL_BOLD, style.size_pt, ink.line(NIGHT))
    bold = shrunk_to_fit(variant, bold, TITLE_SHARE * width - left)
    return art.group(
        art.tagged(
            heading_tag(1), label(SHORT_TITLE, (0, 0.4 * height), heading_style(1.15 * height, ink))
        ),
        label(SUBTITLE, (0, 0.68 * height), subtitle),
        label(variant, (left, 0.68 * height), bold) if variant else None,
        label(byline, (0, 0.92 * height), style),
    )


def length_lines(forecast: Forecast) -> tuple[Wording, Wording]:
    """How long the game lasts, in hands and in minutes."""
    return hands_words(forecast), minutes_words(forecast)


def identity(
    labyrinth: Labyrinth,
    remarks: Sequence[Wording],
    width: float,
    height: float,
    ink: Ink,
    language: Language,
) -> Art:
    """The masthead's right half: the labyrinth's name and ID over any remarks, beside the moon."""
    radius, room = height / 2.8, height + 1
    left, right = TITLE_SHARE * width + 1, width - 4.7 * radius
    set_at = partial(_facts, labyrinth, remarks, right - left, language)
    facts = largest_that_fits(set_at, 5.4 + 0.12 * height, room)
    if facts.height > room:
        raise PnpError(
            Words("The labyrinth's name and credit are too long for the page. Shorten them.")
        )
    return art.group(
        art.group(facts.art, at=(left, max(height - facts.height, 0) / (1 if remarks else 2))),
        moon((width - 1.9 * radius, height / 2), radius, ink),
    )


def trick_rules(style: Style, width: float, ink: Ink, language: Language) -> Block:
    """The four rules of a trick, numbered and side by side, under their heading."""
    pitch = (width + 4) / len(rule_words.NUMBERED_RULES)
    texts = map(language.say, rule_words.NUMBERED_RULES)
    rules = side_by_side(numbered(texts, style, pitch - 4, ink.line(GOLD)), pitch)
    heading = heading_style(1.2 * style.size_pt, ink)
    return section(language.say(rule_words.FIRST_THAT_FITS), heading, [rules], width)


def _facts(
    labyrinth: Labyrinth,
    remarks: Sequence[Wording],
    width: float,
    language: Language,
    type_pt: float,
) -> Block:
    say, style = language.say, Style(fonts.LABEL, type_pt)
    style = style.with_fonts(language.extra_fonts)
    lines = [Span(labyrinth.name, style.bold)] if labyrinth.name else []
    if labyrinth.credit:
        lines.append(Span(say(Words("Map by {author}", author=labyrinth.credit)), style))
    if labyrinth.id:
        large = style.bold._replace(size_pt=1.3 * type_pt, tracking_em=0.06)
        lines.append(Span(say(Words("ID {code}", code=labyrinth.id)), large))
    lines += [Span(say(remark), style) for remark in remarks]
    return stack(paragraph([line], line.style, width, RIGHT) for line in lines)
