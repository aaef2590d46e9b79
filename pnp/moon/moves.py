"""A player's move, as a value and as the text that pnp writes."""

from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    PASS = "pass"
    PLAY = "play"
    WALK = "walk"


class Move(NamedTuple):
    phase: Phase
    # The cards that are passed, the card that is played, or the places that are stepped on.
    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([self.phase, *self.cards]) if self.cards else "stay"


STAY = Move(Phase.WALK, ())
