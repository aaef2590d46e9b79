"""Breaks a column of slices into pages, and puts the footnotes at the foot of each."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.rulebook.setting.slices import TOLERANCE_MM, Slice, height_of

NOTE_RULE_MM = 25
NOTE_RULE = Slice(
    1.5,
    partial(art.line, (0, 0), (NOTE_RULE_MM, 0), pen=Pen()),
    space_above=3,
    stays_with_next=True,
)
# A picture loses up to this share of its height, rather than leave that share of a page empty.
MOST_SHRINKING, MOST_EMPTY = 1 / 3, 1 / 4


def paginate(
    slices: Iterable[Slice], room: float, notes: Mapping[str, list[Slice]]
) -> list[list[Slice]]:
    """Split the slices into pages of height `room`, each with the footnotes that it mentions.

    A footnote that is too long for a page's foot, or is never mentioned, goes at the book's end.
    """
    pages: list[list[Slice]] = []
    page: list[Slice] = []
    foot: list[Slice] = []
    waiting = dict(notes)

    def turn_page() -> None:
        if foot:
            spare = room - height_of(page) - height_of([NOTE_RULE, *foot])
            page.extend([NOTE_RULE._replace(space_above=spare), *foot])
        if page:
            pages.append(page.copy())
        page.clear()
        foot.clear()

    def groups_then_leftover_notes() -> Iterator[list[Slice]]:
        yield from _unbreakable_groups(slices, room)
        rest = [piece for number in list(waiting) for piece in waiting.pop(number)]
        yield from _unbreakable_groups([NOTE_RULE, *rest] if rest else [], room)

    for group in groups_then_leftover_notes():
        if group[0].turns_page:
            turn_page()
            continue
        its_notes: list[Slice] = []
        for number in (number for piece in group for number in piece.notes if number in waiting):
            most = min(room, height_of(group) + room / 2)
            if _height(group, its_notes + waiting[number]) <= most:
                its_notes += waiting.pop(number)
        excess = _height(page + group, foot + its_notes) - room
        if excess > 0 and (shrunk := _shrunk(group, excess, room - _height(page, foot), room)):
            group = shrunk
        elif excess > 0:
            turn_page()
            if _height([*group[0].head, *group], its_notes) <= room:
                page += group[0].head
        page += group
        foot += its_notes
    turn_page()
    return pages


def _height(text: list[Slice], notes: list[Slice]) -> float:
    """The height of these slices of text, with these footnotes and their rule below them."""
    return height_of([*text, NOTE_RULE, *notes] if notes else text)


def _shrunk(group: list[Slice], excess: float, left: float, room: float) -> list[Slice] | None:
    """The slices with their picture made `excess` shorter, to fit what is `left` of the page.

    It returns None if little of the page is left, or if no picture can shrink so far.
    """
    for index, piece in enumerate(group if left > MOST_EMPTY * room else ()):
        if piece.draw_shrunk and excess <= MOST_SHRINKING * piece.height:
            height = piece.height - excess - TOLERANCE_MM
            smaller = piece._replace(height=height, draw=partial(piece.draw_shrunk, height))
            return [*group[:index], smaller, *group[index + 1 :]]
    return None


def _unbreakable_groups(slices: Iterable[Slice], room: float) -> Iterator[list[Slice]]:
    """Split the slices into the groups that must stay on one page. None is taller than `room`."""
    group: list[Slice] = []
    for piece in slices:
        if group and (piece.turns_page or height_of([*group, piece]) > room):
            yield group
            group = []
        group.append(piece)
        if not piece.stays_with_next:
            yield group
            group = []
    if group:
        yield group
