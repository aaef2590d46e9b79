"""One game of a flat sheet: both faces side by side, with the players' names and the turns."""

from typing import NamedTuple

from pnp.common.words import Language, Term, Wording, Words, sentences
from pnp.minocard.art import signs
from pnp.minocard.art.faces import NumberedCard, facts_line
from pnp.minocard.art.maze import Maze
from pnp.minocard.art.ornament import heading_style
from pnp.minocard.art.pictures import EDGE, FLOORS, TYPE_PT
from pnp.minocard.art.pieces import horned_ring
from pnp.minocard.card import COLUMNS, ROWS, Face
from pnp.minocard.game import Role
from pnp.minocard.report import descriptions
from pnp.minocard.rule_words import ROLE_NAMES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, as_heading
from pnp.press.type.lettering import Style, centered, label, measure

GAME = Term("of a match", "Game {number}")
TURNS = Term("beside boxes to tick", "Turns")
NOTES = Term("a heading", "Your moves")
TURN_BOXES = 10
SIDE_BY_SIDE = Words(
    "The two faces lie side by side. Above them are lines for the players’ names, and between "
    "them are boxes in which to tick the Minotaur’s turns."
)
MOVE_LIST = Words("A blank table, with a row for each turn and a column for each player.")


class GameSize(NamedTuple):
    """The measures of a flat game, in mm but for the type."""

    pitch: float
    # The room between the two faces, which holds the boxes for the turns.
    gutter: float
    type_pt: float
    # The heights of the line of names above the faces, and of the line of facts below them.
    names: float
    facts: float

    @property
    def width(self) -> float:
        return 2 * COLUMNS * self.pitch + self.gutter

    @property
    def top(self) -> float:
        """Where the faces begin."""
        return 1.32 * self.names

    @property
    def height(self) -> float:
        return self.top + ROWS * self.pitch + self.facts


GAME_SIZES = {
    "poker": GameSize(pitch=12.02, gutter=8, type_pt=TYPE_PT, names=5, facts=3.7),
    "large": GameSize(pitch=22.02, gutter=16, type_pt=14, names=10, facts=7),
}


def faces(card: NumberedCard, size: GameSize, ink: Ink, language: Language) -> Art:
    """The card's two faces side by side, and between them the boxes in which to tick turns.

    A PDF stores this art once, however often it is drawn.
    """
    front, back = (_face(card, face, size, ink, language) for face in Face)
    width = COLUMNS * size.pitch
    stored_once = art.stamp(
        front,
        art.group(_turn_boxes(size, ink, language), at=(width + size.gutter / 2, 0)),
        art.group(back, at=(width + size.gutter, 0)),
        name="faces",
    )
    words = sentences(descriptions.printed_card(card.verdict, card.number), SIDE_BY_SIDE)
    return art.described(language.say(words), stored_once, once=True)


def game(number: int, drawn_faces: Art, size: GameSize, ink: Ink, language: Language) -> Block:
    """The faces, under the game's number and a line for the name of each player."""
    tab, left = _tab(GAME.filled(number=number), size, ink, language)
    width = (size.width - left) / 2
    names = [
        art.group(_name_line(role, width, size, ink, language), at=(left + index * width, 0))
        for index, role in enumerate(Role)
    ]
    return Block(
        art.group(
            # The further games on a maze are copies, which are not read.
            as_heading(2, tab) if number == 1 else art.decoration(tab),
            art.decoration(names),
            art.group(drawn_faces, at=(0, size.top)),
            name="game",
        ),
        size.height,
    )


def move_list(size: GameSize, ink: Ink, language: Language) -> Block:
    """Ruled lines for writing down each turn, which take the place of a second game."""
    style, pen = Style(fonts.LABEL_BOLD, size.type_pt), Pen(ink.line(EDGE))
    top, left, middle = size.top + 7, 8, 0.62 * size.width
    step = (size.height - top) / TURN_BOXES
    parts = []
    for role, x in zip(Role, (left, middle), strict=True):
        parts += [
            signs.emblem(role, (x + 4, top - 3.2), 5, ink),
            label(language.say(ROLE_NAMES[role]), (x + 8, top - 2), style),
            art.line((x, top - 6), (x, size.height), pen=pen),
        ]
    for turn in range(TURN_BOXES + 1):
        y = top + turn * step
        parts.append(art.line((0, y), (size.width, y), pen=pen if turn else Pen(width=0.4)))
        if turn:
            parts.append(centered(str(turn), (left / 2, y - step / 2), style))
    title = as_heading(2, _tab(NOTES, size, ink, language)[0])
    table = art.described(language.say(MOVE_LIST), parts)
    return Block(art.group(title, table, name="moves"), size.height)


def _face(card: NumberedCard, face: Face, size: GameSize, ink: Ink, language: Language) -> Art:
    maze = Maze(card.verdict.card, face, size.pitch, ink, see_through=True)
    builder = card.verdict.variant.builder
    floor = Box(0, 0, COLUMNS * size.pitch, ROWS * size.pitch)
    facts = facts_line(card, face, size.pitch, size.type_pt, ink, language, is_cut_out=False)
    start = horned_ring(maze.center(maze.card.start), 0.88 * size.pitch, ink)
    corner = signs.dog_ear((floor.right, floor.bottom), 0.36 * size.pitch, BLACK)
    return art.group(
        art.group(facts, at=(0, floor.bottom + 0.92 * size.facts)),
        art.rect(floor, ink.wash(FLOORS[face])),
        maze.pillars(),
        maze.space_names(size.type_pt),
        maze.wall_places() if builder else None,
        maze.walls(0.9),
        start if face is Face.FRONT else corner,
        name=str(face),
    )


def _tab(title: Wording, size: GameSize, ink: Ink, language: Language) -> tuple[Art, float]:
    """A title in white on a colored tab, and where the next thing beside it may begin."""
    text, style = language.say(title), heading_style(1.25 * size.type_pt, ink)
    box = Box(-0.04 * size.pitch, 0, measure(text, style) + 0.7 * size.names, size.names)
    tab = art.rect(box, style.color, radius=0.2 * size.names)
    words = centered(text, box.center, style._replace(color=WHITE))
    return art.group(tab, words), box.right + 0.6 * size.names


def _name_line(role: Role, width: float, size: GameSize, ink: Ink, language: Language) -> Art:
    """A player's emblem and role, and a line on which to write who plays it."""
    name, side, y = language.say(ROLE_NAMES[role]), size.names, 0.78 * size.names
    style = Style(fonts.LABEL, size.type_pt, ink.line(signs.ROLE_COLORS[role]))
    left = 1.5 * side + measure(name, style)
    right = width - (0.5 * side if role is Role.MINOTAUR else 0)
    return art.group(
        signs.emblem(role, (side / 2, size.names / 2), side, ink),
        label(name, (1.2 * side, y), style),
        art.line((left, y + 0.3), (right, y + 0.3), pen=Pen(ink.line(EDGE))),
    )


def _turn_boxes(size: GameSize, ink: Ink, language: Language) -> Art:
    """A column of numbered boxes in which to tick the Minotaur's turns, centered on x = 0."""
    side, step = 0.4 * size.pitch, 0.54 * size.pitch
    color = ink.line(signs.ROLE_COLORS[Role.MINOTAUR])
    style = Style(fonts.LABEL, size.type_pt, color)
    top = ROWS * size.pitch - (TURN_BOXES - 1) * step - side / 2
    word = language.say(TURNS)
    heading = centered(word, (0, 0), style.bold)
    parts = [
        signs.emblem(Role.MINOTAUR, (0, 0.4 * side), side, ink),
        art.group(heading, at=(0, (top + 0.3 * side) / 2), turn=-90),
    ]
    for turn in range(TURN_BOXES):
        y = top + turn * step
        box = art.rect(Box(0, y, 0, y).grown(side / 2), WHITE, Pen(color), 0.15 * side)
        parts += [box, centered(str(turn + 1), (0, y), style)]
    return art.group(parts, name="turns")
