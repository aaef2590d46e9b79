"""The rules of an escape. They are ours: the designers only name keys, food and an exit."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.minocard import rules
from pnp.minocard.card import Space, Spot
from pnp.minocard.rules import Action, Position

# The actions that he has the strength for, at the start and after each meal.
STRENGTH = 6


class Quest(NamedTuple):
    """Where an Escape puzzle's keys, meals and exit lie. Each is on one face of a space."""

    keys: frozenset[Spot]
    meals: frozenset[Spot]
    exit: Spot

    def holds_something(self, space: Space) -> bool:
        return any(space == taken for _, taken in (*self.keys, *self.meals, self.exit))


class Escape(NamedTuple):
    """An escape under way, with the keys and meals that are still lying about."""

    quest: Quest
    position: Position
    keys: frozenset[Spot]
    meals: frozenset[Spot]
    strength: int = STRENGTH


def begin(quest: Quest, position: Position) -> Escape:
    return Escape(quest, position, quest.keys, quest.meals)


def is_out(escape: Escape) -> bool:
    """Whether the Minotaur stands on the exit with every key. Until then, the exit is floor."""
    return not escape.keys and (escape.position.face, escape.position.space) == escape.quest.exit


def movements(quest: Quest, position: Position) -> Iterator[Action]:
    """Yield the game's usual actions, less a punch of a space with an item on either face."""
    for action in rules.movements(position):
        if not (action.verb == "punch" and quest.holds_something(position.space)):
            yield action


def moves(escape: Escape) -> Iterator[tuple[Action, Escape]]:
    """Yield each legal action with the state after it. Lines of holes mean nothing here."""
    if escape.strength and not is_out(escape):
        for action in movements(escape.quest, escape.position):
            yield action, _after(escape, action)


def _after(escape: Escape, action: Action) -> Escape:
    """The state after an action. A step takes any key, or eats any meal, on its space.

    A meal is eaten once, and restores full strength: what was left is lost.
    """
    quest, position, keys, meals, strength = escape
    position = rules.after(position, action)
    if action.verb != "step":
        return Escape(quest, position, keys, meals, strength - action.cost)
    spot = position.face, position.space
    strength = STRENGTH if spot in meals else strength - 1
    return Escape(quest, position, keys - {spot}, meals - {spot}, strength)
