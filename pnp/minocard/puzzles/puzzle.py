"""A puzzle as plain data."""

from dataclasses import dataclass

from pnp.common.words import Term
from pnp.minocard.card import Card
from pnp.minocard.puzzles.escape_rules import Quest
from pnp.minocard.rules import Action, Position

KIND_NAMES = {
    "collapse": Term("a kind of puzzle", "Collapse"),
    "escape": Term("a kind of puzzle", "Escape"),
    "attack": Term("a kind of puzzle", "Attack"),
    "defend": Term("a kind of puzzle", "Defend"),
}
KINDS = tuple(KIND_NAMES)
LEVELS = (1, 2, 3)


@dataclass(frozen=True)
class Puzzle:
    kind: str
    level: int
    position: Position
    # The actions to make it in, or for attack and defend the Minotaur's turns.
    goal: int
    # All the actions, or for attack and defend the one turn.
    answer: tuple[Action, ...]
    # For escape: its keys, meals and exit.
    quest: Quest | None = None
    # For attack and defend: the game that leads to it.
    moves: str = ""

    @property
    def card(self) -> Card:
        return self.position.card
