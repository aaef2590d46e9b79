"""A player's move, as a value and as the text that pnp writes."""

from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    PASS = "pass"
    PLAY = "play"
    WALK = "walk"


class MoonMove(NamedTuple):
    phase: Phase
    # Those passed, the one played, or the places stepped on.
    cards: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([self.phase, *self.cards]) if self.cards else "stay"


STAY = MoonMove(Phase.WALK, ())
