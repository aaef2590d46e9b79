"""The kit's first page: the two games, and how to print each part."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pnp.common.words import Language, Wording, Words, sentences
from pnp.minocard import card as minocard
from pnp.minocard.art.cast import scene as minocard_scene
from pnp.minocard.art.ornament import CLAY, meander
from pnp.moon import rule_words
from pnp.moon.art.cast import scene as moon_scene
from pnp.moon.art.ornament import NIGHT, starry_rule
from pnp.moon.credits import DESIGNER, SHORT_TITLE
from pnp.moon.report import SHAPE_NAMES, hands_words, minutes_words
from pnp.moon.rule_words import table_name
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.simulation.length import LEAST_AGE
from pnp.moon.tables import TABLES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.tags import Role, Tag
from pnp.press.imposition import marks
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Box, Size, design_scale
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    heading_tag,
    headline,
    largest_that_fits,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.lettering import CENTER, Span, Style

WIDTH_MM, HEIGHT_MM = 172, 262
# Where a chapter's title and its advice begin, after its pages.
TITLE_LEFT_MM, ADVICE_LEFT_MM = 24, 66
HALF_MM = 80
TEXT = Style(fonts.TEXT, 11.5)
SMALL = Style(fonts.LABEL, 9.3, leading_em=1.3)

MINOCARD = Words(
    "*2 players, or puzzles for 1.* The Minotaur punches his way through a two-sided maze, while "
    "Daedalus shores it up. Bring a pencil, a pen, scissors, a glue stick and a piece of cardboard."
)
MOON = Words(
    "*{table}.* Play Hearts to walk out of the Queen’s labyrinth, or take every point and "
    "shoot the moon. Bring a deck of cards, or two with jokers to use the map."
)
AGES = Words("We suggest both games from age {age}.", age=LEAST_AGE)
ALL_TABLES = Words(
    "Its book has the rules for {fewest} to {most} players.", fewest=min(TABLES), most=max(TABLES)
)
PRINT_FIRST = Words(
    "*Print page {page} first:* its cards have their rules, and can dry while the rest prints."
)
PRINTING = sentences(
    Words("Print every page *on one side*."), marks.SCALE_ADVICE, Words("Plain paper will do.")
)


class Chapter(NamedTuple):
    """One row of the kit's table of contents."""

    title: Wording
    advice: Wording
    pages: range
    is_first_to_print: bool


def cover(
    chapters: Sequence[Chapter],
    forecast: Forecast,
    seed: str,
    shape: str,
    paper: Size,
    ink: Ink,
    language: Language,
) -> Page:
    set_at = partial(_body, chapters, forecast, _reprinting_note(seed, shape), ink, language)
    body, scale = largest_that_fits(set_at, SMALL.size_pt, HEIGHT_MM), design_scale(paper)
    at = (paper.width - scale * WIDTH_MM) / 2, (paper.height - scale * body.height) / 2
    return Page(paper, art.group(body.art, at=at, scale=scale, name="cover"))


def _body(
    chapters: Sequence[Chapter],
    forecast: Forecast,
    reprinting: Wording,
    ink: Ink,
    language: Language,
    type_pt: float,
) -> Block:
    say, night = language.say, ink.line(NIGHT)
    small, share = SMALL._replace(size_pt=type_pt), type_pt / SMALL.size_pt

    def game(emblem: Art, title: str, designer: object, pitch: Wording, color: str) -> Block:
        text = TEXT._replace(size_pt=share * TEXT.size_pt)
        name = paragraph(
            title, Style(fonts.TITLE, 18, color, 0.03), HALF_MM, CENTER, heading_tag(2)
        )
        lines = [
            (say(Words("by {designer}", designer=designer)), text._replace(font=fonts.TEXT_ITALIC)),
            (say(pitch), text),
        ]
        return stack(
            [Block(emblem, 44), name, *(paragraph(*line, HALF_MM, CENTER) for line in lines)], 1.5
        )

    frame, seating = Box(HALF_MM / 2 - 27, 0, HALF_MM / 2 + 27, 43), TABLES[forecast.players]
    games = [
        game(
            minocard_scene(frame, ink), minocard.TITLE, minocard.DESIGNERS, MINOCARD, ink.line(CLAY)
        ),
        game(
            moon_scene(frame, ink),
            SHORT_TITLE,
            DESIGNER,
            MOON.filled(table=table_name(seating)),
            night,
        ),
    ]
    length = sentences(hands_words(forecast), minutes_words(forecast))
    notes = filter(None, [length, ALL_TABLES, rule_words.variant_notice(seating)])
    italic = Style(fonts.TEXT_ITALIC, type_pt)
    games[1] = stack(
        [games[1], stack(paragraph(say(each), italic, HALF_MM, CENTER) for each in notes)], 1.5
    )
    band = Block(meander(WIDTH_MM, 4.5, ink), 4.5)
    title, heading = say(Words("A Night in the Labyrinth")), say(Words("How to print it"))
    first_page = next(chapter.pages[0] for chapter in chapters if chapter.is_first_to_print)
    printing = [
        headline(heading, Style(fonts.TITLE, 14, night, 0.04), WIDTH_MM, CENTER, level=2),
        paragraph(say(PRINTING), small, WIDTH_MM, CENTER),
        paragraph(say(PRINT_FIRST, page=first_page), small, WIDTH_MM, CENTER),
    ]
    contents = stack((_row(chapter, small, language) for chapter in chapters), 2.2)
    note = SMALL._replace(size_pt=8)
    ages = paragraph(say(AGES), Style(fonts.TEXT_ITALIC, share * TEXT.size_pt), WIDTH_MM, CENTER)
    blocks = [
        band,
        stack([headline(title, Style(fonts.TITLE, 31, night, 0.02), WIDTH_MM, CENTER), ages]),
        side_by_side(games, WIDTH_MM - HALF_MM),
        Block(starry_rule(WIDTH_MM, ink), 0),
        stack(printing, 1.5),
        Block(art.tagged(Tag(Role.TABLE), contents.art), contents.height),
        paragraph([Span(say(reprinting), note)], note, WIDTH_MM, CENTER),
        band,
    ]
    return stack(blocks, 6.5 * share)


def _row(chapter: Chapter, style: Style, language: Language) -> Block:
    """A chapter's row in the table of contents: its pages, its title and its instructions."""
    first, last = chapter.pages[0], chapter.pages[-1]
    words = Words("Pages {first}–{last}") if last > first else Words("Page {first}")

    def cell(text: Wording, style: Style, width: float, role: Role = Role.CELL) -> Block:
        return paragraph(language.say(text), style, width, tag=Tag(role))

    pages = cell(words.filled(first=first, last=last), style, TITLE_LEFT_MM - 1, Role.ROW_HEADER)
    title = cell(chapter.title, style.bold, ADVICE_LEFT_MM - TITLE_LEFT_MM - 1)
    advice = cell(chapter.advice, style, WIDTH_MM - ADVICE_LEFT_MM)
    row = side_by_side([side_by_side([pages, title], TITLE_LEFT_MM), advice], ADVICE_LEFT_MM)
    return Block(art.tagged(Tag(Role.ROW), row.art), row.height)


def _reprinting_note(seed: str, shape: str) -> Wording:
    """A note on how to print the kit again. It names the seed only if that is short and plain.

    Any text is a seed, so another might not fit, or might lack a font.
    """
    by_id = Words("Any maze or labyrinth can be printed again by its ID.")
    if not (seed.isascii() and seed.isprintable() and 0 < len(seed) <= 40):
        return by_id
    by_seed = Words("The seed of this whole kit is “{seed}”.")
    if shape:
        by_seed = Words("The seed of this whole kit is “{seed}”, with the shape “{shape}”.")
    return sentences(by_id, by_seed.filled(seed=seed, shape=SHAPE_NAMES.get(shape)))
