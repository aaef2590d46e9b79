"""The solver's questions and answers, in the terms of the plain rules."""

from functools import cached_property
from itertools import chain, count

from pnp.common.words import counted
from pnp.common.work import Progress, quiet
from pnp.minocard import rules
from pnp.minocard.card import Card
from pnp.minocard.rules import STANDARD, Action, Position, Variant
from pnp.minocard.solver.bitboard import Board
from pnp.minocard.solver.playout import play_out, winning_actions, wins
from pnp.minocard.solver.scripted import is_scripted
from pnp.minocard.solver.search import FILLS_EVERYTHING, Search
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Solution, Verdict


class Solver:
    """Answers questions about one card, and keeps what it learns from one for the next."""

    def __init__(self, card: Card, variant: Variant = STANDARD, progress: Progress = quiet) -> None:
        self.card = card
        self.variant = variant
        self._progress = progress
        self._opening = rules.opening(card)
        self._board = Board(card)
        self._duel = Search(self._board, variant.minotaur_actions, variant.daedalus_actions)
        # With one action a turn and no Daedalus, turns count actions.
        self._unopposed = Search(self._board, 1, 0)

    @cached_property
    def winnable(self) -> bool:
        return not rules.is_trapped(self._opening)

    @cached_property
    def scripted(self) -> bool:
        return is_scripted(self.card, self._board, self.variant)

    def wins_unopposed(self, actions: int) -> bool:
        return wins(self._unopposed, self._opening, actions)

    @cached_property
    def fewest_actions(self) -> int | None:
        return next(filter(self.wins_unopposed, count(1))) if self.winnable else None

    def par(self, max_turns: int, position: Position | None = None) -> int | None:
        """The fewest turns in which the Minotaur, who is to move, can force a win."""
        position = position or self._opening
        if not rules.is_trapped(position):
            for turns in range(max_turns + 1):
                self._progress(f"Looking for a forced win in {counted(turns, 'turn')}")
                if wins(self._duel, position, turns):
                    return turns
        return None

    def winning_turn(self, position: Position, max_turns: int) -> tuple[Action, ...] | None:
        """A turn that begins the quickest forced win, if there is one."""
        turns = self.par(max_turns, position)
        return winning_actions(self._duel, position, turns) if turns else None

    def verdict(self, max_turns: int = DEFAULT_MAX_TURNS) -> Verdict:
        par = self.par(max_turns)
        return Verdict(
            self.card,
            self.winnable,
            self.fewest_actions,
            par,
            max_turns,
            self.scripted,
            self.variant,
        )

    def solution(self, max_turns: int = DEFAULT_MAX_TURNS) -> Solution:
        verdict = self.verdict(max_turns)
        route = forced_win = script = None
        if verdict.fewest_actions:
            steps = play_out(self._unopposed, self._opening, verdict.fewest_actions)
            route = tuple(chain.from_iterable(turn.minotaur for turn in steps))
        if verdict.par:
            forced_win = play_out(self._duel, self._opening, verdict.par)
        if verdict.scripted:
            script = self._shortest_script()
        return Solution(verdict, route, forced_win, script)

    def _shortest_script(self) -> tuple[tuple[Action, ...], ...]:
        """A script is a win against a Daedalus who fills every pillar that he may."""
        self._progress("Looking for the shortest script")
        marks = FILLS_EVERYTHING if self.variant.daedalus_actions else 0
        search = Search(self._board, self.variant.minotaur_actions, marks)
        turns = next(n for n in count(1) if wins(search, self._opening, n))
        return tuple(turn.minotaur for turn in play_out(search, self._opening, turns))
