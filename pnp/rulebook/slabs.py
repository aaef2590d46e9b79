"""Slabs, the horizontal slices that a page is filled with, and where pages break between them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pnp.press import art
from pnp.press.art import Art
from pnp.press.pages import Bookmark


class Slab(NamedTuple):
    """Its art is drawn only when its page is written, which keeps a long book small in memory."""

    height: float
    draw: Callable[[], Art]
    space_above: float = 0
    # A page does not break after this slab, unless it must.
    sticky: bool = False
    bookmark: Bookmark | None = None
    # A picture can be drawn again at a lesser height, down to half.
    shrink: Callable[[float], "Slab"] | None = None

    def moved(self, right: float, extra: Callable[[], Art] | None = None) -> "Slab":
        """The slab indented, with something drawn in the margin that this opens."""
        draw = self.draw
        return self._replace(
            draw=lambda: art.group(extra() if extra else None, art.group(draw(), at=(right, 0))),
            shrink=None,
        )


def height_of(slabs: list[Slab]) -> float:
    """Space above the first slab falls away at the top of a page."""
    return sum(s.space_above + s.height for s in slabs) - (slabs[0].space_above if slabs else 0)


def column(slabs: list[Slab]) -> Art:
    parts = []
    top = -slabs[0].space_above if slabs else 0
    for slab in slabs:
        top += slab.space_above
        parts.append(art.group(slab.draw(), at=(0, top)))
        top += slab.height
    return art.group(parts)


def paginate(slabs: Iterable[Slab], room: float) -> list[list[Slab]]:
    pages: list[list[Slab]] = [[]]
    for chain in _chains(slabs, room):
        excess = height_of(pages[-1] + chain) - room
        if excess > 0:
            if shrunk := _shrunk(chain, excess):
                chain = shrunk
            else:
                pages.append([])
        pages[-1] += chain
    return [page for page in pages if page]


def _chains(slabs: Iterable[Slab], room: float) -> Iterator[list[Slab]]:
    """The runs of slabs that stay together, each no taller than a page."""
    chain: list[Slab] = []
    for slab in slabs:
        if chain and height_of([*chain, slab]) > room:
            yield chain
            chain = []
        chain.append(slab)
        if not slab.sticky:
            yield chain
            chain = []
    if chain:
        yield chain


def _shrunk(chain: list[Slab], excess: float) -> list[Slab] | None:
    for i, slab in enumerate(chain):
        if slab.shrink and excess <= slab.height / 2:
            return [*chain[:i], slab.shrink(slab.height - excess), *chain[i + 1 :]]
    return None
