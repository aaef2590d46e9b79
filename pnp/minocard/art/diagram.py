"""Positions and moves as small pictures. Every move drawn is first played by the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pnp.minocard import rules
from pnp.minocard.art.maze import ALL_ROWS, PILLAR_RADIUS, Maze
from pnp.minocard.art.ornament import CLAY, horns
from pnp.minocard.card import COLUMNS, Face, Space
from pnp.minocard.report.words import actions_in_words, reply_in_words
from pnp.minocard.rules import Action, Position, Turn
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import placed, star, toward
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, stack
from pnp.press.type.lettering import CENTER, Style, centered, label

PENCIL, PENCIL_WASH = "#4a4a4a", "#cfcfcf"
FAINT = "#a9a9a9"
LABELS_MM = 3.0
CAPTION = Style(fonts.LABEL, 7.2, leading_em=1.2)

# Across a pillar of radius 100.
_SCRIBBLE = "M -80 -25 L -25 -82 L -84 28 L 30 -84 L -52 68 L 70 -52 L -6 86 L 86 -4 L 48 72"


@dataclass(frozen=True)
class Diagrams:
    """Draws at one pitch. Tints would only crowd the smallest pictures."""

    pitch: float
    ink: Ink
    tinted: bool = False
    numbered: bool = False
    named: bool = True
    horned: bool = True
    rows: range = ALL_ROWS

    @property
    def face_width(self) -> float:
        return COLUMNS * self.pitch + LABELS_MM

    @property
    def pair_width(self) -> float:
        return 2 * self.face_width + 0.3 * self.pitch

    def face(self, before: Position, turn: Turn, face: Face) -> Block:
        """One face as the turn leaves it, with the turn's steps as arrows."""
        after = rules.follow(before, turn)
        maze = Maze(after.card, face, self.pitch, self.ink, self.rows)
        parts = [
            maze.tints() if self.tinted else None,
            maze.pillars(BLACK if self.tinted else FAINT),
            [self._filled(maze, s) for f, s in sorted(after.reinforced) if f is face],
            [self._hole(maze, space) for space in sorted(after.holes)],
            maze.walls(1 if self.tinted else 1.4),
            maze.coordinates(SMALLEST_TYPE_PT if self.pitch < 8 else 7.5),
            self._minotaur(maze, after.space) if after.face is face and self.horned else None,
            self._actions(maze, before, turn.minotaur),
            self._name(face, after) if self.named else None,
        ]
        at = (LABELS_MM if face is Face.FRONT else 0), LABELS_MM
        return Block(
            art.group(parts, at=at, name=str(face)),
            len(self.rows) * self.pitch + LABELS_MM + (3.6 if self.named else 0.8),
        )

    def pair(self, before: Position, turn: Turn) -> Block:
        front, back = (self.face(before, turn, face) for face in Face)
        beside = art.group(back.art, at=(self.pair_width - self.face_width, 0))
        return Block(art.group(front.art, beside), front.height)

    def turn(self, title: str, before: Position, turn: Turn) -> Block:
        """Both faces, over the turn in words."""
        won = rules.has_won(rules.follow(before, turn))
        ending = "*The Minotaur wins.*" if won else f"Daedalus {reply_in_words(turn)}."
        words = f"*{title}:* {actions_in_words(turn.minotaur)}. {ending}"
        return stack([self.pair(before, turn), paragraph(words, CAPTION, self.pair_width)], 1)

    def _name(self, face: Face, after: Position) -> Art:
        is_up = after.face is face
        at = COLUMNS * self.pitch / 2, len(self.rows) * self.pitch + 2.9
        style = Style(fonts.LABEL_BOLD if is_up else fonts.LABEL, 6.2, tracking_em=0.05)
        return label(f"{face.name} (face up)" if is_up else face.name, at, style, CENTER)

    def _filled(self, maze: Maze, space: Space) -> Art:
        center, radius = maze.center(space), PILLAR_RADIUS * self.pitch
        pen = Pen(self.ink.line(PENCIL), max(0.1 * radius, HAIRLINE_MM))
        return art.group(
            art.circle(center, radius, self.ink.wash(PENCIL_WASH), pen),
            art.figure(placed(_SCRIBBLE, *center, radius / 100), pen=pen),
            name="reinforced",
        )

    def _hole(self, maze: Maze, space: Space) -> Art:
        shape = star(*maze.center(space), 1.2 * PILLAR_RADIUS * self.pitch, 12, 0.87)
        return art.group(art.figure(shape, BLACK), name="hole")

    def _minotaur(self, maze: Maze, space: Space) -> Art:
        """A ring with horns, which leaves his pillar in sight."""
        center, radius, color = maze.center(space), 0.325 * self.pitch, self.ink.line(CLAY)
        ring = art.circle(center, radius, pen=Pen(color, 0.09 * self.pitch))
        # The gap keeps the ring apart from a hole, even in black.
        gap = art.circle(center, 0.74 * radius, pen=Pen(WHITE, 0.08 * self.pitch))
        return art.group(gap, ring, horns(center, radius, color), name="minotaur")

    def _actions(self, maze: Maze, position: Position, actions: Sequence[Action]) -> Iterator[Art]:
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
        """An arrow from circle to circle. It keeps right where the Minotaur also comes back."""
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
