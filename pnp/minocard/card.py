"""A card: two faces of rooms over one grid. All of it is as seen from the front."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations
from string import ascii_uppercase, digits
from typing import NamedTuple

from pnp.common.words import listed

TITLE = "The Minocard"
DESIGNERS = listed(["Jorge Zhang", "@mle_"])

COLUMNS, ROWS = 5, 7
ROOM_LETTERS = ascii_uppercase + digits


class Face(IntEnum):
    FRONT = 0
    BACK = 1

    @property
    def other(self) -> "Face":
        return Face.FRONT if self else Face.BACK

    def __str__(self) -> str:
        return self.name.lower()


class Space(NamedTuple):
    row: int
    column: int

    @property
    def bit(self) -> int:
        """The space as a bit mask with one bit set. Bits count in reading order, from A1."""
        return 1 << self.row * COLUMNS + self.column

    def distance(self, other: "Space") -> int:
        return abs(self.row - other.row) + abs(self.column - other.column)

    def __str__(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"


class Gap(NamedTuple):
    """A place where a wall can stand: between two neighboring spaces, kept in reading order."""

    first: Space
    second: Space

    def distance(self, space: Space) -> int:
        return min(self.first.distance(space), self.second.distance(space))

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"


SPACES = tuple(Space(row, column) for row in range(ROWS) for column in range(COLUMNS))
SPACE_NAMED = {str(space): space for space in SPACES}
CENTER = SPACE_NAMED["C4"]
GAPS = tuple(Gap(*pair) for pair in combinations(SPACES, 2) if Space.distance(*pair) == 1)
GAP_NAMED = {str(gap): gap for gap in GAPS}

Room = frozenset[Space]
# One face of one space.
Spot = tuple[Face, Space]


@dataclass(frozen=True)
class Card:
    """A maze card. Each face is seven rows of five letters, with walls where neighbors differ."""

    front: tuple[str, ...]
    back: tuple[str, ...]
    start: Space = CENTER
    name: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)

    def rows(self, face: Face) -> tuple[str, ...]:
        return self.back if face else self.front

    def rooms(self, face: Face) -> list[Room]:
        return rooms_in(self.rows(face))

    def ways_from(self, space: Space, face: Face) -> tuple[Space, ...]:
        """The spaces next to this one that no printed wall cuts off, on this face."""
        return _ways(self.back if face else self.front, space)

    def open_gaps(self, face: Face) -> list[Gap]:
        """The gaps between neighboring spaces that have no printed wall on this face."""
        return [gap for gap in GAPS if gap.second in self.ways_from(gap.first, face)]


# A card with no inner walls.
BLANK = Card(("A" * COLUMNS,) * ROWS, ("A" * COLUMNS,) * ROWS)


@cache
def neighbors(space: Space) -> tuple[Space, ...]:
    return tuple(s for s in SPACES if s.distance(space) == 1)


def gap_between(one: Space, other: Space) -> Gap:
    return Gap(min(one, other), max(one, other))


def rooms_in(rows: Sequence[str]) -> list[Room]:
    """A face's rooms, from its rows of letters: adjoining spaces with one letter are one room.

    They come in the reading order of their first spaces.
    """
    rooms: list[Room] = []
    for space in SPACES:
        if not any(space in room for room in rooms):
            found = [space]
            for inside in found:
                found += [s for s in _open_neighbors(rows, inside) if s not in found]
            rooms.append(frozenset(found))
    return rooms


def lettered(rooms: Sequence[Room]) -> tuple[str, ...]:
    """The rows of letters for a face with these rooms, which take A, B, C... in reading order."""
    in_order = zip(sorted(rooms, key=min), ROOM_LETTERS, strict=False)
    letters = {space: letter for room, letter in in_order for space in room}
    return tuple("".join(letters[Space(r, c)] for c in range(COLUMNS)) for r in range(ROWS))


def plus_centers(rows: Sequence[str]) -> list[Space]:
    """The middle space of each room that is shaped like a plus."""
    return [
        space
        for room in rooms_in(rows)
        for space in room
        if len(room) == 5 and len(room.intersection(neighbors(space))) == 4
    ]


@lru_cache(maxsize=1000)
def _ways(rows: tuple[str, ...], space: Space) -> tuple[Space, ...]:
    return tuple(_open_neighbors(rows, space))


def _open_neighbors(rows: Sequence[str], space: Space) -> Iterator[Space]:
    letter = rows[space.row][space.column]
    return (other for other in neighbors(space) if rows[other.row][other.column] == letter)
