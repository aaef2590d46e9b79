"""The words that the map and the board share: the title, the facts and the rules of a trick."""

from pnp.common.errors import PnpError
from pnp.moon.art.ornament import GOLD, heading_style, moon
from pnp.moon.credits import DESIGNER
from pnp.moon.rules import MATCHES
from pnp.moon.simulation.forecast import Forecast
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.ink import Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, numbered, paragraph, section, side_by_side, stack
from pnp.press.type.lettering import RIGHT, Span, Style, label

AFTER_A_TRICK = (
    "*The winner now has all 13 hearts and the Q♠:* they shoot the moon, and win the game.",
    "*The trick holds the Q♠:* she drags its winner back to the lair. Nobody else moves.",
    "*The trick holds a heart:* the three players who lost it may each move.",
    "*Otherwise* the player who won the trick may move.",
)
MOVING = (
    "Each card of the trick pays for one step, in any order, onto a card of the same *{match}* "
    "beside your pawn. No diagonals. A joker takes any card of its color: step on it and you "
    "are out for good, and this hand is the last. All who escape win, unless the moon is shot."
)


def masthead(forecast: Forecast, width: float, height: float, ink: Ink) -> Block:
    halves = title(height, ink), identity(forecast, width, height, ink)
    return Block(art.group(halves, name="masthead"), height)


def title(height: float, ink: Ink) -> Art:
    """The masthead's left half."""
    subtitle = Style(fonts.TEXT_ITALIC, 0.62 * height, ink.line(GOLD))
    byline = f"A game of Hearts for four, by {DESIGNER} · adambell.games"
    return art.group(
        label("Shoot the Moon", (0, 0.4 * height), heading_style(1.15 * height, ink)),
        label("or, Die in the Labyrinth", (0, 0.68 * height), subtitle),
        label(byline, (0, 0.92 * height), Style(fonts.TEXT, 5.5 + 0.14 * height)),
    )


def identity(forecast: Forecast, width: float, height: float, ink: Ink) -> Art:
    """Its right half: the map's facts, and the moon."""
    radius = height / 2.8
    facts = _facts(forecast, Style(fonts.LABEL, 5.4 + 0.12 * height), 0.27 * width)
    if facts.height > height + 1:
        raise PnpError("The labyrinth's name and credit are too long for the page. Shorten them.")
    return art.group(
        art.group(facts.art, at=(0.73 * width - 4.7 * radius, max(height - facts.height, 0))),
        moon((width - 1.9 * radius, height / 2), radius, ink),
    )


def trick_rules(style: Style, width: float, ink: Ink) -> Block:
    pitch = (width + 4) / len(AFTER_A_TRICK)
    rules = side_by_side(numbered(AFTER_A_TRICK, style, pitch - 4, ink.line(GOLD)), pitch)
    heading = heading_style(1.2 * style.size_pt, ink)
    return section("After each trick, apply the first that fits", heading, [rules], width)


def moving_rule(forecast: Forecast) -> str:
    return MOVING.format(match=MATCHES[forecast.match])


def _facts(forecast: Forecast, style: Style, width: float) -> Block:
    labyrinth = forecast.labyrinth
    lines = [
        Span(labyrinth.name, style.bold),
        Span(labyrinth.credit and f"Map by {labyrinth.credit}", style),
        Span(
            f"ID {labyrinth.id}" if labyrinth.id else "",
            style.bold._replace(size_pt=1.3 * style.size_pt, tracking_em=0.06),
        ),
        Span(forecast.in_words, style),
    ]
    return stack(paragraph([line], line.style, width, RIGHT) for line in lines if line.text)
