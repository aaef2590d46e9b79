"""Where pages break, and the footnotes at the foot of each."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.rulebook.setting.slices import TOLERANCE_MM, Slice, height_of

NOTE_RULE_MM = 25
NOTE_RULE = Slice(
    1.5, partial(art.line, (0, 0), (NOTE_RULE_MM, 0), pen=Pen()), space_above=3, sticky=True
)
# A picture loses up to this share of its height, rather than leave that share of a page empty.
MOST_SHRINKING, MOST_EMPTY = 1 / 3, 1 / 4


def paginate(
    slices: Iterable[Slice], room: float, notes: Mapping[str, list[Slice]]
) -> list[list[Slice]]:
    """A footnote that is too long for a foot, or is never mentioned, goes at the end."""
    pages: list[list[Slice]] = []
    page: list[Slice] = []
    foot: list[Slice] = []
    waiting = dict(notes)

    def turn() -> None:
        if foot:
            spare = room - height_of(page) - height_of([NOTE_RULE, *foot])
            page.extend([NOTE_RULE._replace(space_above=spare), *foot])
        if page:
            pages.append(page.copy())
        page.clear()
        foot.clear()

    def with_the_rest() -> Iterator[list[Slice]]:
        yield from _chains(slices, room)
        rest = [piece for number in list(waiting) for piece in waiting.pop(number)]
        yield from _chains([NOTE_RULE, *rest] if rest else [], room)

    for chain in with_the_rest():
        if chain[0].turns_page:
            turn()
            continue
        its_notes: list[Slice] = []
        for number in (number for piece in chain for number in piece.notes if number in waiting):
            most = min(room, height_of(chain) + room / 2)
            if _height(chain, its_notes + waiting[number]) <= most:
                its_notes += waiting.pop(number)
        excess = _height(page + chain, foot + its_notes) - room
        if excess > 0 and (shrunk := _shrunk(chain, excess, room - _height(page, foot), room)):
            chain = shrunk
        elif excess > 0:
            turn()
            if _height([*chain[0].head, *chain], its_notes) <= room:
                page += chain[0].head
        page += chain
        foot += its_notes
    turn()
    return pages


def _height(text: list[Slice], notes: list[Slice]) -> float:
    return height_of([*text, NOTE_RULE, *notes] if notes else text)


def _shrunk(chain: list[Slice], excess: float, left: float, room: float) -> list[Slice] | None:
    """The chain with its picture small enough for what is left of the page, if that is worth it."""
    for index, piece in enumerate(chain if left > MOST_EMPTY * room else ()):
        if piece.draw_shrunk and excess <= MOST_SHRINKING * piece.height:
            height = piece.height - excess - TOLERANCE_MM
            smaller = piece._replace(height=height, draw=partial(piece.draw_shrunk, height))
            return [*chain[:index], smaller, *chain[index + 1 :]]
    return None


def _chains(slices: Iterable[Slice], room: float) -> Iterator[list[Slice]]:
    """The runs of slices that stay together, each no taller than a page."""
    chain: list[Slice] = []
    for piece in slices:
        if chain and (piece.turns_page or height_of([*chain, piece]) > room):
            yield chain
            chain = []
        chain.append(piece)
        if not piece.sticky:
            yield chain
            chain = []
    if chain:
        yield chain
