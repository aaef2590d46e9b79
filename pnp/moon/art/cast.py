"""Pictures of the Queen, her gun and the moon, for covers and boxes. Each fits a given box."""

from itertools import cycle

from pnp.common.words import Words
from pnp.moon.art import figures, ornament
from pnp.moon.art.tones import JET, MIST, MOONLIGHT, NIGHT, PAPER, edged, pip
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.cutouts import Picture, Tone, fitted, haloed, moved, shapes, strokes
from pnp.press.drawing.paths import rectangle, ring, star
from pnp.press.ink import Ink
from pnp.press.paper import Box

SCENE = Words(
    "By night, the Queen of Spades stands on a wall of playing cards, beside a great cannon that "
    "is aimed at a scowling moon."
)
SKY = Tone(ornament.NIGHT)
GLOW = Tone("#38448a")
STARLIGHT = Tone(ornament.SHADOW, is_dark=True)
# The scene is this wide in its own units, and as high as its box asks, but no less than this.
STAGE_WIDTH, LEAST_HEIGHT = 430, 340
# Each star's place, in shares of the stage, and its radius.
_STARS = (
    *((0.05, 0.07, 6), (0.1, 0.14, 8), (0.3, 0.06, 5), (0.42, 0.14, 8), (0.53, 0.05, 5)),
    *((0.06, 0.29, 5), (0.28, 0.26, 5), (0.96, 0.45, 6), (0.96, 0.05, 5), (0.14, 0.4, 6)),
)


def queen(box: Box, ink: Ink) -> Art:
    """Draw the Queen of Spades at full length, as large as fits the box."""
    return fitted(figures.queen(), Box(-73, -253, 85, 3), box, ink, "queen")


def gun(box: Box, ink: Ink) -> Art:
    """Draw the cannon with the moon in its sights, as large as fits the box."""
    picture = figures.gun() + moved(_sighted_moon(NIGHT), (166, -213), 0.68)
    return fitted(picture, Box(-105, -262, 215, 3), box, ink, "gun")


def scene(box: Box, ink: Ink) -> Art:
    """Draw the cover's night scene: the Queen and her gun behind walls of cards, under the moon."""
    height = max(STAGE_WIDTH * box.height / box.width, LEAST_HEIGHT)
    floor, spare = height - 42, min(height - LEAST_HEIGHT, 90)
    moon_at, size = (346 - 0.14 * spare, floor - 222 - 0.5 * spare), 0.95 + 0.003 * spare
    stars = (star(x * STAGE_WIDTH, y * height, radius, 4, 0.3) for x, y, radius in _STARS)
    picture = [
        *shapes(STARLIGHT, *stars),
        *moved(shapes(GLOW, ring(0, 0, 74)) + _sighted_moon(STARLIGHT), moon_at, size),
        *moved(_wall(17, "DSHC", MIST), (STAGE_WIDTH / 2, floor + 4), 0.78),
        *moved(haloed(figures.gun(), MOONLIGHT, 1.4), (208, floor), 0.95),
        *moved(haloed(figures.queen(), MOONLIGHT, 1.4), (76, floor + 6), 0.98),
        *shapes(JET, rectangle(Box(0, floor, STAGE_WIDTH, height))),
        *moved(_wall(13, "SHCD", PAPER), (STAGE_WIDTH / 2, height - 4)),
    ]
    stage = fitted(picture, Box(0, 0, STAGE_WIDTH, height), box, ink, "scene")
    return art.group(art.rect(box, SKY.printed(ink)), stage)


def _sighted_moon(tone: Tone) -> Picture:
    """The moon inside a gun's sight, whose ring and ticks have this tone."""
    ticks = "M 54 0 L 69 0 M -54 0 L -69 0 M 0 54 L 0 69 M 0 -54 L 0 -69"
    return figures.moon() + strokes(tone, 1.8, ring(0, 0, 61), ticks)


def _wall(cards: int, suits: str, paper: Tone) -> Picture:
    """A row of so many cards standing on end, centered on the origin, with `suits` in turn."""
    blank = edged(paper, rectangle(Box(-15, -42, 15, 0), 3))
    wall = []
    for place, suit in zip(range(cards), cycle(suits)):
        wall += moved(blank + pip(suit, (0, -21), 17), (32 * (place - (cards - 1) / 2), 0))
    return wall
