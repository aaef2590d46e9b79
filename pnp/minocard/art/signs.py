"""The signs that let the rules in pictures do without words. Each is `size` mm high."""

from pnp.minocard.art.figures import bearded_head
from pnp.minocard.art.ornament import CLAY, bull
from pnp.minocard.art.pieces import SLATE
from pnp.minocard.game import Role
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.cutouts import Tone, fitted
from pnp.press.drawing.paths import Point, placed
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box

ROLE_COLORS = {Role.MINOTAUR: CLAY, Role.DAEDALUS: SLATE}
GREEN, RED, AMBER = "#23803c", "#c4161c", "#a86f00"
YELLOW, PALE_GOLD = "#f6c445", "#f9dd85"

# Paths around the origin, for a sign that is 100 high.
_TICK = "M -27 2 L -8 22 L 28 -22"
_CROSS = "M -22 -22 L 22 22 M -22 22 L 22 -22"
_BOLT = "M 14 -50 L -30 9 L -4 9 L -14 50 L 30 -12 L 4 -12 Z"
_CROWN = "M -58 45 L -72 -32 L -32 2 L 0 -50 L 32 2 L 72 -32 L 58 45 Z"
_THEN = "M -32 -50 L 42 0 L -32 50 Z"
# The pencil's point is at the origin.
_PENCIL = "M 0 0 L 14 -40 L 74 -100 L 100 -74 L 40 -14 Z"
_PENCIL_BODY = "M 14 -40 L 61 -87 L 87 -61 L 40 -14 Z"
_LEAD = "M 0 0 L 4 -15 L 15 -4 Z"
_SHOULDERS = "M -30 50 C -30 -12 30 -12 30 50 Z"
_CAKE = (
    "M -50 50 L -50 30 L 50 30 L 50 50 Z M -50 22 L -50 0 L -7 0 L -7 -22 L 7 -22 L 7 0 L 50 0 "
    "L 50 22 Z M 0 -58 C 20 -36 10 -28 0 -28 C -10 -28 -20 -36 0 -58 Z"
)


def emblem(role: Role, center: Point, size: float, ink: Ink) -> Art:
    """The bull's head for the Minotaur, or a bearded head for Daedalus."""
    if role is Role.MINOTAUR:
        return bull(center, size, ink)
    head = bearded_head(Tone(SLATE, is_dark=True))
    return fitted(head, Box(-27, -28, 28, 49), _square(center, size), ink, "daedalus")


def badge(is_allowed: bool, center: Point, size: float, ink: Ink) -> Art:
    """A tick or a cross in a square, which no pillar can pass for. In mono, the tick's is open."""
    color = ink.line(GREEN if is_allowed else RED)
    is_open = is_allowed and ink.is_mono
    pen = Pen(color if is_open else WHITE, 0.15 * size)
    return art.group(
        art.rect(_square(center, size), WHITE if is_open else color, Pen(color, 0.25), 0.22 * size),
        art.figure(placed(_TICK if is_allowed else _CROSS, *center, size / 100), pen=pen),
        name="allowed" if is_allowed else "not-allowed",
    )


def bolts(count: int, role: Role, right: Point, size: float, ink: Ink) -> Art:
    """A bolt of lightning for each action, in a row that ends at `right`."""
    x, y = right
    shapes = (placed(_BOLT, x - (0.3 + 0.6 * n) * size, y, size / 100) for n in range(count))
    return art.group(
        (art.figure(shape, ink.line(ROLE_COLORS[role])) for shape in shapes), name="actions"
    )


def crown(center: Point, size: float, ink: Ink) -> Art:
    pen = Pen(ink.line(AMBER), max(0.08 * size, HAIRLINE_MM))
    return art.figure(placed(_CROWN, *center, size / 100), ink.wash(YELLOW), pen)


def winner(role: Role, center: Point, size: float, ink: Ink) -> Art:
    """A player's emblem, with a crown on it."""
    x, y = center
    return art.group(
        emblem(role, (x, y + 0.12 * size), 0.76 * size, ink),
        crown((x - 0.04 * size * (role is Role.DAEDALUS), y - 0.34 * size), 0.28 * size, ink),
        name="winner",
    )


def then(center: Point, size: float, color: str) -> Art:
    """The arrowhead between a picture of before and one of after."""
    return art.figure(placed(_THEN, *center, size / 100), color)


def pencil(point: Point, size: float, color: str) -> Art:
    """A pencil that leans to the right, with its lead on `point`."""
    whole, body, lead = (placed(p, *point, size / 100) for p in (_PENCIL, _PENCIL_BODY, _LEAD))
    return art.group(
        art.figure(whole, pen=Pen(WHITE, 0.16 * size)),
        art.figure(whole, WHITE, Pen(color)),
        art.figure(body + lead, color),
        name="pencil",
    )


def person(center: Point, size: float, color: str) -> Art:
    x, y = center
    head = art.circle((x, y - 0.28 * size), 0.22 * size, color)
    return art.group(head, art.figure(placed(_SHOULDERS, x, y, size / 100), color))


def cake(center: Point, size: float, color: str) -> Art:
    """A birthday cake, the sign for an age."""
    return art.figure(placed(_CAKE, *center, size / 100), color)


def clock(center: Point, size: float, color: str) -> Art:
    x, y = center
    pen = Pen(color, 0.11 * size)
    hands = art.line((x, y - 0.26 * size), center, (x + 0.19 * size, y + 0.12 * size), pen=pen)
    return art.group(art.circle(center, 0.45 * size, pen=pen), hands)


def dog_ear(corner: Point, size: float, color: str) -> Art:
    """The turned corner that tells the back from the front, at its bottom right."""
    return art.figure(placed("M 0 0 L -1 0 L 0 -1 Z", *corner, size), color)


def _square(center: Point, side: float) -> Box:
    return Box(*center, *center).grown(side / 2)
