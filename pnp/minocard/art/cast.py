"""Pictures of the two characters, for covers and boxes. Each stays inside the box it is given."""

from math import cos, radians, sin

from pnp.common.words import Words
from pnp.minocard.art import figures
from pnp.minocard.art.figures import GLAZE, GROUND, IVORY, OCHRE, RED
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.cutouts import Picture, Tone, fitted, haloed, moved, shapes, strokes
from pnp.press.drawing.paths import Outline, Point, polyline, rectangle
from pnp.press.ink import Ink
from pnp.press.paper import Box

SCENE = Words(
    "In the style of a Greek vase, the Minotaur breaks a pillar with his fist, and winged Daedalus "
    "comes to mend it."
)
TERRACOTTA = Tone("#e58f45")
MAZE_WALL = Tone("#c96a2a", is_dark=True)
# The scene is this wide in its own units, and as high as its box asks, but no less than this.
STAGE_WIDTH, LEAST_HEIGHT = 430, 340
BAND_HEIGHT = 30
# For each ring of the labyrinth, from the middle: the angles of its doors, and of its dead ends.
_RINGS = (
    ((270,), (200,)),
    ((150, 330), (290,)),
    ((235, 30), (255, 100)),
    ((285, 190), (320, 215)),
    ((245, 340, 120), (268, 20)),
    ((300, 205, 60), (228, 325)),
    ((270,), ()),
)


def minotaur(box: Box, ink: Ink) -> Art:
    return fitted(figures.minotaur(), Box(-23, -2, 232, 242), box, ink, "minotaur")


def daedalus(box: Box, ink: Ink) -> Art:
    return fitted(figures.daedalus(), Box(-8, -2, 202, 242), box, ink, "daedalus")


def scene(box: Box, ink: Ink) -> Art:
    """The cover picture: the Minotaur breaks a pillar, and Daedalus comes to mend it."""
    height = max(STAGE_WIDTH * box.height / box.width, LEAST_HEIGHT)
    floor = height - BAND_HEIGHT
    radius = min((floor - BAND_HEIGHT) / 2 - 8, 190)
    top = floor - GROUND
    cast = [
        *moved(_broken_pillar(), (250, floor)),
        *moved(figures.daedalus(), (424, floor - 0.84 * GROUND), 0.84, mirrored=True),
        *moved(figures.minotaur(), (30, top + 0.08 * GROUND), 0.92),
    ]
    picture = [
        *moved(_labyrinth(radius), (STAGE_WIDTH / 2, height / 2)),
        *haloed(cast, TERRACOTTA, 3),
        *_key_band(),
        *moved(_key_band(), (0, floor)),
    ]
    stage = fitted(picture, Box(0, 0, STAGE_WIDTH, height), box, ink, "scene")
    return art.group(art.rect(box, TERRACOTTA.printed(ink)), stage)


def _key_band() -> Picture:
    keys = 19
    dx, dy = (STAGE_WIDTH - 12) / keys / 4, (BAND_HEIGHT - 13) / 4
    turns = ((0, 4), (0, 0), (3, 0), (3, 2.7), (2, 2.7), (2, 1.3), (1, 1.3), (1, 4), (4, 4))
    points = ((6 + (4 * key + x) * dx, 6.5 + y * dy) for key in range(keys) for x, y in turns)
    ground = shapes(GLAZE, rectangle(Box(0, 0, STAGE_WIDTH, BAND_HEIGHT)))
    return ground + strokes(OCHRE, 2.3, polyline(*points))


def _labyrinth(radius: float) -> Picture:
    pitch = radius / len(_RINGS)
    walls = []
    for number, (doors, dead_ends) in enumerate(_RINGS, 1):
        reach, half_door = number * pitch, 26 / number
        starts = sorted(doors)
        for start, end in zip(starts, [*starts[1:], starts[0] + 360], strict=True):
            walls.append(_arc(reach, start + half_door, end - half_door))
        walls += [polyline(_polar(reach, a), _polar(reach + pitch, a)) for a in dead_ends]
    return strokes(MAZE_WALL, 3.4, *walls)


def _polar(reach: float, degrees: float) -> Point:
    return round(reach * cos(radians(degrees)), 6), round(reach * sin(radians(degrees)), 6)


def _arc(radius: float, start: float, end: float) -> Outline:
    pieces = 6
    step = (end - start) / pieces
    handle = radius * radians(step) / 3
    arc: Outline = ["M", *_polar(radius, start)]
    for angle in (start + piece * step for piece in range(pieces)):
        (x, y), (dx, dy) = _polar(radius, angle), _polar(handle, angle + 90)
        arc += ["C", x + dx, y + dy]
        (x, y), (dx, dy) = _polar(radius, angle + step), _polar(handle, angle + step + 90)
        arc += [x - dx, y - dy, x, y]
    return arc


def _broken_pillar() -> Picture:
    """A picture of a pillar whose top half is toppling. Its foot is at the origin."""
    stump = "M -13 -8 L -12 -132 -6 -124 0 -136 6 -126 12 -138 13 -8 Z"
    base = "M -19 0 L -19 -8 19 -8 19 0 Z"
    shaft = "M -12 6 L -11 -64 11 -64 12 0 6 12 0 2 -6 14 Z"
    cushion = "M -11 -64 C -17 -66 -20 -70 -20 -74 L 20 -74 C 20 -70 17 -66 11 -64 Z"
    slab = "M -22 -74 L -22 -83 22 -83 22 -74 Z"
    chips = "M 18 -146 L 28 -150 25 -140 Z", "M -22 -176 L -18 -186 -12 -178 Z"
    upper = shapes(IVORY, shaft, slab, edge=GLAZE, width=1.7)
    upper += shapes(RED, cushion, edge=GLAZE, width=1.7)
    upper += strokes(GLAZE, 1.1, "M -6 4 L -5 -58 M 0 -6 L 0 -58 M 6 2 L 5 -58")
    lower = shapes(IVORY, stump, base, *chips, edge=GLAZE, width=1.7)
    lower += strokes(GLAZE, 1.1, "M -6 -14 L -6 -116 M 0 -14 L 0 -126 M 6 -14 L 6 -118")
    return lower + moved(upper, (8, -168), 1, 17)
