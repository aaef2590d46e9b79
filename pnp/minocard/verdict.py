"""What is proved of a card, as plain data."""

from dataclasses import dataclass

from pnp.minocard.card import Card
from pnp.minocard.rules import STANDARD, Action, Turn, Variant

DEFAULT_MAX_TURNS = 7


@dataclass(frozen=True)
class Verdict:
    """What is proved of a card. A null par is not a win for Daedalus."""

    card: Card
    winnable: bool
    fewest_actions: int | None
    par: int | None
    max_turns: int
    scripted: bool
    variant: Variant = STANDARD


@dataclass(frozen=True)
class Solution:
    """A verdict, with the moves that bear it out."""

    verdict: Verdict
    route: tuple[Action, ...] | None
    forced_win: tuple[Turn, ...] | None
    script: tuple[tuple[Action, ...], ...] | None


@dataclass(frozen=True)
class Prospect:
    """What is proved of a game in progress."""

    # The fewest turns of the Minotaur's, an open one included, in which he can force a win.
    wins_in: int | None
    # The rest of the turn, for whoever is to move.
    turn: tuple[Action, ...]
