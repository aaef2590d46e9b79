"""The rules, written to be checked against the rulebook. Rulings carry the book's numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Literal, NamedTuple

from pnp.common.errors import PnpError
from pnp.common.words import counted
from pnp.minocard.card import COLUMNS, ROWS, SPACES, Card, Face, Space

HOLES_TO_WIN = 5
LINES = (
    *(frozenset(Space(row, column) for column in range(COLUMNS)) for row in range(ROWS)),
    *(frozenset(Space(row, column) for row in range(ROWS)) for column in range(COLUMNS)),
    *(frozenset(Space(top + i, i) for i in range(COLUMNS)) for top in range(3)),
    *(frozenset(Space(top + i, COLUMNS - 1 - i) for i in range(COLUMNS)) for top in range(3)),
)


class IllegalMoveError(PnpError):
    """A move that the rules do not allow. Its message names the rule."""


@dataclass(frozen=True)
class Variant:
    """How many actions each player has in a turn."""

    minotaur_actions: int = 3
    daedalus_actions: int = 2

    def __str__(self) -> str:
        kind = "Standard rules" if self == STANDARD else "Variant"
        minotaur = counted(self.minotaur_actions, "action")
        return f"{kind}: the Minotaur has {minotaur} a turn, Daedalus {self.daedalus_actions}"


STANDARD = Variant()


Verb = Literal["step", "punch", "flip", "reinforce", "concede"]


class Action(NamedTuple):
    verb: Verb
    space: Space | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.space}" if self.space else self.verb


FLIP = Action("flip")
CONCEDE = Action("concede")


class Turn(NamedTuple):
    """What the Minotaur does, and the pillars that Daedalus reinforces in reply."""

    minotaur: tuple[Action, ...]
    daedalus: tuple[Space, ...] = ()


class Position(NamedTuple):
    """The card in mid-game. The Minotaur stands on `space`, and `face` is up."""

    card: Card
    space: Space
    face: Face = Face.FRONT
    holes: frozenset[Space] = frozenset()
    reinforced: frozenset[tuple[Face, Space]] = frozenset()


def opening(card: Card) -> Position:
    return Position(card, card.start)


def cost(actions: Iterable[Action]) -> int:
    """A flip is free, and so is giving up."""
    return sum(action.space is not None for action in actions)


def can_punch(position: Position) -> bool:
    """Only a mark on the face that he walks on can save a pillar."""
    space = position.space
    return space not in position.holes and (position.face, space) not in position.reinforced


def legal_actions(position: Position) -> Iterator[Action]:
    if has_won(position):  # Ruling 6: the fifth hole ends the game at once.
        return
    if can_punch(position):
        yield Action("punch", position.space)
    for space in position.card.ways_from(position.space, position.face):  # Ruling 4.
        yield Action("step", space)
    if position.space in position.holes:  # Ruling 5: a hole is a hole on both faces.
        yield FLIP


def act(position: Position, action: Action) -> Position:
    if action not in legal_actions(position):
        raise IllegalMoveError(_why_not(position, action))
    return _after(position, action)


def reinforceable(position: Position) -> list[Space]:
    """Any open pillar on the face that is up, but a hole (ruling 4) or the Minotaur's own."""
    return [
        space
        for space in SPACES
        if space != position.space
        and space not in position.holes
        and (position.face, space) not in position.reinforced
    ]


def reinforce(position: Position, space: Space) -> Position:
    """Ruling 1: Daedalus marks only the face that is up."""
    if has_won(position) or space not in reinforceable(position):
        raise IllegalMoveError(_why_not(position, Action("reinforce", space)))
    return position._replace(reinforced=position.reinforced | {(position.face, space)})


def follow(position: Position, turn: Turn) -> Position:
    """Both players' moves, however many. Ruling 2: flips may open and close the Minotaur's."""
    return reduce(reinforce, turn.daedalus, reduce(act, turn.minotaur, position))


@lru_cache(maxsize=1000)
def winning_line(holes: frozenset[Space]) -> frozenset[Space] | None:
    """The holes that make five on a line, if there are such."""
    return next((line & holes for line in LINES if len(line & holes) >= HOLES_TO_WIN), None)


def has_won(position: Position) -> bool:
    return winning_line(position.holes) is not None


def possible_holes(position: Position) -> frozenset[Space]:
    """Every hole that there could be, if Daedalus never moved again."""
    holes = set(position.holes)
    reached = [(position.face, position.space)]
    met = set(reached)
    for face, space in reached:
        onward = [(face, way) for way in position.card.ways_from(space, face)]
        if space in holes or (face, space) not in position.reinforced:
            holes.add(space)
            onward.append((face.other, space))
        reached += [place for place in onward if place not in met]
        met.update(onward)
    return frozenset(holes)


def punchable(position: Position) -> frozenset[Space]:
    return possible_holes(position) - position.holes


def open_lines(position: Position) -> list[frozenset[Space]]:
    """The lines that could still be completed, if Daedalus never moved again."""
    possible = possible_holes(position)
    return [line for line in LINES if len(line & possible) >= HOLES_TO_WIN]


def is_trapped(position: Position) -> bool:
    """Ruling 7."""
    return not open_lines(position)


@lru_cache
def rubble(card: Card) -> frozenset[Space]:
    """The spaces that nobody can ever reach, on either face."""
    return frozenset(SPACES) - possible_holes(opening(card))


def turn_ends(position: Position, actions: int) -> dict[Position, tuple[Action, ...]]:
    """Wherever the Minotaur can end a turn of so many actions, with a shortest way there."""
    ways: dict[Position, tuple[Action, ...]] = {position: ()}
    spent = {position: 0}
    waiting = [position]
    for here in waiting:
        way, so_far = ways[here], spent[here]
        for action in legal_actions(here):
            total = so_far + (action != FLIP)
            if total <= actions and total < spent.get(there := _after(here, action), total + 1):
                ways[there], spent[there] = (*way, action), total
                waiting.append(there)
    return ways


def _after(position: Position, action: Action) -> Position:
    card, space, face, holes, reinforced = position
    if action.space is None:
        return Position(card, space, face.other, holes, reinforced)
    if action.verb == "punch":
        return Position(card, space, face, holes | {space}, reinforced)
    return Position(card, action.space, face, holes, reinforced)


def _why_not(position: Position, action: Action) -> str:
    """The rule that an illegal action breaks."""
    here, there, face = position.space, action.space, position.face
    if has_won(position):
        return "the game is over: the Minotaur has won."
    if there is None:
        return f"he can flip only on a hole, and {here} is not one."
    if action.verb == "step":
        if there == here:
            return f"the Minotaur is already on {here}."
        if here.distance(there) > 1:
            return f"a step goes up, down, left or right, and {there} is not next to {here}."
        return f"a wall is in the way on the {face}."
    if action.verb == "punch" and there != here:
        return f"he can punch only where he stands, on {here}."
    if there in position.holes:
        return f"{there} is already a hole."
    if (face, there) in position.reinforced:
        if action.verb == "punch" and (face.other, there) not in position.reinforced:
            return f"{there} is reinforced on the {face}. It can fall only from the {face.other}."
        return f"{there} is already reinforced on the {face}."
    return f"the Minotaur is standing on {there}."
