"""A puzzle as plain data."""

from dataclasses import dataclass, field

from pnp.common.words import Term, Wording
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
    # How many actions are allowed. In Attack and Defend, it counts the Minotaur's turns.
    goal: int
    # The actions that solve it. In Attack and Defend, they are one turn.
    answer: tuple[Action, ...]
    # Only an Escape has keys, meals and an exit.
    quest: Quest | None = None
    # In Attack and Defend, the moves of the game that leads to this position.
    moves: str = ""
    # The paragraphs that say why the answer works. They take a search, so they are found with it.
    reasons: tuple[Wording, ...] = field(default=(), compare=False, repr=False)

    @property
    def card(self) -> Card:
        return self.position.card
