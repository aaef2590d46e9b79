"""The rules, written to be checked against the rulebook. Rulings carry the book's numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, NamedTuple

from pnp.common.words import counted
from pnp.minocard.card import COLUMNS, ROWS, SPACE_NAMED, SPACES, Card, Face, Space

HOLES_TO_WIN = 5
LINES = (
    *(frozenset(Space(row, column) for column in range(COLUMNS)) for row in range(ROWS)),
    *(frozenset(Space(row, column) for row in range(ROWS)) for column in range(COLUMNS)),
    *(frozenset(Space(top + i, i) for i in range(COLUMNS)) for top in range(3)),
    *(frozenset(Space(top + i, COLUMNS - 1 - i) for i in range(COLUMNS)) for top in range(3)),
)


class IllegalMoveError(ValueError):
    """A move that the rules do not allow."""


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


class Action(NamedTuple):
    verb: Literal["step", "punch", "flip"]
    space: Space | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.space}" if self.space else self.verb


FLIP = Action("flip")


class Turn(NamedTuple):
    """What the Minotaur does, and the pillars that Daedalus reinforces in reply."""

    minotaur: tuple[Action, ...]
    daedalus: tuple[Space, ...] = ()


@dataclass(frozen=True)
class Position:
    """The card in mid-game. The Minotaur stands on `space`, and `face` is up."""

    card: Card
    space: Space
    face: Face = Face.FRONT
    holes: frozenset[Space] = frozenset()
    reinforced: frozenset[tuple[Face, Space]] = frozenset()


def opening(card: Card) -> Position:
    return Position(card, card.start)


def read_actions(text: str) -> tuple[Action, ...]:
    """'step D4, punch D4, flip' as actions."""
    verbs: tuple[Literal["step", "punch"], ...] = ("step", "punch")
    known = {f"{verb} {name}": Action(verb, s) for verb in verbs for name, s in SPACE_NAMED.items()}
    return tuple((known | {"flip": FLIP})[words] for words in text.split(", "))


def cost(actions: Iterable[Action]) -> int:
    """A flip is free."""
    return sum(action != FLIP for action in actions)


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
        raise IllegalMoveError(f"cannot {action} from {position.space} on the {position.face}")
    if action.space is None:
        return replace(position, face=position.face.other)
    if action.verb == "punch":
        return replace(position, holes=position.holes | {action.space})
    return replace(position, space=action.space)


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
        raise IllegalMoveError(f"cannot reinforce {space} on the {position.face}")
    return replace(position, reinforced=position.reinforced | {(position.face, space)})


def follow(position: Position, turn: Turn) -> Position:
    """Both players' moves, however many. Ruling 2: flips may open and close the Minotaur's."""
    return reduce(reinforce, turn.daedalus, reduce(act, turn.minotaur, position))


def play(position: Position, turn: Turn, variant: Variant = STANDARD) -> Position:
    """Ruling 3: either player may use fewer actions than the turn allows."""
    if cost(turn.minotaur) > variant.minotaur_actions:
        raise IllegalMoveError(f"the Minotaur has only {variant.minotaur_actions} actions")
    if len(turn.daedalus) > variant.daedalus_actions:
        raise IllegalMoveError(f"Daedalus has only {variant.daedalus_actions} actions")
    return follow(position, turn)


def winning_line(holes: frozenset[Space]) -> frozenset[Space] | None:
    """The holes that make five on a line, if there are such."""
    return next((line & holes for line in LINES if len(line & holes) >= HOLES_TO_WIN), None)


def has_won(position: Position) -> bool:
    return winning_line(position.holes) is not None


def possible_holes(position: Position) -> frozenset[Space]:
    """Every hole that there could be, if Daedalus never moved again."""
    holes = set(position.holes)
    reached = [(position.face, position.space)]
    for face, space in reached:
        onward = [(face, way) for way in position.card.ways_from(space, face)]
        if space in holes or (face, space) not in position.reinforced:
            holes.add(space)
            onward.append((face.other, space))
        reached += [place for place in onward if place not in reached]
    return frozenset(holes)


def is_trapped(position: Position) -> bool:
    """Ruling 7: no line could be completed, even if Daedalus never moved again."""
    return winning_line(possible_holes(position)) is None
