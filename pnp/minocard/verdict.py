"""The solver's results, as plain data."""

from dataclasses import dataclass

from pnp.minocard.card import Card
from pnp.minocard.rules import STANDARD, Action, Turn, Variant

DEFAULT_MAX_TURNS = 7


@dataclass(frozen=True)
class Verdict:
    """What the solver proved about a card.

    A par of None means no forced win within `max_turns`. It is not a win for Daedalus.
    """

    card: Card
    winnable: bool
    fewest_actions: int | None
    par: int | None
    max_turns: int
    scripted: bool
    variant: Variant = STANDARD


@dataclass(frozen=True)
class Solution:
    """A verdict, with the moves that show it: the shortest route, a forced win and a script."""

    verdict: Verdict
    route: tuple[Action, ...] | None
    forced_win: tuple[Turn, ...] | None
    script: tuple[tuple[Action, ...], ...] | None


@dataclass(frozen=True)
class Prospect:
    """A recommended turn for a game in progress, and how soon the Minotaur can force a win."""

    # The fewest turns of the Minotaur's, an open one included, in which he can force a win.
    wins_in: int | None
    # The actions that finish the turn, for whoever is to move.
    turn: tuple[Action, ...]
