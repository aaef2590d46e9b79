"""The bit-mask board for Daedalus the builder, where a wall can forbid a turn that crosses it."""

from collections import defaultdict

from pnp.minocard.card import GAPS, SPACES, Card, Face, gap_between
from pnp.minocard.masks import ALL_SPACES, bits
from pnp.minocard.solver.bitboard import BOTH_FACES, Board, flatten, mark_bit, pillar, place_of

_BUILDABLE = {
    pillar(face, space): sum(mark_bit(face, gap) for gap in GAPS if space not in gap)
    for face in Face
    for space in SPACES
}


class WallBoard(Board):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        # From each pillar: the gaps to cross, and the pillars beyond them.
        self._steps = {
            pillar(face, space): [
                (mark_bit(face, gap_between(space, way)), pillar(face, way))
                for way in card.ways_from(space, face)
            ]
            for face in Face
            for space in SPACES
        }

    def markable(self, holes: int, at: int) -> int:
        return _BUILDABLE[at]

    def _list_turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """List the turns from `place`, by trying each first action and then the rest.

        No face is safe from a punch, so all punches count as the front's.
        """
        turns = defaultdict(int, {0: place})
        firsts = [
            (gap, place_of(holes, there), holes)
            for at in bits(place)
            for gap, there in self._steps[at]
        ]
        if hole := flatten(place) & ~holes:
            firsts.append((hole, hole * BOTH_FACES, holes | hole))
        for needs, there, holes_then in firsts:
            for later, ends in self.turns(there, holes_then, actions - 1).items():
                turns[needs | later] |= ends
        return _without_detours(turns)


def _without_detours(turns: dict[int, int]) -> dict[int, int]:
    """These turns, less any that does what another does but crosses all its gaps and more."""
    kept: dict[int, int] = {}
    by_punches: dict[int, list[int]] = defaultdict(list)
    for needs in sorted(turns, key=int.bit_count):
        ends, rivals = turns[needs], by_punches[needs & ALL_SPACES]
        for rival in rivals:
            if rival & needs == rival:
                ends &= ~kept[rival]
        if ends:
            kept[needs] = ends
            rivals.append(needs)
    return kept
