"""The referee: which moves are legal, and who has won. Rulings carry the rulebook's numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Literal, NamedTuple

from pnp.common.errors import PnpError
from pnp.common.words import Wording, Words
from pnp.minocard.card import COLUMNS, GAPS, ROWS, SPACES, Card, Face, Gap, Space, Spot, gap_between

HOLES_TO_WIN = 5
LINES = (
    *(frozenset(Space(row, column) for column in range(COLUMNS)) for row in range(ROWS)),
    *(frozenset(Space(row, column) for row in range(ROWS)) for column in range(COLUMNS)),
    *(frozenset(Space(top + i, i) for i in range(COLUMNS)) for top in range(3)),
    *(frozenset(Space(top + i, COLUMNS - 1 - i) for i in range(COLUMNS)) for top in range(3)),
)
_LINES_THROUGH = {space: [line for line in LINES if space in line] for space in SPACES}


class IllegalMoveError(PnpError):
    """A move that the rules do not allow. Its message names the rule."""


Verb = Literal["step", "punch", "flip", "reinforce", "wall", "concede"]


@dataclass(frozen=True)
class Variant:
    """The rules that players may change. Each field is also an option, and a key of the JSON."""

    minotaur_actions: int = 3
    daedalus_actions: int = 2
    # Daedalus draws walls, and reinforces nothing.
    builder: bool = False

    @property
    def has_handicap(self) -> bool:
        """Whether either player has other than the standard number of actions."""
        return self != Variant(builder=self.builder)

    @property
    def daedalus_verb(self) -> Verb:
        """The one kind of action that Daedalus has in this variant."""
        return "wall" if self.builder else "reinforce"


STANDARD = Variant()


# What one action of Daedalus's puts on the card: a reinforced pillar, or a wall.
Mark = Space | Gap


class Action(NamedTuple):
    verb: Verb
    space: Space | None = None
    gap: Gap | None = None

    @property
    def place(self) -> Mark | None:
        return self.space or self.gap

    @property
    def cost(self) -> int:
        """How many of a turn's actions this uses: 1, or 0 for a flip or for conceding."""
        return 1 if self.space or self.gap else 0

    @property
    def is_a_mark(self) -> bool:
        return self.verb in ("reinforce", "wall")

    def __str__(self) -> str:
        return f"{self.verb} {self.place}" if self.place else self.verb


FLIP = Action("flip")
CONCEDE = Action("concede")


class Turn(NamedTuple):
    """One round: the Minotaur's actions, and the marks that Daedalus makes in reply."""

    minotaur: tuple[Action, ...]
    daedalus: tuple[Mark, ...] = ()


class Position(NamedTuple):
    """The card in mid-game. The Minotaur stands on `space`, and `face` is up."""

    card: Card
    space: Space
    face: Face = Face.FRONT
    holes: frozenset[Space] = frozenset()
    reinforced: frozenset[Spot] = frozenset()
    walls: frozenset[tuple[Face, Gap]] = frozenset()


def opening(card: Card) -> Position:
    return Position(card, card.start)


def cost(actions: Iterable[Action]) -> int:
    return sum(action.cost for action in actions)


def can_punch(position: Position) -> bool:
    """Whether the Minotaur's pillar is neither a hole nor reinforced on the face that he is on."""
    space = position.space
    return space not in position.holes and (position.face, space) not in position.reinforced


def ways_from(position: Position, space: Space, face: Face) -> tuple[Space, ...]:
    """The spaces next to this one that no wall cuts off on this face, printed or drawn."""
    ways, walls = position.card.ways_from(space, face), position.walls
    if not walls:
        return ways
    return tuple(way for way in ways if (face, gap_between(space, way)) not in walls)


def legal_actions(position: Position) -> Iterator[Action]:
    """Yield the Minotaur's legal actions. Once he has won there are none (ruling 6)."""
    return iter(()) if has_won(position) else movements(position)


def movements(position: Position) -> Iterator[Action]:
    """Yield each punch, step and flip that the Minotaur can make, even if he has already won."""
    if can_punch(position):
        yield Action("punch", position.space)
    for space in ways_from(position, position.space, position.face):  # Ruling 4.
        yield Action("step", space)
    if position.space in position.holes:  # Ruling 5: a hole is a hole on both faces.
        yield FLIP


def act(position: Position, action: Action) -> Position:
    """The position after one action of the Minotaur's. An illegal action is an error."""
    if action not in legal_actions(position):
        raise IllegalMoveError(_why_not(position, action))
    return after(position, action)


def reinforceable(position: Position) -> list[Space]:
    """The pillars that Daedalus may reinforce.

    They are the open ones on the face that is up, but no hole (ruling 4), nor the Minotaur's own.
    """
    return [
        space
        for space in SPACES
        if space != position.space
        and space not in position.holes
        and (position.face, space) not in position.reinforced
    ]


def reinforce(position: Position, space: Space) -> Position:
    """The position with this pillar reinforced on the face that is up (ruling 1)."""
    if has_won(position) or space not in reinforceable(position):
        raise IllegalMoveError(_why_not(position, Action("reinforce", space)))
    return position._replace(reinforced=position.reinforced | {(position.face, space)})


def buildable(position: Position) -> list[Gap]:
    """The gaps where Daedalus may draw a wall: open ones, face up, not beside the Minotaur."""
    return [
        gap
        for gap in position.card.open_gaps(position.face)
        if position.space not in gap and (position.face, gap) not in position.walls
    ]


def build(position: Position, gap: Gap) -> Position:
    if has_won(position) or gap not in buildable(position):
        raise IllegalMoveError(_why_not(position, marking(gap)))
    return position._replace(walls=position.walls | {(position.face, gap)})


def markable(position: Position, variant: Variant) -> Sequence[Mark]:
    return buildable(position) if variant.builder else reinforceable(position)


def make_mark(position: Position, mark: Mark) -> Position:
    return build(position, mark) if isinstance(mark, Gap) else reinforce(position, mark)


def marking(mark: Mark) -> Action:
    """The action with which Daedalus makes this mark: a wall for a gap, or else a reinforcement."""
    return Action("wall", gap=mark) if isinstance(mark, Gap) else Action("reinforce", mark)


def follow(position: Position, turn: Turn) -> Position:
    """The position after the Minotaur's actions and Daedalus's marks, which are not counted.

    Flips may open and close the Minotaur's part (ruling 2).
    """
    return reduce(make_mark, turn.daedalus, reduce(act, turn.minotaur, position))


@lru_cache(maxsize=1000)
def winning_line(holes: frozenset[Space]) -> frozenset[Space] | None:
    """The holes that lie on a completed line, or None if no line is complete."""
    return next((line & holes for line in LINES if len(line & holes) >= HOLES_TO_WIN), None)


def has_won(position: Position) -> bool:
    return winning_line(position.holes) is not None


def possible_holes(position: Position) -> frozenset[Space]:
    """The spaces that are holes or could become holes, if Daedalus never moved again."""
    return frozenset(_holes_in_reach(position))


def _holes_in_reach(position: Position) -> Iterator[Space]:
    """Yield the holes, and then each space that could become one, the nearer ones first."""
    holes = set(position.holes)
    yield from holes
    reached = [(position.face, position.space)]
    met = set(reached)
    for face, space in reached:
        onward = [(face, way) for way in ways_from(position, space, face)]
        if space not in holes and (face, space) not in position.reinforced:
            holes.add(space)
            yield space
        if space in holes:
            onward.append((face.other, space))
        reached += [spot for spot in onward if spot not in met]
        met.update(onward)


def punchable(position: Position) -> frozenset[Space]:
    """The pillars that the Minotaur could still punch, if Daedalus never moved again."""
    return possible_holes(position) - position.holes


def open_lines(position: Position) -> list[frozenset[Space]]:
    """The lines that could still be completed, if Daedalus never moved again."""
    possible = possible_holes(position)
    return [line for line in LINES if len(line & possible) >= HOLES_TO_WIN]


def fullest_open_lines(position: Position) -> list[frozenset[Space]]:
    """The lines with the most holes, among those that could still be completed."""
    holes = {line: len(line & position.holes) for line in open_lines(position)}
    return [line for line, count in holes.items() if count == max(holes.values())]


@lru_cache
def is_trapped(position: Position) -> bool:
    """Whether no line could be completed, even if Daedalus never moved again (ruling 7)."""
    holes = set()
    for hole in _holes_in_reach(position):
        holes.add(hole)
        for line in _LINES_THROUGH[hole]:
            if len(line & holes) >= HOLES_TO_WIN:
                return False
    return True


@lru_cache
def rubble(card: Card) -> frozenset[Space]:
    """The spaces that nobody can ever reach, on either face."""
    return frozenset(SPACES) - possible_holes(opening(card))


def turn_ends(position: Position, actions: int) -> dict[Position, tuple[Action, ...]]:
    """Each position that the Minotaur can reach within `actions`, with a shortest way there."""
    ways: dict[Position, tuple[Action, ...]] = {position: ()}
    spent = {position: 0}
    waiting = [position]
    for here in waiting:
        way, so_far = ways[here], spent[here]
        if so_far == actions and here.space not in here.holes:
            continue  # He cannot even flip.
        for action in legal_actions(here):
            total = so_far + action.cost
            if total > actions:
                continue
            there = after(here, action)
            if there not in spent or total < spent[there]:
                ways[there], spent[there] = (*way, action), total
                waiting.append(there)
    return ways


def after(position: Position, action: Action) -> Position:
    """The position after an action that is known to be legal. Use `act` to check it too."""
    card, space, face, holes, reinforced, walls = position
    if action.space is None:
        return Position(card, space, face.other, holes, reinforced, walls)
    if action.verb == "punch":
        return Position(card, space, face, holes | {space}, reinforced, walls)
    return Position(card, action.space, face, holes, reinforced, walls)


def _why_not(position: Position, action: Action) -> Wording:
    """A message that says which rule an illegal action breaks."""
    return _broken_rule(position, action).filled(here=position.space, there=action.place)


def _broken_rule(position: Position, action: Action) -> Words:
    here, there, face = position.space, action.space, position.face
    if has_won(position):
        return Words("The game is over: the Minotaur has won.")
    if action.gap:
        return _why_no_wall(position, action.gap)
    if there is None:
        return Words("He can flip only on a hole, and {here} is not one.")
    if action.verb == "step":
        if there == here:
            return Words("The Minotaur is already on {here}.")
        if here.distance(there) > 1:
            return Words("A step goes up, down, left or right, and {there} is not next to {here}.")
        return _WALL_IN_THE_WAY[face]
    if action.verb == "punch" and there != here:
        return Words("He can punch only where he stands, on {here}.")
    if there in position.holes:
        return Words("{there} is already a hole.")
    if (face, there) in position.reinforced:
        is_open_behind = (face.other, there) not in position.reinforced
        if action.verb == "punch" and is_open_behind:
            return _FALLS_FROM_BEHIND[face]
        return _ALREADY_REINFORCED[face]
    return Words("The Minotaur is standing on {there}.")


def _why_no_wall(position: Position, gap: Gap) -> Words:
    if gap not in GAPS:
        return Words("A wall goes between two spaces that lie side by side.")
    if gap.second not in ways_from(position, gap.first, position.face):
        return Words("There is already a wall at {there} on this face.")
    return Words("Daedalus cannot draw a wall along a side of the Minotaur's space, {here}.")


_WALL_IN_THE_WAY = {
    Face.FRONT: Words("A wall is in the way on the front."),
    Face.BACK: Words("A wall is in the way on the back."),
}
_FALLS_FROM_BEHIND = {
    Face.FRONT: Words("{there} is reinforced on the front. It can fall only from the back."),
    Face.BACK: Words("{there} is reinforced on the back. It can fall only from the front."),
}
_ALREADY_REINFORCED = {
    Face.FRONT: Words("{there} is already reinforced on the front."),
    Face.BACK: Words("{there} is already reinforced on the back."),
}
