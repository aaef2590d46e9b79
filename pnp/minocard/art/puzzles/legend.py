"""The legend of a puzzle's symbols, and a picture of how to move."""

from collections.abc import Callable, Mapping

from pnp.common.words import Language, Term, Wording, Words
from pnp.minocard.art import examples, pieces
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH
from pnp.minocard.art.puzzles import things
from pnp.minocard.art.puzzles.board import Boards
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.rules import cost
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point
from pnp.press.drawing.tags import Role, Tag
from pnp.press.ink import WHITE, Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, list_item, paragraph, side_by_side, spaced_out
from pnp.press.type.lettering import CENTER, Style, centered

YOU = Term("in a legend", "You")
LABEL = Style(fonts.LABEL, 8)
KEY_PITCH_MM = 11
LEGEND_PITCH_MM = 24

Symbol = Callable[[Point, float, Ink], Art]


def legend(symbols: Mapping[Wording, Symbol], width: float, ink: Ink, language: Language) -> Block:
    each = min(LEGEND_PITCH_MM, width / len(symbols))
    panels, whole_list = [], Tag(Role.BULLETED_LIST)
    for name, draw in symbols.items():
        sign = art.described(language.say(_LOOKS[draw]), draw((each / 2, 6), KEY_PITCH_MM, ink))
        words = paragraph(language.say(name), LABEL, each - 0.5, CENTER)
        item = list_item(whole_list, sign, art.group(words.art, at=(0, KEY_PITCH_MM)))
        panels.append(Block(item, KEY_PITCH_MM + words.height))
    return spaced_out([side_by_side(panels, each)], each * len(panels), width)


def first_turn(pitch: float, width: float, ink: Ink, language: Language) -> Block:
    before, turn = examples.FIRST_FLIP
    boards = Boards(pitch, ink, language)
    example = Puzzle("collapse", 1, before, cost(turn.minotaur), turn.minotaur)
    return spaced_out([boards.solved(example, is_example=True)], boards.width, width)


def _pillar(center: Point, pitch: float, ink: Ink) -> Art:
    name = centered("C4", center, LABEL._replace(size_pt=6.5))
    return art.group(art.circle(center, PILLAR_RADIUS * pitch, WHITE, Pen()), name)


def _hole(center: Point, pitch: float, ink: Ink) -> Art:
    return pieces.hole(center, pitch)


def _wall(center: Point, pitch: float, ink: Ink) -> Art:
    x, y = center
    return art.line(
        (x, y - 0.4 * pitch), (x, y + 0.4 * pitch), pen=Pen(width=WALL_WIDTH * pitch, cap="butt")
    )


LEGEND: dict[Wording, Symbol] = {
    YOU: pieces.minotaur,
    Words("A pillar"): _pillar,
    Words("A crossed pillar"): pieces.crossed_pillar,
    Words("A hole"): _hole,
    Words("A wall"): _wall,
}
THINGS: dict[Wording, Symbol] = {
    Words("A key"): things.key,
    Words("A meal"): things.meal,
    Words("The exit"): things.way_out,
}
# What a screen reader says in place of each symbol.
_LOOKS: dict[Symbol, Wording] = {
    pieces.minotaur: Words("A ring with horns"),
    _pillar: Words("A circle with the name of its space"),
    pieces.crossed_pillar: Words("A circle with a cross in it"),
    _hole: Words("A black spot"),
    _wall: Words("A bold line between two spaces"),
    things.key: Words("A door key with a round head"),
    things.meal: Words("An apple"),
    things.way_out: Words("An arched door with an arrow"),
}
