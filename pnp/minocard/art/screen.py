"""The studio's pictures of a card: its faces, and each piece to lay on them."""

from typing import NamedTuple

from pnp.common.words import Language
from pnp.minocard.art import pieces
from pnp.minocard.art.diagram import Diagrams
from pnp.minocard.art.maze import Maze
from pnp.minocard.art.ornament import bull, heading_style, meander
from pnp.minocard.art.sizes import CARD_SIZES
from pnp.minocard.card import BLANK, COLUMNS, ROWS, SPACES, TITLE, Card, Face, Gap, Space
from pnp.minocard.report.moves import FACE_NAMES
from pnp.minocard.rules import Position, Turn
from pnp.press.drawing import art
from pnp.press.drawing.paths import Point
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.lettering import RIGHT, Style, label

SIZE = CARD_SIZES["poker"]
INK = Ink.COLOR
LABELS_PT = 7.5
# A piece's picture is this many pitches wide, which leaves room for horns.
PIECE_PITCHES = 1.2


class ScreenFace(NamedTuple):
    page: Page
    centers: dict[Space, Point]
    # The middle of each gap that has no printed wall.
    gaps: dict[Gap, Point]


def screen_face(card: Card, face: Face, language: Language, to_paint: bool = False) -> ScreenFace:
    """A picture of one face for the screen, with the place of each space and gap on it.

    A face `to_paint` has no tints, and is seen from the front, as in a layout file.
    """
    maze = Maze(card, face, SIZE.pitch, INK, see_through=to_paint)
    spare = SIZE.trim.width - COLUMNS * SIZE.pitch
    left = spare - SIZE.label_margin if maze.is_mirrored else SIZE.label_margin
    top = SIZE.top_margin
    foot = (ROWS + 0.36) * SIZE.pitch
    parts = [
        None if to_paint else maze.tints(),
        maze.pillars(),
        maze.walls(),
        maze.coordinates(LABELS_PT),
        label(language.say(FACE_NAMES[face]), (0, foot), heading_style(9, INK)),
        label(TITLE, (COLUMNS * SIZE.pitch, foot), Style(fonts.TITLE, LABELS_PT), RIGHT),
    ]

    def on_card(at: Point) -> Point:
        return left + at[0], top + at[1]

    return ScreenFace(
        Page(SIZE.trim, art.group(parts, at=(left, top))),
        {space: on_card(maze.center(space)) for space in SPACES},
        {gap: on_card(maze.middle(gap)) for gap in card.open_gaps(face)},
    )


def space_beside(space: Space, face: Face, right: int, down: int) -> Space | None:
    """The space so many places right and down on the face as it is shown, or None off the card."""
    maze = Maze(BLANK, face, SIZE.pitch, INK)
    column, row = maze.cell(space)
    return next(
        (other for other in SPACES if maze.cell(other) == (column + right, row + down)), None
    )


def position_page(position: Position, language: Language) -> Page:
    """A picture of both faces of a game in progress."""
    diagrams, margin = Diagrams(10, INK, language, tinted=True), 5
    pair = diagrams.pair(position, Turn(()))
    size = Size(diagrams.pair_width + 2 * margin, pair.height + 2 * margin)
    return Page(size, art.group(pair.art, at=(margin, margin)))


def piece_pages() -> dict[str, Page]:
    side = PIECE_PITCHES * SIZE.pitch
    middle = side / 2, side / 2
    top, bottom = ((side / 2, (side + way * SIZE.pitch) / 2) for way in (-1, 1))
    drawn = {
        "hole": pieces.hole(middle, SIZE.pitch),
        "reinforced": pieces.crossed_pillar(middle, SIZE.pitch, INK),
        "wall": pieces.drawn_wall(top, bottom, SIZE.pitch, INK),
        "minotaur": pieces.minotaur(middle, SIZE.pitch, INK),
        "punchable": pieces.dot(middle, SIZE.pitch, INK),
    }
    return {name: Page(Size(side, side), piece) for name, piece in drawn.items()}


def ornament_pages() -> dict[str, Page]:
    return {
        "bull": Page(Size(20, 20), bull((10, 10), 19, INK)),
        "meander": Page(Size(4, 5), art.group(meander(12, 4, INK), at=(-4.5, 0.5))),
    }
