"""A board to play on with coins, straight from the printer: the second sheet of the short kit."""

from collections.abc import Sequence
from functools import partial

from pnp.common.words import Language, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import guide
from pnp.moon.art.board import GAP_MM, MASTHEAD_MM, fitted_scenery, whole_board
from pnp.moon.art.ornament import MOONLIGHT, NIGHT
from pnp.moon.report import variant_words
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.simulation.length import LEAST_AGE, length_of
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.imposition import marks
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, stack
from pnp.press.type.lettering import CENTER, Style

TEXT = Style(fonts.LABEL, 8.4, leading_em=1.2)
FACTS = Style(fonts.LABEL, 9.5, leading_em=1.25)
FACTS_PADDING_MM = 1.4
OTHER_TABLES = Words("For three or five: pnp’s variant.")


def coin_board(forecasts: Sequence[Forecast], paper: Size, ink: Ink, language: Language) -> Page:
    """The board of one labyrinth, for every table that it has a forecast for, smallest first."""
    largest = forecasts[-1]
    seating, width = TABLES[largest.players], paper.width - 2 * PAGE_MARGIN_MM
    ours = variant_words(seating) if len(forecasts) == 1 else OTHER_TABLES
    masthead = art.group(
        guide.title(ours, width, MASTHEAD_MM, ink, language),
        guide.identity(largest.labyrinth, (), width, MASTHEAD_MM, ink, language),
    )
    head = stack([Block(masthead, MASTHEAD_MM), _facts(forecasts, width, ink, language)], 1.5)
    foot = _foot(largest, width, ink, language)
    bottom = paper.height - PAGE_MARGIN_MM - foot.height
    area = Box(
        PAGE_MARGIN_MM,
        PAGE_MARGIN_MM + head.height + GAP_MM,
        PAGE_MARGIN_MM + width,
        bottom - GAP_MM,
    )
    scenery = fitted_scenery(largest.labyrinth, seating, area, False, ink, language)
    parts = [
        art.group(head.art, at=(PAGE_MARGIN_MM, PAGE_MARGIN_MM), name="masthead"),
        whole_board(scenery, area),
        art.group(foot.art, at=(PAGE_MARGIN_MM, bottom)),
    ]
    return Page(paper, art.group(parts, name="board"))


def _facts(forecasts: Sequence[Forecast], width: float, ink: Ink, language: Language) -> Block:
    """A band that says how many play, from what age, for how long, and with what."""
    seatings = [TABLES[forecast.players] for forecast in forecasts]
    minutes = [each for forecast in forecasts for each in length_of(forecast).minutes]
    who = Words(
        "*{players}* · *ages {age} and up* · *about {short}–{long} minutes* (our estimates)",
        players=rule_words.tables_name(seatings),
        age=LEAST_AGE,
        short=min(minutes),
        long=max(minutes),
    )
    needs: Wording = Words(
        "You need 52 cards, no jokers, and a different coin or button for each pawn."
    )
    set_line = partial(paragraph, style=FACTS, width=width - 4, align=CENTER)
    lines = stack(set_line(language.say(line)) for line in (who, needs))
    box = Box(0, 0, width, lines.height + 2 * FACTS_PADDING_MM)
    band = art.rect(box, ink.wash(MOONLIGHT), Pen(ink.line(NIGHT)), 1.6)
    return Block(art.group(band, art.group(lines.art, at=(2, FACTS_PADDING_MM))), box.height)


def _foot(forecast: Forecast, width: float, ink: Ink, language: Language) -> Block:
    """The rules that are needed after every trick, and the scale bar."""
    moving = sentences(
        Words("*A move.*"),
        rule_words.moving(forecast.match),
        rule_words.STEP_NUMBERS if TABLES[forecast.players].shades else None,
        rule_words.COURT_CARDS,
    )
    blocks = [
        guide.trick_rules(TEXT, width, ink, language),
        paragraph(language.say(moving), TEXT, width),
        marks.advised_scale_bar(marks.SCALE_ADVICE, width, language),
    ]
    return stack(blocks, 1.4)
