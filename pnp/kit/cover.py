"""The kit's first page: the two games, and how to print each part."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.minocard import card as minocard
from pnp.minocard.art.ornament import CLAY, bull, meander
from pnp.moon.art.ornament import NIGHT, moon, starry_rule
from pnp.moon.credits import DESIGNER
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size, design_scale
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, side_by_side, stack
from pnp.press.type.lettering import CENTER, Span, Style

WIDTH_MM = 172
HALF_MM = 80
TEXT = Style(fonts.TEXT, 11.5)
SMALL = Style(fonts.LABEL, 9.3, leading_em=1.3)

MINOCARD = (
    "*Two players.* The Minotaur punches his way through a two-sided maze, while Daedalus shores "
    "it up. Bring a pencil, a pen, scissors, a glue stick and a piece of cardboard."
)
MOON = (
    "*Four players.* Play Hearts to walk out of the Queen’s labyrinth, or take every point and "
    "shoot the moon. Bring a deck of cards, or two with jokers to use the map."
)
PRINTING = f"Print every page *on one side*. {marks.SCALE_ADVICE} Plain paper will do."


class Entry(NamedTuple):
    title: str
    advice: str
    pages: range


def cover(entries: Sequence[Entry], seed: str, shape: str, paper: Size, ink: Ink) -> Page:
    night, clay = ink.line(NIGHT), ink.line(CLAY)
    games = [
        _game(bull((HALF_MM / 2, 21), 40, ink), minocard.TITLE, minocard.DESIGNERS, MINOCARD, clay),
        _game(moon((HALF_MM / 2, 21), 15, ink), "Shoot the Moon", DESIGNER, MOON, night),
    ]
    band = Block(meander(WIDTH_MM, 4.5, ink), 4.5)
    heading = paragraph("How to print it", Style(fonts.TITLE, 14, night, 0.04), WIDTH_MM, CENTER)
    blocks = [
        band,
        paragraph(
            "A Night in the Labyrinth", Style(fonts.TITLE, 31, night, 0.02), WIDTH_MM, CENTER
        ),
        side_by_side(games, WIDTH_MM - HALF_MM),
        Block(starry_rule(WIDTH_MM, ink), 0),
        stack([heading, paragraph(PRINTING, SMALL, WIDTH_MM, CENTER)], 1.5),
        stack(map(_entry, entries), 2.2),
        _seed_line(seed, shape),
        band,
    ]
    body, scale = stack(blocks, 8), design_scale(paper)
    at = (paper.width - scale * WIDTH_MM) / 2, (paper.height - scale * body.height) / 2
    return Page(paper, art.group(body.art, at=at, scale=scale, name="cover"))


def _game(emblem: Art, title: str, designer: str, pitch: str, color: str) -> Block:
    lines = [
        (title, Style(fonts.TITLE, 18, color, 0.03)),
        (f"by {designer}", TEXT._replace(font=fonts.TEXT_ITALIC)),
        (pitch, TEXT),
    ]
    return stack([Block(emblem, 44), *(paragraph(*line, HALF_MM, CENTER) for line in lines)], 1.5)


def _entry(entry: Entry) -> Block:
    first, last = entry.pages[0], entry.pages[-1]
    pages = f"Pages {first}–{last}" if last > first else f"Page {first}"
    named = side_by_side([paragraph(pages, SMALL, 24), paragraph(entry.title, SMALL.bold, 42)], 24)
    return side_by_side([named, paragraph(entry.advice, SMALL, WIDTH_MM - 66)], 66)


def _seed_line(seed: str, shape: str) -> Block:
    """Any text is a seed, so it is shown only if it is short and plain."""
    style = SMALL._replace(size_pt=8)
    line = [Span("Any maze or labyrinth can be printed again by its ID.", style)]
    if seed.isascii() and seed.isprintable() and 0 < len(seed) <= 40:
        line += [Span(" The seed of this whole kit is ", style), Span(seed, style.bold)]
        line += [Span(f", with the shape {shape}", style)] if shape else []
    return paragraph(line, style, WIDTH_MM, CENTER)
