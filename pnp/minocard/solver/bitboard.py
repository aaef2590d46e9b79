"""A card as bit masks: where one turn can lead, and how far a win must still be.

A mask of *spaces* has 35 bits. A mask of *pillars* has 70: the front's, then the back's. The
Minotaur's *place* is the pillar at which he stands, or both of its pillars if it is a hole.

A mask of *marks* holds whatever Daedalus can draw: the pillars, then the gap to the right of
each, then the gap below each. A turn's *needs* are the marks that would forbid it.
"""

from functools import lru_cache

from pnp.minocard.card import COLUMNS, SPACES, Card, Face, Gap, Space
from pnp.minocard.masks import ALL_SPACES, bits, mask_of
from pnp.minocard.rules import HOLES_TO_WIN, LINES, Mark, Position

FACE_BITS = len(SPACES)
BOTH_FACES = 1 | 1 << FACE_BITS  # Spaces times this are their pillars on both faces.
ALL_PILLARS = ALL_SPACES * BOTH_FACES
# A pillar, shifted this far, is the gap beside it.
TO_THE_RIGHT, BELOW = 2 * FACE_BITS, 4 * FACE_BITS

# *Distances* to a win are a stack of masks of spaces. Layer n holds the spaces from which a win
# might take only n actions. They are optimistic: they ignore Daedalus, and one-sided walls.
LAYERS = 24
EVERY_LAYER = sum(1 << FACE_BITS * layer for layer in range(LAYERS))
WON = ALL_SPACES * EVERY_LAYER


def pillar(face: Face, space: Space) -> int:
    return space.bit << FACE_BITS * face


def mark_bit(face: Face, mark: Mark) -> int:
    if isinstance(mark, Gap):
        is_across = mark.first.row == mark.second.row
        return pillar(face, mark.first) << (TO_THE_RIGHT if is_across else BELOW)
    return pillar(face, mark)


def place_of(holes: int, at: int) -> int:
    """The mask of the pillar `at`, or of its pillars on both faces if it is a hole."""
    space = at >> FACE_BITS or at
    return space * BOTH_FACES if space & holes else at


def flatten(pillars: int) -> int:
    """The mask of the spaces that hold these pillars, on either face. Any gaps are dropped."""
    return (pillars | pillars >> FACE_BITS) & ALL_SPACES


_PILLARS = {(face, space): pillar(face, space) for face in Face for space in SPACES}


def masks_of(position: Position) -> tuple[int, int, int]:
    """The position as three masks: the holes, the Minotaur's pillar, and Daedalus's marks."""
    marks = sum(map(_PILLARS.__getitem__, position.reinforced))
    for face, gap in position.walls:
        marks += mark_bit(face, gap)
    return mask_of(position.holes), _PILLARS[position.face, position.space], marks


# Each pillar's space, in every layer.
_THROUGH_LAYERS = {each: EVERY_LAYER * flatten(each) for each in bits(ALL_PILLARS)}


def actions_needed(distances: int, pillar: int) -> int:
    return LAYERS - (distances & _THROUGH_LAYERS[pillar]).bit_count()


LINE_MASKS = [mask_of(line) for line in LINES]
_LINES_THROUGH = {
    space: [line for line in LINE_MASKS if line & space] for space in bits(ALL_SPACES)
}


@lru_cache(maxsize=50_000)
def has_line(holes: int) -> bool:
    return any((line & holes).bit_count() >= HOLES_TO_WIN for line in LINE_MASKS)


class Board:
    """A card's moves and distances as bit masks, for the game in which Daedalus reinforces.

    A turn's needs are then the pillars that it punches.
    """

    def __init__(self, card: Card) -> None:
        self._open_right = self._open_down = 0
        for face in Face:
            for space in SPACES:
                ways = card.ways_from(space, face)
                if (space.row, space.column + 1) in ways:
                    self._open_right |= pillar(face, space)
                if (space.row + 1, space.column) in ways:
                    self._open_down |= pillar(face, space)
        self._within_of: dict[int, int] = {}
        self._line_distances_of: dict[tuple[int, int], int] = {}
        self._distances_of: dict[int, int] = {}
        # Distances leave out the lines that have fewer holes than this.
        self._fewest_holes = HOLES_TO_WIN
        self._turns: dict[tuple[int, int, int], dict[int, int]] = {}

    def forget(self) -> None:
        self._distances_of.clear()
        self._turns.clear()

    def remembered(self) -> int:
        return len(self._distances_of) + 4 * len(self._turns)

    def turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """The turns from `place`: the marks that would forbid each, and where it can end."""
        if not actions:
            return {0: place}
        holes &= self._within(flatten(place)) >> FACE_BITS * actions  # Far holes change nothing.
        turns = self._turns.get((place, holes, actions))
        if turns is None:
            turns = self._turns[place, holes, actions] = self._list_turns(place, holes, actions)
        return turns

    def markable(self, holes: int, at: int) -> int:
        """The mask of all that Daedalus may mark. It may include what is marked already."""
        space = at >> FACE_BITS or at
        spaces = ALL_SPACES & ~(holes | space)
        return spaces if at == space else spaces << FACE_BITS

    def is_trapped(self, holes: int, reached: int, marks: int) -> bool:
        before = 0
        while reached != before:
            before = reached
            doors = flatten(reached & ~marks) | flatten(reached) & holes
            holes |= doors
            reached = self.step(reached, marks) | doors * BOTH_FACES
        return not has_line(holes)

    def look_ahead(self, actions: int) -> None:
        """Make `distances` hold up to this many actions. Looking less far spares it many lines."""
        # Each punch but the first needs a step before it.
        fewest_holes = max(0, HOLES_TO_WIN - (actions + 1) // 2)
        if fewest_holes < self._fewest_holes:
            self._fewest_holes = fewest_holes
            self._distances_of.clear()

    def distances(self, holes: int) -> int:
        distances = self._distances_of.get(holes)
        if distances is None:
            # One more hole changes only the lines through it.
            last = holes & -holes
            distances = self.distances(holes ^ last) if holes else 0
            for line in _LINES_THROUGH.get(last, LINE_MASKS):
                if (holes & line).bit_count() >= self._fewest_holes:
                    distances |= self._line_distances(line, holes & line)
            self._distances_of[holes] = distances
        return distances

    def step(self, pillars: int, marks: int = 0) -> int:
        """The mask of these pillars and of all that are one step from them, past no wall."""
        right = self._open_right & ~(marks >> TO_THE_RIGHT)
        down = self._open_down & ~(marks >> BELOW)
        sideways = (pillars & right) << 1 | (pillars >> 1) & right
        return pillars | sideways | (pillars & down) << COLUMNS | (pillars >> COLUMNS) & down

    def _within(self, start: int) -> int:
        """A stack of masks, whose layer n holds the spaces within n steps, on either face."""
        if stack := self._within_of.get(start, 0):
            return stack
        before, space = 0, start
        for layer in range(LAYERS):
            stack |= space << FACE_BITS * layer
            if space != before:
                before, space = space, flatten(self.step(space * BOTH_FACES))
        self._within_of[start] = stack
        return stack

    def _line_distances(self, line: int, holes: int) -> int:
        """A stack of masks, whose layer n holds the spaces n actions from finishing the line.

        It walks to a missing space of the line, punches it, and goes on from there.
        """
        distances = self._line_distances_of.get((line, holes))
        if distances is None:
            distances = WON
            if holes.bit_count() < HOLES_TO_WIN:
                distances = 0
                for space in bits(line & ~holes):
                    rest = actions_needed(self._line_distances(line, holes | space), space)
                    distances |= (self._within(space) << FACE_BITS * (1 + rest)) & WON
            self._line_distances_of[line, holes] = distances
        return distances

    def _list_turns(self, place: int, holes: int, actions: int) -> dict[int, int]:
        """Work out the result of `turns`, without its cache.

        It spreads out step by step. At each new pillar, it punches and lists the rest of the turn.
        """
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
