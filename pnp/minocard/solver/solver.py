"""The solver as other packages use it: it takes and gives the referee's positions and moves."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, combinations, count

from pnp.common.words import Plural, Words
from pnp.common.work import Progress, quiet
from pnp.minocard import rules
from pnp.minocard.card import Card, Space
from pnp.minocard.game import Game
from pnp.minocard.rules import STANDARD, Action, Position, Turn, Variant
from pnp.minocard.solver.bitboard import Board, masks_of, pillar
from pnp.minocard.solver.line_costs import line_costs
from pnp.minocard.solver.playout import play_out, saving_reply, winning_actions, wins
from pnp.minocard.solver.scripted import is_scripted
from pnp.minocard.solver.search import MARKS_EVERYTHING, Search
from pnp.minocard.solver.traps import find_trap
from pnp.minocard.solver.wallboard import WallBoard
from pnp.minocard.verdict import DEFAULT_MAX_TURNS, Prospect, Solution, Verdict

_LOOKING = Plural(
    "Looking for a forced win in {count} turn", "Looking for a forced win in {count} turns"
)


class Solver:
    """Answers questions about one card, and keeps what it learns from one for the next."""

    def __init__(self, card: Card, variant: Variant = STANDARD, progress: Progress = quiet) -> None:
        self.card = card
        self.variant = variant
        self._progress = progress
        self._opening = rules.opening(card)
        self._board = WallBoard(card) if variant.builder else Board(card)
        self._duel = Search(self._board, variant)
        # With one action a turn and no Daedalus, turns count actions.
        self._unopposed = Search(self._board, Variant(1, 0, variant.builder))

    @cached_property
    def winnable(self) -> bool:
        return not rules.is_trapped(self._opening)

    @cached_property
    def scripted(self) -> bool:
        return is_scripted(self.card, self._board, self.variant)

    def wins_unopposed(self, actions: int, position: Position | None = None) -> bool:
        return wins(self._unopposed, position or self._opening, actions)

    def wins_within(self, turns: int, position: Position) -> bool:
        """Whether the Minotaur, who is to move, can force a win within so many turns."""
        return wins(self._duel, position, turns)

    def can_defend(self, turns: int, position: Position) -> bool:
        """Whether Daedalus, who is to move, can leave no forced win within so many turns."""
        return saving_reply(self._duel, position, turns, self.variant.daedalus_actions) is not None

    def saving_pairs(self, turns: int, position: Position) -> Iterator[tuple[Space, Space]]:
        """Yield the pairs of pillars whose reinforcement stops a forced win within `turns`."""
        holes, at, marks = masks_of(position)
        bit = {space: pillar(position.face, space) for space in rules.reinforceable(position)}
        for one, other in combinations(bit, 2):
            if self._duel.attack(holes, at, marks | bit[one] | bit[other], turns) < 0:
                yield one, other

    def forced_win(self, turns: int, position: Position) -> tuple[Turn, ...]:
        """The moves of a forced win, from a position whose par is exactly so many turns."""
        return play_out(self._duel, position, turns)

    @cached_property
    def fewest_actions(self) -> int | None:
        return next(filter(self.wins_unopposed, count(1))) if self.winnable else None

    def par(self, max_turns: int, position: Position | None = None) -> int | None:
        """The fewest turns in which the Minotaur, to move, forces a win.

        It is None if there is no forced win within `max_turns`.
        """
        position = position or self._opening
        if not rules.is_trapped(position):
            for turns in chain([0], self._deepening(max_turns)):
                if wins(self._duel, position, turns):
                    return turns
        return None

    def attack(self, game: Game, max_turns: int) -> Prospect:
        """The Minotaur's turn that starts his quickest forced win, if one is within `max_turns`."""
        for turns in self._deepening(max_turns):
            actions = winning_actions(self._duel, game.position, turns, game.actions_left)
            if actions is not None:
                return Prospect(turns, actions)
        return Prospect(None, ())

    def defense(self, game: Game, max_turns: int, first_try: tuple[Action, ...]) -> Prospect:
        """Daedalus's reply that holds out longest: `first_try`, unless another does better."""
        reply = first_try
        for turns in self._deepening(max_turns):
            if wins(self._duel, game.play(reply).position, turns):
                saving = saving_reply(self._duel, game.position, turns, game.actions_left)
                if saving is None:
                    return Prospect(turns, reply)
                reply = tuple(map(rules.marking, saving))
        return Prospect(None, reply)

    def trap(self, game: Game) -> tuple[Action, ...]:
        """One or two marks with which Daedalus traps the Minotaur now. Empty if there are none."""
        marks = find_trap(self._board, game.position, self.variant, min(game.actions_left, 2))
        return tuple(map(rules.marking, marks))

    def line_costs(self, position: Position) -> list[int]:
        """A quick estimate of the actions that each open line would take, unopposed."""
        return line_costs(self._board, position)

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
        forced_win = play_out(self._duel, self._opening, verdict.par) if verdict.par else None
        script = self._shortest_script() if verdict.scripted else None
        return Solution(verdict, self._route(verdict), forced_win, script)

    def answer(self, verdict: Verdict) -> Solution:
        """The moves for a verdict's answer page: its forced win, or else its shortest route."""
        if verdict.par:
            return Solution(verdict, None, play_out(self._duel, self._opening, verdict.par), None)
        return Solution(verdict, self._route(verdict), None, None)

    def _route(self, verdict: Verdict) -> tuple[Action, ...] | None:
        if not verdict.fewest_actions:
            return None
        steps = play_out(self._unopposed, self._opening, verdict.fewest_actions)
        return tuple(chain.from_iterable(turn.minotaur for turn in steps))

    def _deepening(self, max_turns: int) -> Iterator[int]:
        for turns in range(1, max_turns + 1):
            self._progress(_LOOKING.filled(count=turns))
            yield turns

    def _shortest_script(self) -> tuple[tuple[Action, ...], ...]:
        """The shortest list of turns that wins whatever Daedalus does.

        It is found as a win against a Daedalus who makes every mark that he may.
        """
        self._progress(Words("Looking for the shortest memorized plan"))
        marks = MARKS_EVERYTHING if self.variant.daedalus_actions else 0
        search = Search(self._board, replace(self.variant, daedalus_actions=marks))
        turns = next(n for n in count(1) if wins(search, self._opening, n))
        return tuple(turn.minotaur for turn in play_out(search, self._opening, turns))
