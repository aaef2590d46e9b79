"""The game-tree search: can the Minotaur force a win in so many turns? See docs/solver.md.

Every answer is a *proof*, which serves again for other marks:

- A win is its *zone*, all that the winning strategy may need. It holds wherever none of that is
  marked.
- A failure is `~cause`, a negative number. The cause is the marks that it rests on, and it holds
  wherever all of them are made.
"""

from collections import defaultdict
from operator import itemgetter

from pnp.minocard.masks import ALL_SPACES, bits
from pnp.minocard.rules import Variant
from pnp.minocard.solver.bitboard import (
    BOTH_FACES,
    FACE_BITS,
    LAYERS,
    Board,
    actions_needed,
    has_line,
    place_of,
)

# The proofs that no mark can change: an empty zone, and an empty cause.
ALREADY_WON, HOPELESS = 0, ~0
# A number of actions for Daedalus which means that he makes every mark that he may.
MARKS_EVERYTHING = 100

# How many moves and proofs, of about 100 bytes each, the search keeps before it forgets them all.
MEMORY_LIMIT = 2_000_000

# One turn of the Minotaur's: its rank, its needs, the holes then, and his last pillar.
Move = tuple[int, int, int, int]
# What is known of one (holes, place, turns left): its moves, its zones and its causes.
Knowledge = tuple[list[Move], list[int], list[int]]


class Search:
    def __init__(self, board: Board, variant: Variant) -> None:
        self.board = board
        self.variant = variant
        self._table: dict[tuple[int, int, int], Knowledge] = {}
        self._remembered = 0
        self._refutations: dict[int, int] = defaultdict(int)

    def attack(self, holes: int, at: int, marks: int, turns: int) -> int:
        """Search with the Minotaur to move. The proof is negative unless he wins within `turns`."""
        if not turns:
            return ALREADY_WON if has_line(holes) else HOPELESS
        key = holes, place_of(holes, at), turns
        moves, zones, causes = self._table.get(key) or self._new_entry(*key)
        for zone in zones:
            if not zone & marks:
                return zone
        for cause in causes:
            if cause & marks == cause:
                return ~cause
        proof = self._try_moves(moves, marks, turns)[0]
        if proof >= 0:
            zones.append(proof)
        else:
            causes.append(~proof)
        self._remembered += 1
        return proof

    def winning_move(
        self, holes: int, at: int, marks: int, turns: int, actions: int
    ) -> Move | None:
        """A first move of at most `actions` actions that wins within `turns`, or None."""
        moves = self._moves(holes, place_of(holes, at), turns, actions)
        return self._try_moves(moves, marks, turns)[1]

    def defend(self, holes: int, at: int, marks: int, turns: int, actions: int) -> tuple[int, int]:
        """Search with Daedalus to move. It gives the proof, and any reply that stops the win."""
        markable = self.board.markable(holes, at)
        if actions == MARKS_EVERYTHING:
            return self._refute(holes, at, marks, turns, markable, 0, 0)
        return self._refute(holes, at, marks, turns, 0, markable, actions)

    def _refute(
        self, holes: int, at: int, marks: int, turns: int, reply: int, markable: int, left: int
    ) -> tuple[int, int]:
        """Look for a reply that stops the win: `reply` with up to `left` more marks.

        It gives the proof and that reply. Only marks in the win's zone can matter.
        """
        zone = self.attack(holes, at, marks | reply, turns)
        if zone < 0:
            # The reply is his own doing, so the failure does not rest on it.
            cause = ~zone & ~reply
            return ~cause, reply
        if left:
            for mark in sorted(bits(zone & markable), key=self._refutations.__getitem__)[::-1]:
                markable ^= mark  # Every reply that holds this mark is tried right here.
                proof, best = self._refute(
                    holes, at, marks, turns, reply | mark, markable, left - 1
                )
                if proof < 0:
                    self._refutations[mark] += 1
                    return proof, best
                zone |= proof
        return zone, 0

    def _try_moves(self, moves: list[Move], marks: int, turns: int) -> tuple[int, Move | None]:
        cause = 0
        obstacles = []
        failed: dict[int, list[int]] = defaultdict(list)
        replies = self.variant.daedalus_actions
        for move in moves:
            _, needs, holes, at = move
            if needs & marks:
                obstacles.append(needs & marks)
                continue
            if turns == 1:
                return needs, move
            # More holes never hurt, so a move fails if one with more of them failed here.
            for more in failed[at]:
                if holes & more == holes:
                    break
            else:
                proof = self._known_failure(holes, at, marks, turns - 1)
                proof = proof or self.defend(holes, at, marks, turns - 1, replies)[0]
                if proof >= 0:
                    return proof | needs, move
                cause |= ~proof
                failed[at].append(holes)
        for obstacle in obstacles:  # One mark for each blocked move is cause enough.
            if not obstacle & cause:
                cause |= obstacle & -obstacle
        return ~cause, None

    def _known_failure(self, holes: int, at: int, marks: int, turns: int) -> int | None:
        """A stored proof that the Minotaur fails even if Daedalus passes, as most moves do."""
        if known := self._table.get((holes, place_of(holes, at), turns)):
            for cause in known[2]:
                if cause & marks == cause:
                    return ~cause
        return None

    def _new_entry(self, holes: int, place: int, turns: int) -> Knowledge:
        if self._remembered + self.board.remembered() > MEMORY_LIMIT:
            self._table.clear()
            self.board.forget()
            self._remembered = 0
        moves = self._moves(holes, place, turns, self.variant.minotaur_actions)
        entry: Knowledge = moves, [], []
        self._table[holes, place, turns] = entry
        self._remembered += 3 + len(moves)
        return entry

    def _moves(self, holes: int, place: int, turns: int, actions: int) -> list[Move]:
        """The Minotaur's possible turns that leave a win within reach, the most promising first."""
        board = self.board
        actions_left = self.variant.minotaur_actions * (turns - 1)
        board.look_ahead(actions_left)
        moves = []
        for needs, ends in board.turns(place, holes, actions).items():
            after = (holes | needs | needs >> FACE_BITS) & ALL_SPACES
            if not actions_left:
                if has_line(after):  # Where the last turn ends does not matter.
                    moves.append((-(after ^ holes).bit_count(), needs, after, ends & -ends))
                continue
            distances = board.distances(after)
            if actions_left < LAYERS:
                ends &= (distances >> FACE_BITS * actions_left & ALL_SPACES) * BOTH_FACES
            punches = (after ^ holes).bit_count()
            while ends:
                at = ends & -ends
                moves.append((4 * actions_needed(distances, at) - punches, needs, after, at))
                ends ^= at
        moves.sort(key=itemgetter(0))
        return moves
