"""The cards that the generator draws from, each with a number and an ID.

A candidate has pentomino rooms, and one plus: on the front, around the start at C4.
"""

from collections.abc import Iterable

from pnp.common import ids
from pnp.common.words import Words
from pnp.minocard.card import CENTER, Card, Face, lettered, neighbors
from pnp.minocard.generator.tilings import count_tilings, number_of, tiling_numbered
from pnp.minocard.masks import mask_of, spaces_in

ID_VERSION = "C"
PLUS = mask_of([CENTER, *neighbors(CENTER)])


def count_candidates() -> int:
    return count_tilings(PLUS) * count_tilings(0)


def candidate(number: int) -> Card:
    front, back = divmod(number, count_tilings(0))
    return Card(_face([PLUS, *tiling_numbered(front, PLUS)]), _face(tiling_numbered(back, 0)))


def card_with_id(text: str) -> Card:
    refusal = Words("{text} is not the ID of a Minocard.")
    _, number = ids.decode(text, {ID_VERSION: count_candidates()}, refusal)
    return candidate(number)


def card_id(card: Card) -> str | None:
    """The card's ID, or None if the generator could not have made this card."""
    front_rooms, back_rooms = ({mask_of(room) for room in card.rooms(face)} for face in Face)
    if card.start != CENTER or PLUS not in front_rooms:
        return None
    front, back = number_of(front_rooms - {PLUS}, PLUS), number_of(back_rooms, 0)
    if front is None or back is None:
        return None
    return ids.encode(ID_VERSION, front * count_tilings(0) + back)


def _face(rooms: Iterable[int]) -> tuple[str, ...]:
    return lettered([frozenset(spaces_in(room)) for room in rooms])
