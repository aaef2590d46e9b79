"""Draws one scene of the rules in pictures, so that it can be read without words.

An arrow is a move, and a pencil points at a new mark. A bolt is an action, and a badge says
whether the referee allowed the move. The back has a turned corner.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, pairwise

from pnp.minocard import rules
from pnp.minocard.art import signs
from pnp.minocard.art.maze import PILLAR_RADIUS, WALL_WIDTH, Maze
from pnp.minocard.art.pieces import crossed_pillar, drawn_wall, hole, horned_ring, shaded_hole
from pnp.minocard.art.scenes import Scene
from pnp.minocard.card import Face, Gap, Space, gap_between, neighbors
from pnp.minocard.game import Role
from pnp.minocard.rules import Action, Position
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Parts, Pen
from pnp.press.drawing.paths import Outline, Point, arrowhead, toward
from pnp.press.ink import GRAY, WHITE, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered

FLOORS = {Face.FRONT: "#fdf3dc", Face.BACK: "#e0eedd"}
EDGE = "#8a8a8a"
# A shade over 8 pt, so that no rounding takes it below.
TYPE_PT = 8.05
BADGE_MM = 3.3
# The room above a picture for its badge and its bolts.
BAND_MM = 3.7
# Gaps as shares of the pitch: between the two faces, and between before and after.
FACE_GAP, THEN_GAP = 0.16, 0.52


@dataclass(frozen=True)
class Picture:
    """A scene as it is drawn for a flat sheet, or else for a card, whose back is mirrored."""

    scene: Scene
    ink: Ink
    is_flat: bool

    @cached_property
    def columns(self) -> int:
        return len({space.column for space in self.scene.spaces})

    @cached_property
    def rows(self) -> int:
        return len(self.scene.spaces) // self.columns

    @property
    def shows_before(self) -> bool:
        """Whether the move is shown as before and after: a lone punch, or a lone space's mark."""
        verbs = [action.verb for action in self.scene.actions]
        return verbs == ["punch"] or len(self.scene.spaces) == 1

    @property
    def span(self) -> float:
        """The picture's width, in pitches."""
        return 2 * self._faces_span + THEN_GAP if self.shows_before else self._faces_span

    @property
    def _faces_span(self) -> float:
        return len(self.scene.faces) * (self.columns + FACE_GAP) - FACE_GAP

    def judged(self, pitch: float) -> Art:
        """The picture with its badge, and with the move's cost where that is what it teaches."""
        scene, y = self.scene, -BADGE_MM / 2 - 0.25
        cost, right = rules.cost(scene.actions), self.span * pitch - 0.6
        bolts_end = right - BADGE_MM - 0.6
        parts = [signs.badge(scene.is_allowed, (right - BADGE_MM / 2, y), BADGE_MM, self.ink)]
        if scene.is_allowed or cost > scene.allowance:
            parts.append(signs.bolts(max(cost, 1), scene.role, (bolts_end, y), 3, self.ink))
        if scene.is_allowed and not cost:
            style = Style(fonts.LABEL_BOLD, TYPE_PT, self._color)
            parts.append(centered("0", (bolts_end - 2.8, y), style))
        return art.group(parts, self.drawn(pitch), name="picture")

    def drawn(self, pitch: float) -> Art:
        """The scene alone, with its top left corner at the origin."""
        before = self.scene.before.position
        after = self._faces(reduce(self._tried, self.scene.actions, before), pitch, with_move=True)
        if not self.shows_before:
            return after
        left = self._faces_span * pitch
        middle = left + THEN_GAP * pitch / 2, self.rows * pitch / 2
        return art.group(
            self._faces(before, pitch, with_move=False),
            signs.then(middle, 0.42 * pitch, self._color),
            art.group(after, at=(left + THEN_GAP * pitch, 0)),
        )

    @property
    def _color(self) -> str:
        return self.ink.line(signs.ROLE_COLORS[self.scene.role])

    def _tried(self, position: Position, action: Action) -> Position:
        """The position that this action would make, whether it is allowed or not."""
        face = self._marked_face(position)
        if action.gap:
            return position._replace(walls=position.walls | {(face, action.gap)})
        if action.is_a_mark and action.space:
            return position._replace(reinforced=position.reinforced | {(face, action.space)})
        if action.verb == "punch" and action.space:
            return position._replace(holes=position.holes | {action.space})
        return rules.after(position, action)

    def _marked_face(self, position: Position) -> Face:
        return position.face if self.scene.wrong_face is None else self.scene.wrong_face

    def _faces(self, position: Position, pitch: float, with_move: bool) -> Art:
        """The faces side by side. The Minotaur is shown where he begins."""
        step = (self.columns + FACE_GAP) * pitch
        tiles = {
            face: _Tile(self, face, pitch, index * step)
            for index, face in enumerate(self.scene.faces)
        }
        start = self.scene.before.position
        has_won = rules.has_won(position)
        is_shown = start.face in tiles and start.space in self.scene.spaces and not has_won
        return art.group(
            [tile.drawn(position) for tile in tiles.values()],
            horned_ring(tiles[start.face].center(start.space), pitch, self.ink)
            if is_shown
            else None,
            self._move(tiles, pitch) if with_move else None,
        )

    def _move(self, tiles: dict[Face, "_Tile"], pitch: float) -> Iterator[Art]:
        """Yield an arrow for each step and flip, and a pencil for each new hole and cross.

        Of several new walls, only the last gets a pencil, since more would hide them.
        """
        actions, pen = self.scene.actions, Pen(self._color, 0.1 * pitch)
        positions = list(accumulate(actions, self._tried, initial=self.scene.before.position))
        marked = positions[-1].holes | {space for _, space in positions[-1].reinforced}
        for action, (here, there) in zip(actions, pairwise(positions), strict=True):
            if action.verb == "step":
                tail, tip = (tiles[here.face].center(each.space) for each in (here, there))
                clear = (0.2 if there.space in marked else 0) * pitch
                yield _arrow(toward(tail, tip, 0.36 * pitch), toward(tip, tail, clear), pen)
            elif action.verb == "flip":
                start, end = (tiles[each.face].center(each.space) for each in (here, there))
                yield _arc(start, end, pen)
            elif (place := action.place) and (not action.gap or action is actions[-1]):
                # On a flat sheet, a hole has to be shaded on both faces.
                is_twice = action.verb == "punch" and self.is_flat
                for face in tiles if is_twice else [self._marked_face(here)]:
                    x, y = tiles[face].middle(place)
                    point = x + 0.12 * pitch, y - 0.12 * pitch
                    yield signs.pencil(point, 0.48 * pitch, self._color)


@dataclass(frozen=True)
class _Tile:
    """The part of one face that a picture shows, `left` mm from the picture's left edge."""

    picture: Picture
    face: Face
    pitch: float
    left: float

    @cached_property
    def _maze(self) -> Maze:
        picture = self.picture
        return Maze(
            picture.scene.card, self.face, self.pitch, picture.ink, see_through=picture.is_flat
        )

    @cached_property
    def _shift(self) -> Point:
        x, y = min(map(self._maze.center, self.picture.scene.spaces))
        return self.left + self.pitch / 2 - x, self.pitch / 2 - y

    def center(self, space: Space) -> Point:
        x, y = self._maze.center(space)
        return x + self._shift[0], y + self._shift[1]

    def middle(self, place: Space | Gap) -> Point:
        x, y = self._maze.middle(place) if isinstance(place, Gap) else self._maze.center(place)
        return x + self._shift[0], y + self._shift[1]

    def drawn(self, position: Position) -> Art:
        picture, pitch, ink, maze = self.picture, self.pitch, self.picture.ink, self._maze
        box = Box(self.left, 0, self.left + picture.columns * pitch, picture.rows * pitch)
        spaces = picture.scene.spaces
        walls = {
            gap_between(space, other)
            for space in spaces
            for other in neighbors(space)
            if other not in position.card.ways_from(space, self.face)
        }
        wall_pen = Pen(width=1.25 * WALL_WIDTH * pitch, cap="square")
        line = rules.winning_line(position.holes)
        on_the_floor: list[Parts] = [
            self._winning_line(line) if line else None,
            [self._pillar(position, space) for space in spaces],
            [art.line(*maze.ends(gap), pen=wall_pen) for gap in sorted(walls)],
            [
                drawn_wall(*maze.ends(gap), 1.2 * pitch, ink)
                for face, gap in sorted(position.walls)
                if face is self.face
            ],
        ]
        corner = signs.dog_ear((box.right, box.bottom), 0.3 * pitch, ink.line(GRAY))
        return art.group(
            art.rect(box, ink.wash(FLOORS[self.face]), Pen(ink.line(EDGE))),
            corner if self.face is Face.BACK else None,
            art.group(on_the_floor, at=self._shift),
            name=str(self.face),
        )

    def _pillar(self, position: Position, space: Space) -> Art:
        """A space's pillar: open, crossed or a hole, or both if such a move is being tried."""
        center, pitch, ink = self._maze.center(space), self.pitch, self.picture.ink
        is_crossed = (self.face, space) in position.reinforced
        if space not in position.holes:
            if is_crossed:
                return crossed_pillar(center, pitch, ink)
            return art.circle(center, PILLAR_RADIUS * pitch, WHITE, Pen(ink.line(EDGE)))
        made = shaded_hole(center, pitch, ink) if self.picture.is_flat else hole(center, pitch)
        if Action("reinforce", space) not in self.picture.scene.actions or not is_crossed:
            return made
        return art.group(made, _cross_over(center, pitch, self.picture.ink))

    def _winning_line(self, holes: frozenset[Space]) -> Art:
        ends, ink = (self._maze.center(min(holes)), self._maze.center(max(holes))), self.picture.ink
        width = 0.86 * self.pitch
        return art.group(
            art.line(*ends, pen=Pen(ink.line(signs.AMBER), width + 2.4 * HAIRLINE_MM)),
            art.line(*ends, pen=Pen(ink.wash(signs.PALE_GOLD), width)),
            name="winning-line",
        )


def _cross_over(center: Point, pitch: float, ink: Ink) -> Art:
    """A cross of Daedalus's with a white rim, which shows on a hole."""
    (x, y), reach = center, 0.27 * pitch
    strokes = [((x - reach, y - side), (x + reach, y + side)) for side in (reach, -reach)]
    pens = Pen(WHITE, 0.17 * pitch), Pen(ink.line(signs.ROLE_COLORS[Role.DAEDALUS]), 0.07 * pitch)
    return art.group(art.line(*stroke, pen=pen) for pen in pens for stroke in strokes)


def _arrow(tail: Point, tip: Point, pen: Pen) -> Art:
    """An arrow whose head has a white rim, so that it shows even on a hole."""
    head = 3.2 * pen.width
    rim = art.figure(arrowhead(toward(tip, tail, head), tip), pen=Pen(WHITE, 0.5 * pen.width))
    return art.group(rim, art.arrow(tail, tip, pen=pen, head=head))


def _arc(start: Point, end: Point, pen: Pen) -> Art:
    """An arrow that leaps from a space to the same space on the other face."""
    (x1, y), (x2, _), unit = start, end, pen.width
    side, top = unit if x2 > x1 else -unit, y - 10.2 * unit
    neck, tip = (x2 - 2.6 * side, y - 5.6 * unit), (x2 - 1.2 * side, y - 2.6 * unit)
    leap: Outline = [
        "M",
        x1 + side,
        y - 4 * unit,
        "C",
        x1 + 4 * side,
        top,
        x2 - 5 * side,
        top,
        *neck,
    ]
    head = art.figure(arrowhead(neck, tip), pen.color)
    return art.group(art.figure(leap, pen=pen._replace(width=0.85 * unit)), head, name="flip")
