"""Draws a puzzle's two faces side by side, both as seen from the front."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from pnp.common.words import Language, sentences
from pnp.minocard import rules
from pnp.minocard.art import pieces
from pnp.minocard.art.diagram import FAINT, Diagrams
from pnp.minocard.art.maze import PILLAR_EDGE, PILLAR_RADIUS, Maze
from pnp.minocard.art.ornament import CLAY, heading_style
from pnp.minocard.art.puzzles import things
from pnp.minocard.card import COLUMNS, ROWS, SPACES, Face, Space
from pnp.minocard.puzzles.escape_rules import Quest
from pnp.minocard.puzzles.puzzle import Puzzle
from pnp.minocard.report import descriptions
from pnp.minocard.report.moves import FACE_NAMES
from pnp.minocard.rules import Position, Turn
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Parts, Pen
from pnp.press.ink import GRAY, WHITE, Ink
from pnp.press.paper import SMALLEST_TYPE_PT, Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, described
from pnp.press.type.lettering import Style, centered

PENCIL_PITCH_MM = 11
# The room for the column letters, the faces' names at the sides, and the row numbers between.
LETTERS_MM, SIDE_MM, MIDDLE_MM = 3.2, 3.5, 5
STRIPE = "#f6f0e6"


def pair_width(pitch: float) -> float:
    return 2 * (COLUMNS * pitch + SIDE_MM) + MIDDLE_MM


def pitch_for(width: float) -> float:
    """The pitch at which a pair of faces is this wide."""
    return (width - pair_width(0)) / (2 * COLUMNS)


@dataclass(frozen=True)
class Boards:
    pitch: float
    ink: Ink
    language: Language
    # Whether each open pillar has its name in it, as in a puzzle that is still to solve.
    named: bool = False

    @property
    def width(self) -> float:
        return pair_width(self.pitch)

    def posed(self, puzzle: Puzzle) -> Block:
        pair = self._pair(puzzle.position, puzzle.quest, Turn(()))
        return described(self.language.say(descriptions.posed(puzzle)), pair)

    def solved(self, puzzle: Puzzle, is_example: bool = False) -> Block:
        """The puzzle's picture with its answer: steps as arrows, or the two pillars ringed.

        An example is posed nowhere else, so its description begins with the whole puzzle.
        """
        spaces = tuple(action.space for action in puzzle.answer if action.space)
        turn = Turn((), spaces) if puzzle.kind == "defend" else Turn(puzzle.answer)
        posed = descriptions.posed(puzzle) if is_example else None
        words = self.language.say(sentences(posed, descriptions.answer(puzzle)))
        return described(words, self._pair(puzzle.position, puzzle.quest, turn))

    def _pair(self, position: Position, quest: Quest | None, turn: Turn) -> Block:
        wide, high = COLUMNS * self.pitch, ROWS * self.pitch
        style = Style(fonts.LABEL_BOLD, 7.5 if self.pitch > 8 else SMALLEST_TYPE_PT)
        middle = self.width / 2
        parts: list[Parts] = [
            [
                centered(str(row + 1), (middle, (row + 0.5) * self.pitch), style)
                for row in range(ROWS)
            ]
        ]
        for face, left, side in zip(Face, (SIDE_MM, middle + MIDDLE_MM / 2), (-1, 1), strict=True):
            name = centered(
                self.language.say(FACE_NAMES[face]), (0, 0), heading_style(style.size_pt, self.ink)
            )
            letters = (
                centered(ascii_uppercase[column], ((column + 0.5) * self.pitch, -1.9), style)
                for column in range(COLUMNS)
            )
            beside = art.group(
                name, at=(wide / 2 + side * (wide / 2 + 2.3), high / 2), turn=90 * side
            )
            maze = Maze(position.card, face, self.pitch, self.ink, see_through=True)
            parts.append(
                art.group(
                    self._face(maze, position, quest, turn),
                    letters,
                    beside,
                    at=(left, 0),
                    name=str(face),
                )
            )
        return Block(art.group(parts, at=(0, LETTERS_MM)), LETTERS_MM + high + 0.6)

    def _face(self, maze: Maze, before: Position, quest: Quest | None, turn: Turn) -> Parts:
        """The drawing of one face after the turn. Striped rows lead the eye to the other face."""
        after = rules.follow(before, turn)
        diagrams, pitch = Diagrams(self.pitch, self.ink, self.language), self.pitch
        stripes = (
            Box(0, row * pitch, COLUMNS * pitch, (row + 1) * pitch) for row in range(1, ROWS, 2)
        )
        line = None if quest else rules.winning_line(after.holes)
        ringed = turn.daedalus if maze.face is after.face else ()
        ring = Pen(self.ink.line(CLAY), 0.09 * pitch)
        return [
            [art.rect(stripe, self.ink.wash(STRIPE)) for stripe in stripes],
            diagrams.winning_line(maze, line) if line else None,
            [self._space(maze, space, after, quest) for space in SPACES],
            maze.walls(0.85),
            [
                art.circle(maze.center(space), 0.43 * pitch, pen=ring)
                for space in SPACES
                if space in ringed
            ],
            pieces.minotaur(maze.center(before.space), pitch, self.ink)
            if maze.face is before.face
            else None,
            diagrams.actions(maze, before, turn.minotaur),
        ]

    def _space(
        self, maze: Maze, space: Space, position: Position, quest: Quest | None
    ) -> Iterator[Art]:
        center, spot = maze.center(space), (maze.face, space)
        radius = PILLAR_RADIUS * self.pitch
        if quest and spot in quest.keys:
            yield things.key(center, self.pitch, self.ink)
        elif quest and spot in quest.meals:
            yield things.meal(center, self.pitch, self.ink)
        elif quest and spot == quest.exit:
            yield things.way_out(center, self.pitch, self.ink)
        elif quest and quest.holds_something(space):  # It has no pillar to punch, on either face.
            yield art.circle(center, 0.05 * self.pitch, self.ink.line(GRAY))
        elif space in position.holes:
            yield pieces.hole(center, self.pitch)
        elif spot in position.reinforced:
            yield pieces.crossed_pillar(center, self.pitch, self.ink)
        else:
            yield art.circle(
                center, radius, WHITE, Pen(self.ink.line(PILLAR_EDGE if self.named else FAINT))
            )
            if self.named:
                yield centered(str(space), center, Style(fonts.LABEL, 6.5, self.ink.line(GRAY)))
