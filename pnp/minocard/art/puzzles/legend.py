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
from pnp.press.ink import WHITE, Ink
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, side_by_side, spaced_out, stack
from pnp.press.type.lettering import CENTER, Style, centered

YOU = Term("in a legend", "You")
LABEL = Style(fonts.LABEL, 8)
KEY_PITCH_MM = 11
LEGEND_PITCH_MM = 24

Symbol = Callable[[Point, float, Ink], Art]


def legend(symbols: Mapping[Wording, Symbol], width: float, ink: Ink, language: Language) -> Block:
    each = min(LEGEND_PITCH_MM, width / len(symbols))
    panels = [
        stack(
            [
                Block(draw((each / 2, 6), KEY_PITCH_MM, ink), 11),
                paragraph(language.say(name), LABEL, each - 0.5, CENTER),
            ]
        )
        for name, draw in symbols.items()
    ]
    return spaced_out([side_by_side(panels, each)], each * len(panels), width)


def first_turn(pitch: float, width: float, ink: Ink, language: Language) -> Block:
    before, turn = examples.FIRST_FLIP
    boards = Boards(pitch, ink, language)
    return spaced_out(
        [boards.solved(Puzzle("collapse", 1, before, cost(turn.minotaur), turn.minotaur))],
        boards.width,
        width,
    )


def _pillar(center: Point, pitch: float, ink: Ink) -> Art:
    name = centered("C4", center, LABEL._replace(size_pt=6.5))
    return art.group(art.circle(center, PILLAR_RADIUS * pitch, WHITE, Pen()), name)


def _wall(center: Point, pitch: float, ink: Ink) -> Art:
    x, y = center
    return art.line(
        (x, y - 0.4 * pitch), (x, y + 0.4 * pitch), pen=Pen(width=WALL_WIDTH * pitch, cap="butt")
    )


LEGEND: dict[Wording, Symbol] = {
    YOU: pieces.minotaur,
    Words("A pillar"): _pillar,
    Words("A crossed pillar"): pieces.crossed_pillar,
    Words("A hole"): lambda center, pitch, ink: pieces.hole(center, pitch),
    Words("A wall"): _wall,
}
THINGS: dict[Wording, Symbol] = {
    Words("A key"): things.key,
    Words("A meal"): things.meal,
    Words("The exit"): things.way_out,
}
