"""Positions and moves as small pictures. Every move drawn is first played by the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.common.words import Language, Term, Wording, Words, sentences
from pnp.minocard import rules
from pnp.minocard.art.maze import ALL_ROWS, Maze
from pnp.minocard.art.ornament import CLAY
from pnp.minocard.art.pieces import crossed_pillar, dot, drawn_wall, hole, minotaur
from pnp.minocard.card import COLUMNS, Face, Space
from pnp.minocard.report import descriptions
from pnp.minocard.report.moves import FACE_NAMES, turn_words
from pnp.minocard.rules import Action, Position, Turn
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import toward
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, described, paragraph, stack
from pnp.press.type.lettering import CENTER, Style, centered, label, shrunk_to_fit

GOLD = "#f7d774"
FAINT = "#a9a9a9"
LABELS_MM = 3.0
CAPTION = Style(fonts.LABEL, 7.2, leading_em=1.2)

_CAPTIONED = Words("*{title}:* {turn}")
_FACE_UP = Term("under a picture of one face", "{face} (face up)")


@dataclass(frozen=True)
class Diagrams:
    """Draws positions and turns, with pillars `pitch` mm apart.

    Tints are off by default, since they would crowd the smallest pictures.
    """

    pitch: float
    ink: Ink
    language: Language
    tinted: bool = False
    numbered: bool = False
    named: bool = True
    horned: bool = True
    rows: range = ALL_ROWS
    # Whether a picture's description gives the rooms too, as the first on each maze should.
    tells_maze: bool = False

    @property
    def face_width(self) -> float:
        return COLUMNS * self.pitch + LABELS_MM

    @property
    def pair_width(self) -> float:
        return 2 * self.face_width + 0.3 * self.pitch

    def face(self, before: Position, turn: Turn, face: Face) -> Block:
        """A picture of one face after the turn, with the turn's steps as arrows."""
        return described(self._description(before, turn), self._face(before, turn, face))

    def _description(self, before: Position, turn: Turn) -> str:
        maze = descriptions.maze(before.card) if self.tells_maze else None
        return self.language.say(sentences(maze, descriptions.turn(before, turn, self.horned)))

    def _face(self, before: Position, turn: Turn, face: Face) -> Block:
        after = rules.follow(before, turn)
        maze = Maze(after.card, face, self.pitch, self.ink, self.rows)
        is_shown = after.face is face and self.horned
        dotted = sorted(rules.punchable(after)) if rules.is_trapped(after) else []
        parts = [
            maze.tints() if self.tinted else None,
            self.winning_line(maze, line) if (line := rules.winning_line(after.holes)) else None,
            maze.pillars() if self.tinted else maze.pillars(FAINT),
            [dot(maze.center(space), self.pitch, self.ink) for space in dotted],
            [
                crossed_pillar(maze.center(s), self.pitch, self.ink)
                for f, s in sorted(after.reinforced)
                if f is face
            ],
            [hole(maze.center(space), self.pitch) for space in sorted(after.holes)],
            [
                drawn_wall(*maze.ends(gap), self.pitch, self.ink)
                for f, gap in sorted(after.walls)
                if f is face
            ],
            maze.walls(0.85 if self.tinted else 1),
            maze.coordinates(SMALLEST_TYPE_PT if self.pitch < 8 else 7.5),
            minotaur(maze.center(after.space), self.pitch, self.ink) if is_shown else None,
            self.actions(maze, before, turn.minotaur),
            self._name(face, after) if self.named else None,
        ]
        at = (LABELS_MM if face is Face.FRONT else 0), LABELS_MM
        return Block(
            art.group(parts, at=at, name=str(face)),
            len(self.rows) * self.pitch + LABELS_MM + (3.6 if self.named else 0.8),
        )

    def pair(self, before: Position, turn: Turn) -> Block:
        front, back = (self._face(before, turn, face) for face in Face)
        beside = art.group(back.art, at=(self.pair_width - self.face_width, 0))
        return Block(
            art.described(self._description(before, turn), front.art, beside), front.height
        )

    def turn(self, title: Wording, before: Position, turn: Turn) -> Block:
        """A picture of both faces after the turn, above a caption that gives its moves."""
        words = self.language.say(_CAPTIONED, title=title, turn=turn_words(before, turn))
        return stack([self.pair(before, turn), paragraph(words, CAPTION, self.pair_width)], 1)

    def _name(self, face: Face, after: Position) -> Art:
        is_up = after.face is face
        at = COLUMNS * self.pitch / 2, len(self.rows) * self.pitch + 2.9
        style = Style(fonts.LABEL_BOLD if is_up else fonts.LABEL, 6.2, tracking_em=0.05)
        name = self.language.say(
            _FACE_UP.filled(face=FACE_NAMES[face]) if is_up else FACE_NAMES[face]
        )
        return label(name, at, shrunk_to_fit(name, style, self.face_width), CENTER)

    def winning_line(self, maze: Maze, holes: frozenset[Space]) -> Art:
        ends = maze.center(min(holes)), maze.center(max(holes))
        rim, width = max(0.05 * self.pitch, HAIRLINE_MM), 0.9 * self.pitch
        return art.group(
            art.line(*ends, pen=Pen(self.ink.line(CLAY), width + 2 * rim)),
            art.line(*ends, pen=Pen(self.ink.wash(GOLD), width)),
            name="winning-line",
        )

    def actions(self, maze: Maze, position: Position, actions: Sequence[Action]) -> Iterator[Art]:
        style = Style(fonts.LABEL_BOLD, 0.85 * self.pitch, WHITE)
        steps: dict[tuple[Space, Space], list[int]] = {}
        for index, action in enumerate(actions, 1):
            number = rules.cost(actions[:index])
            if position.face is maze.face and action.space:
                if action.verb == "step":
                    steps.setdefault((position.space, action.space), []).append(number)
                elif self.numbered:
                    yield centered(str(number), maze.center(action.space), style)
            position = rules.act(position, action)
        for (start, end), numbers in steps.items():
            yield self._step(maze, start, end, (end, start) in steps, numbers)

    def _step(
        self, maze: Maze, start: Space, end: Space, retraced: bool, numbers: list[int]
    ) -> Art:
        """An arrow for one step. It keeps to the right if the Minotaur also comes back that way."""
        (x1, y1), (x2, y2) = maze.center(start), maze.center(end)
        right_x, right_y = y1 - y2, x2 - x1
        aside = 0.13 * retraced
        tail, tip = ((x + aside * right_x, y + aside * right_y) for x, y in ((x1, y1), (x2, y2)))
        clear, color = 0.3 * self.pitch, self.ink.line(CLAY)
        ends = toward(tail, tip, clear), toward(tip, tail, clear)
        arrow = art.arrow(*ends, pen=Pen(color, 0.07 * self.pitch), head=0.25 * self.pitch)
        if not self.numbered:
            return arrow
        at = (x1 + x2) / 2 + (aside + 0.24) * right_x, (y1 + y2) / 2 + (aside + 0.24) * right_y
        style = Style(fonts.LABEL_BOLD, max(0.62 * self.pitch, SMALLEST_TYPE_PT), color)
        return art.group(arrow, centered(",".join(map(str, numbers)), at, style))
