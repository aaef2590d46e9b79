"""The rules of an escape. They are ours: the designers only name keys, food and an exit."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.minocard.card import Face, Space
from pnp.minocard.rules import FLIP, Action, Position, can_punch

# The actions that he has the strength for, at the start and after each meal.
STRENGTH = 6

Place = tuple[Face, Space]


class Quest(NamedTuple):
    """Each key, each meal and the exit lies on one face of a space."""

    keys: frozenset[Place]
    meals: frozenset[Place]
    exit: Place

    def holds_something(self, space: Space) -> bool:
        return any(space == taken for _, taken in (*self.keys, *self.meals, self.exit))


class Escape(NamedTuple):
    """An escape under way, with the keys and meals that are still lying about."""

    quest: Quest
    position: Position
    keys: frozenset[Place]
    meals: frozenset[Place]
    strength: int = STRENGTH


def begin(quest: Quest, position: Position) -> Escape:
    return Escape(quest, position, quest.keys, quest.meals)


def is_out(escape: Escape) -> bool:
    """The exit ends the puzzle if he has every key. Before that, it is floor."""
    return not escape.keys and (escape.position.face, escape.position.space) == escape.quest.exit


def moves(escape: Escape) -> Iterator[tuple[Action, Escape]]:
    """Steps, punches and flips are as in the game. Lines of holes mean nothing here."""
    position = escape.position
    if not escape.strength or is_out(escape):
        return
    if position.space in position.holes:
        yield FLIP, escape._replace(position=position._replace(face=position.face.other))
    # A space that holds something cannot be punched, from either face.
    if can_punch(position) and not escape.quest.holds_something(position.space):
        punched = position._replace(holes=position.holes | {position.space})
        yield (
            Action("punch", position.space),
            escape._replace(position=punched, strength=escape.strength - 1),
        )
    for space in position.card.ways_from(position.space, position.face):
        yield Action("step", space), _step(escape, space)


def _step(escape: Escape, space: Space) -> Escape:
    """A step onto a key takes it. A step onto a meal eats it, once. Old strength is lost."""
    place = escape.position.face, space
    return escape._replace(
        position=escape.position._replace(space=space),
        keys=escape.keys - {place},
        meals=escape.meals - {place},
        strength=STRENGTH if place in escape.meals else escape.strength - 1,
    )
