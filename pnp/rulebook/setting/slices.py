"""Slices of a column of text, each a line or a picture high, and where pages break between."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.pages import Bookmark


class Slice(NamedTuple):
    """Its art is drawn only when its page is written, which keeps a long book small in memory."""

    height: float
    draw: Callable[[], Art]
    space_above: float = 0
    # A page does not break after this slice, unless it must.
    sticky: bool = False
    bookmark: Bookmark | None = None
    # A picture can be drawn again at a lesser height, down to half.
    shrink: Callable[[float], "Slice"] | None = None

    def moved(self, right: float, extra: Callable[[], Art] | None = None) -> "Slice":
        """The slice indented, with something drawn in the margin that this opens."""
        draw = self.draw
        return self._replace(
            draw=lambda: art.group(extra() if extra else None, art.group(draw(), at=(right, 0))),
            shrink=None,
        )


def height_of(slices: list[Slice]) -> float:
    """Space above the first slice falls away at the top of a page."""
    return sum(s.space_above + s.height for s in slices) - (slices[0].space_above if slices else 0)


def column(slices: list[Slice]) -> Art:
    parts = []
    top = -slices[0].space_above if slices else 0
    for piece in slices:
        top += piece.space_above
        parts.append(art.group(piece.draw(), at=(0, top)))
        top += piece.height
    return art.group(parts)


def paginate(slices: Iterable[Slice], room: float) -> list[list[Slice]]:
    pages: list[list[Slice]] = [[]]
    for chain in _chains(slices, room):
        excess = height_of(pages[-1] + chain) - room
        if excess > 0:
            if shrunk := _shrunk(chain, excess):
                chain = shrunk
            else:
                pages.append([])
        pages[-1] += chain
    return [page for page in pages if page]


def _chains(slices: Iterable[Slice], room: float) -> Iterator[list[Slice]]:
    """The runs of slices that stay together, each no taller than a page."""
    chain: list[Slice] = []
    for piece in slices:
        if chain and height_of([*chain, piece]) > room:
            yield chain
            chain = []
        chain.append(piece)
        if not piece.sticky:
            yield chain
            chain = []
    if chain:
        yield chain


def _shrunk(chain: list[Slice], excess: float) -> list[Slice] | None:
    for i, piece in enumerate(chain):
        if piece.shrink and excess <= piece.height / 2:
            return [*chain[:i], piece.shrink(piece.height - excess), *chain[i + 1 :]]
    return None
