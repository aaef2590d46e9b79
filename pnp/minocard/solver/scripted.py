"""Whether one memorized list of actions, of any length, wins a card whatever Daedalus does.

That is a win against a Daedalus who marks all that he may. docs/solver.md has the argument.
"""

from collections.abc import Iterator

from pnp.minocard.card import Card
from pnp.minocard.masks import bits
from pnp.minocard.rules import Variant
from pnp.minocard.solver.bitboard import Board, flatten, has_line, place_of

# The holes, the pillar at which the Minotaur stands, and the marks.
State = tuple[int, int, int]


def is_scripted(card: Card, board: Board, variant: Variant) -> bool:
    if not variant.daedalus_actions:
        return not board.is_trapped(0, card.start.bit, 0)
    return _Scripts(board, variant.minotaur_actions).wins((0, card.start.bit, 0))


class _Scripts:
    def __init__(self, board: Board, actions: int) -> None:
        self._board = board
        self._actions = actions
        self._known: dict[State, bool] = {}

    def wins(self, state: State) -> bool:
        if state not in self._known:
            self._known[state] = self._search(*state)
        return self._known[state]

    def _search(self, holes: int, stops: int, marks: int) -> bool:
        """Whether a script wins from any of the pillars in `stops`.

        A turn that brings no new mark can be walked back, so he first takes all of those.
        """
        if self._board.is_trapped(holes, stops, marks):
            return False
        while not has_line(holes):
            before, states = (holes, stops), list(self._after_a_turn(holes, stops, marks))
            for more, at, marks_then in states:
                if marks_then == marks:
                    holes, stops = holes | more, stops | at
            if (holes, stops) == before:
                return any(self.wins(state) for state in states if state[2] != marks)
        return True

    def _after_a_turn(self, holes: int, stops: int, marks: int) -> Iterator[State]:
        board = self._board
        for stop in bits(stops):
            for needs, ends in board.turns(place_of(holes, stop), holes, self._actions).items():
                if not needs & marks:
                    more = holes | flatten(needs)
                    yield from ((more, at, marks | board.markable(more, at)) for at in bits(ends))
