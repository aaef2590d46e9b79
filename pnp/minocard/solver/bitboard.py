"""A card as bit masks: where one turn can lead, and how far a win must still be.

A mask of *spaces* has 35 bits. A mask of *pillars* has 70: the front's, then the back's. The
Minotaur's *place* is the pillar at which he stands, or both of its pillars if it is a hole.
"""

from pnp.minocard.card import COLUMNS, SPACES, Card, Face, Space
from pnp.minocard.masks import ALL_SPACES, bits, mask_of
from pnp.minocard.rules import HOLES_TO_WIN, LINES, Position

FACE_BITS = len(SPACES)
BOTH_FACES = 1 | 1 << FACE_BITS  # Spaces times this are their pillars on both faces.

# *Distances* to a win are a stack of masks of spaces. Layer n holds the spaces from which a win
# might take only n actions. They are optimistic: they ignore Daedalus, and one-sided walls.
LAYERS = 24
EVERY_LAYER = sum(1 << FACE_BITS * layer for layer in range(LAYERS))
WON = ALL_SPACES * EVERY_LAYER


def pillar(face: Face, space: Space) -> int:
    return space.bit << FACE_BITS * face


def flatten(pillars: int) -> int:
    """The spaces of these pillars."""
    return (pillars | pillars >> FACE_BITS) & ALL_SPACES


def masks_of(position: Position) -> tuple[int, int, int]:
    """The holes, the pillar at which the Minotaur stands, and the reinforced pillars."""
    reinforced = sum(pillar(face, space) for face, space in position.reinforced)
    return mask_of(position.holes), pillar(position.face, position.space), reinforced


# Each pillar's space, in every layer.
_THROUGH_LAYERS = {each: EVERY_LAYER * flatten(each) for each in bits(ALL_SPACES * BOTH_FACES)}


def actions_needed(distances: int, pillar: int) -> int:
    return LAYERS - (distances & _THROUGH_LAYERS[pillar]).bit_count()


LINE_MASKS = [mask_of(line) for line in LINES]
_LINES_THROUGH = {
    space: [line for line in LINE_MASKS if line & space] for space in bits(ALL_SPACES)
}


class Board:
    def __init__(self, card: Card) -> None:
        self._open_right = self._open_down = 0
        for face in Face:
            for space in SPACES:
                ways = card.ways_from(space, face)
                if (space.row, space.column + 1) in ways:
                    self._open_right |= pillar(face, space)
                if (space.row + 1, space.column) in ways:
                    self._open_down |= pillar(face, space)
        self._within = {space: self._within_steps(space) for space in bits(ALL_SPACES)}
        self._line_distances_of: dict[tuple[int, int], int] = {}
        self._distances_of: dict[int, int] = {}
        self._turns: dict[tuple[int, int, int], dict[int, int]] = {}

    def forget(self) -> None:
        self._distances_of.clear()
        self._turns.clear()

    def remembered(self) -> int:
        return len(self._distances_of) + 4 * len(self._turns)

    def turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """Each set of pillars that one turn can punch, with the pillars where it can then end."""
        holes &= self._within[flatten(place)] >> FACE_BITS * actions  # Far holes change nothing.
        key = place, holes, actions
        if key not in self._turns:
            self._turns[key] = self._list_turns(place, holes, actions)
        return self._turns[key]

    def distances(self, holes: int) -> int:
        distances = self._distances_of.get(holes)
        if distances is None:
            # One more hole changes only the lines through it.
            last = holes & -holes
            distances = self.distances(holes ^ last) if holes else 0
            for line in _LINES_THROUGH.get(last, LINE_MASKS):
                distances |= self._line_distances(line, holes & line)
            self._distances_of[holes] = distances
        return distances

    def step(self, pillars: int) -> int:
        """These pillars, and those one step from them."""
        right, down = self._open_right, self._open_down
        sideways = (pillars & right) << 1 | (pillars >> 1) & right
        return pillars | sideways | (pillars & down) << COLUMNS | (pillars >> COLUMNS) & down

    def _within_steps(self, space: int) -> int:
        """A stack whose layer n holds the spaces within n steps, on either face."""
        stack = 0
        for layer in range(LAYERS):
            stack |= space << FACE_BITS * layer
            space = flatten(self.step(space * BOTH_FACES))
        return stack

    def _line_distances(self, line: int, holes: int) -> int:
        """Walk to a missing space of this line, punch it, and go on from there."""
        distances = self._line_distances_of.get((line, holes))
        if distances is None:
            distances = WON
            if holes.bit_count() < HOLES_TO_WIN:
                distances = 0
                for space in bits(line & ~holes):
                    rest = actions_needed(self._line_distances(line, holes | space), space)
                    distances |= (self._within[space] << FACE_BITS * (1 + rest)) & WON
            self._line_distances_of[line, holes] = distances
        return distances

    def _list_turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """Spread out step by step. At each new pillar, punch it and list the rest of the turn."""
        turns: dict[int, int] = {}
        tried = open_pillars = holes * BOTH_FACES
        reached = place
        for left in reversed(range(actions)):
            for punch in bits(reached & ~tried):
                hole = flatten(punch)
                for later, ends in self.turns(hole * BOTH_FACES, holes | hole, left).items():
                    turns[punch | later] = turns.get(punch | later, 0) | ends
            tried |= reached
            reached = self.step(reached)
            reached |= flatten(reached & open_pillars) * BOTH_FACES
        turns[0] = reached
        return turns
