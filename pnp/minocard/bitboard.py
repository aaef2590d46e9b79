"""A card as bit masks: where one turn can lead, and how far a win must still be.

A mask of *spaces* has 35 bits. A mask of *pillars* has 70: the front's, then the back's. The
Minotaur's *place* is the pillar at which he stands, or both of its pillars if it is a hole.
"""

from collections.abc import Iterable, Iterator

from pnp.minocard.card import COLUMNS, SPACES, Card, Face, Space
from pnp.minocard.rules import HOLES_TO_WIN, LINES, Position

FACE_BITS = len(SPACES)
ALL_SPACES = (1 << FACE_BITS) - 1
BOTH_FACES = 1 | 1 << FACE_BITS  # Spaces times this are their pillars on both faces.

# An *outlook* is a stack of masks of spaces. Layer n holds the spaces from which a win might
# take only n actions. It is optimistic: it ignores Daedalus, and any wall of just one face.
LAYERS = 24
EVERY_LAYER = sum(1 << FACE_BITS * layer for layer in range(LAYERS))
WON = ALL_SPACES * EVERY_LAYER


def bits(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        mask ^= bit
        yield bit


def mask_of(spaces: Iterable[Space]) -> int:
    return sum(space.bit for space in spaces)


def spaces_in(mask: int) -> list[Space]:
    return [SPACES[bit.bit_length() - 1] for bit in bits(mask)]


def pillar(face: Face, space: Space) -> int:
    return space.bit << FACE_BITS * face


def flatten(pillars: int) -> int:
    """The spaces of these pillars."""
    return (pillars | pillars >> FACE_BITS) & ALL_SPACES


def masks_of(position: Position) -> tuple[int, int, int]:
    """The holes, the pillar at which the Minotaur stands, and the reinforced pillars."""
    reinforced = sum(pillar(face, space) for face, space in position.reinforced)
    return mask_of(position.holes), pillar(position.face, position.space), reinforced


def actions_needed(outlook: int, space: int) -> int:
    return LAYERS - (outlook & EVERY_LAYER * space).bit_count()


_LINES = [mask_of(line) for line in LINES]
_LINES_THROUGH = {space: [line for line in _LINES if line & space] for space in bits(ALL_SPACES)}


class Board:
    def __init__(self, card: Card) -> None:
        self._open_right = self._open_down = 0
        for face in Face:
            for space in SPACES:
                ways = card.ways_from(space, face)
                self._open_right |= pillar(face, space) * ((space.row, space.column + 1) in ways)
                self._open_down |= pillar(face, space) * ((space.row + 1, space.column) in ways)
        self._within = {space: self._ripples(space) for space in bits(ALL_SPACES)}
        self._line_outlooks: dict[tuple[int, int], int] = {}
        self._outlooks: dict[int, int] = {}
        self._turns: dict[tuple[int, int, int], dict[int, int]] = {}

    def forget(self) -> None:
        self._outlooks.clear()
        self._turns.clear()

    def remembered(self) -> int:
        return len(self._outlooks) + 4 * len(self._turns)

    def turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """Each set of pillars that one turn can punch, with the pillars where it can then end."""
        holes &= self._within[flatten(place)] >> FACE_BITS * actions  # Far holes change nothing.
        key = place, holes, actions
        if key not in self._turns:
            self._turns[key] = self._list_turns(place, holes, actions)
        return self._turns[key]

    def outlook(self, holes: int) -> int:
        outlook = self._outlooks.get(holes)
        if outlook is None:
            # One more hole changes only the lines through it.
            last = holes & -holes
            outlook = self.outlook(holes ^ last) if holes else 0
            for line in _LINES_THROUGH.get(last, _LINES):
                outlook |= self._line_outlook(line, holes & line)
            self._outlooks[holes] = outlook
        return outlook

    def _step(self, pillars: int) -> int:
        """These pillars, and those one step from them."""
        right, down = self._open_right, self._open_down
        sideways = (pillars & right) << 1 | (pillars >> 1) & right
        return pillars | sideways | (pillars & down) << COLUMNS | (pillars >> COLUMNS) & down

    def _ripples(self, space: int) -> int:
        """A stack whose layer n holds the spaces within n steps, on either face."""
        stack = 0
        for layer in range(LAYERS):
            stack |= space << FACE_BITS * layer
            space = flatten(self._step(space * BOTH_FACES))
        return stack

    def _line_outlook(self, line: int, holes: int) -> int:
        """Walk to a missing space of this line, punch it, and go on from there."""
        outlook = self._line_outlooks.get((line, holes))
        if outlook is None:
            outlook = WON
            if holes.bit_count() < HOLES_TO_WIN:
                outlook = 0
                for space in bits(line & ~holes):
                    rest = actions_needed(self._line_outlook(line, holes | space), space)
                    outlook |= (self._within[space] << FACE_BITS * (1 + rest)) & WON
            self._line_outlooks[line, holes] = outlook
        return outlook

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
            reached = self._step(reached)
            reached |= flatten(reached & open_pillars) * BOTH_FACES
        turns[0] = reached
        return turns
