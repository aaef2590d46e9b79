"""Numbers for the ways to tile a face with pentominoes, found by counting, not by listing.

Printed IDs rest on the order. Fill the first empty space, in reading order, with each pentomino
that fits there, the least bit mask first; then do the same with the next. No plus is used.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from pnp.minocard.card import SPACES, neighbors
from pnp.minocard.masks import ALL_SPACES, bits, mask_of

ROOM_SIZE = 5
# The next six spaces after a room's first. Most rooms that do not fit are ruled out there.
_NEARBY = 0b1111110


@cache
def count_tilings(filled: int) -> int:
    """The number of ways to tile the spaces outside the mask `filled` with pentominoes."""
    if filled == ALL_SPACES:
        return 1
    return sum([count_tilings(filled | room) for room in _next_rooms(filled)])


def tiling_numbered(number: int, filled: int) -> Iterator[int]:
    """Yield the masks of the rooms in the tiling with this number, outside the mask `filled`."""
    while filled != ALL_SPACES:
        for room in _next_rooms(filled):
            if number < count_tilings(filled | room):
                break
            number -= count_tilings(filled | room)
        filled |= room
        yield room


def number_of(rooms: Iterable[int], filled: int) -> int | None:
    """The number of the tiling with these rooms, or None if one is a plus or no pentomino."""
    number = 0
    for room in sorted(rooms, key=lambda room: room & -room):
        choices = _next_rooms(filled)
        if room not in choices:
            return None
        number += sum(count_tilings(filled | earlier) for earlier in choices if earlier < room)
        filled |= room
    return number


def _next_rooms(filled: int) -> list[int]:
    first_empty = ~filled & (filled + 1)
    likely = _rooms_clear_of(first_empty, filled & (first_empty * _NEARBY))
    return [room for room in likely if not room & filled]


@cache
def _rooms_clear_of(first: int, nearby_filled: int) -> list[int]:
    return [room for room in _rooms_by_first_space()[first] if not room & nearby_filled]


@cache
def _rooms_by_first_space() -> dict[int, list[int]]:
    around = {space.bit: mask_of(neighbors(space)) for space in SPACES}
    shapes = dict(around)  # Each shape so far, with the spaces that touch it.
    for _ in range(ROOM_SIZE - 1):
        shapes = {
            shape | space: touching | around[space]
            for shape, touching in shapes.items()
            for space in bits(touching & ~shape)
        }
    pluses = {space | touching for space, touching in around.items()}
    rooms: dict[int, list[int]] = {space: [] for space in around}
    for room in sorted(shapes.keys() - pluses):
        rooms[room & -room].append(room)
    return rooms
