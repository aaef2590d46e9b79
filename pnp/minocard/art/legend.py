"""The legend beside the rules: a corridor that shows each thing that they speak of."""

from itertools import pairwise

from pnp.common.words import Language, Term, Words, sentences
from pnp.minocard.art.diagram import FAINT
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH
from pnp.minocard.art.ornament import CLAY
from pnp.minocard.art.pieces import crossed_pillar, drawn_wall, hole, minotaur
from pnp.minocard.rules import Variant
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.blocks import Block
from pnp.press.type.lettering import CENTER, Style, label, measure

HOLE = Term("in the strip’s picture", "hole")
PILLAR = Term("in the strip’s picture", "pillar")
STEP = Term("in the strip’s picture", "a step")
CROSSED = Term("in the strip’s picture", "crossed")
DRAWN = Term("in the strip’s picture, of a wall", "drawn")
WALL = Term("in the strip’s picture", "wall")
SIGNS = Words(
    "A hole is drawn as a black spot, a pillar as a circle, a step as an arrow, the Minotaur as a "
    "ring with horns, and a wall as a bold line."
)
# How each of Daedalus's marks looks, by its label.
MARKS = {
    CROSSED: Words("A reinforced pillar has a cross in its circle."),
    DRAWN: Words("A wall that Daedalus has drawn is a zigzag."),
}
PITCH_MM = 8.2
HEIGHT_MM = 7.0


def legend(ink: Ink, language: Language, variant: Variant) -> Block:
    """The corridor with its labels. It shows a mark of Daedalus's only if he can make one."""
    size, y = HEIGHT_MM - 0.7, HEIGHT_MM / 2
    left, second, third, right = (((index + 0.5) * PITCH_MM, y) for index in range(4))
    edge = Pen(ink.line(FAINT))
    style = Style(fonts.LABEL, SMALLEST_TYPE_PT)
    wall = 4.5 * PITCH_MM
    if not variant.daedalus_actions:
        mark, mark_name = art.circle(right, PILLAR_RADIUS * size, pen=edge), PILLAR
    elif variant.builder:
        mark, mark_name = drawn_wall((right[0], 0), (right[0], HEIGHT_MM), size, ink), DRAWN
    else:
        mark, mark_name = crossed_pillar(right, size, ink), CROSSED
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
        mark,
    ]
    names = list(map(language.say, (HOLE, PILLAR, STEP, mark_name, WALL)))
    # Long names take two lines by turns.
    halves = (measure(name, style) / 2 for name in names)
    is_crowded = any(PITCH_MM - one - other < 1.8 for one, other in pairwise(halves))
    drop = style.leading if is_crowded else 0
    middles = left[0], second[0], third[0], right[0], wall
    labels = [
        label(name, (x, HEIGHT_MM + 2.5 + index % 2 * drop), style, CENTER)
        for index, (x, name) in enumerate(zip(middles, names, strict=True))
    ]
    drawn = art.described(language.say(sentences(SIGNS, MARKS.get(mark_name))), parts, labels)
    return Block(art.group(drawn, at=(0.4, 0.9), name="legend"), HEIGHT_MM + 3.8 + drop)
