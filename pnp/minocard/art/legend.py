"""The strip's one picture: a corridor that shows each thing the rules speak of."""

from pnp.minocard.art.diagram import FAINT
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH
from pnp.minocard.art.ornament import CLAY
from pnp.minocard.art.pieces import filled, hole, minotaur
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.blocks import Block
from pnp.press.type.lettering import CENTER, Style, label

NAMES = ("hole", "pillar", "a step", "filled", "wall")
PITCH_MM = 8.2
HEIGHT_MM = 7.0


def legend(ink: Ink) -> Block:
    size, y = HEIGHT_MM - 0.7, HEIGHT_MM / 2
    left, second, third, right = (((index + 0.5) * PITCH_MM, y) for index in range(4))
    edge = Pen(ink.line(FAINT))
    style = Style(fonts.LABEL, SMALLEST_TYPE_PT)
    wall = 4 * PITCH_MM + 3
    parts = [
        art.line(
            (0, 0),
            (wall, 0),
            (wall, HEIGHT_MM),
            (0, HEIGHT_MM),
            pen=Pen(width=WALL_WIDTH * size, cap="square"),
        ),
        hole(left, size),
        [art.circle(at, PILLAR_RADIUS * size, pen=edge) for at in (second, third)],
        art.arrow(
            (second[0] + 2.4, y), (third[0] - 2.7, y), pen=Pen(ink.line(CLAY), 0.4), head=1.4
        ),
        minotaur(third, size, ink),
        filled(right, size, ink),
    ]
    places = zip((left[0], second[0], third[0], right[0], wall), NAMES, strict=True)
    names = [label(name, (x, HEIGHT_MM + 2.5), style, CENTER) for x, name in places]
    return Block(art.group(parts, names, at=(0.4, 0.9), name="legend"), HEIGHT_MM + 3.8)
