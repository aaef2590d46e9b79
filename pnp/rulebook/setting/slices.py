"""Slices of a column of text, each a line or a picture high."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import fsum
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.pages import Bookmark
from pnp.press.type.lettering import Style, TextLine, set_line
from pnp.rulebook.manuscript import NOTE

# Lengths that differ by less than this are the same.
TOLERANCE_MM = 0.01


class Slice(NamedTuple):
    """Its art is drawn only when its page is written, which keeps a long book small in memory."""

    height: float
    draw: Callable[[], Art]
    space_above: float = 0
    # A page does not break after this slice, unless it must.
    sticky: bool = False
    bookmark: Bookmark | None = None
    anchor: str = ""
    # The footnotes that it mentions, by their numbers.
    notes: tuple[str, ...] = ()
    # The head of its table, to repeat if it begins a page.
    head: tuple["Slice", ...] = ()
    turns_page: bool = False
    # Draws it to a smaller height, if it is a picture that may shrink.
    draw_shrunk: Callable[[float], Art] | None = None

    def moved(self, right: float, extra: Callable[[], Art] | None = None) -> "Slice":
        """The slice indented, with something drawn in the margin that this opens."""
        draw, draw_shrunk = self.draw, self.draw_shrunk
        return self._replace(
            draw=lambda: _indented(draw(), right, extra),
            draw_shrunk=draw_shrunk
            and (lambda height: _indented(draw_shrunk(height), right, extra)),
            head=tuple(piece.moved(right) for piece in self.head),
        )


def _indented(drawn: Art, right: float, extra: Callable[[], Art] | None) -> Art:
    return art.group(extra() if extra else None, art.group(drawn, at=(right, 0)))


def line_slice(line: TextLine, style: Style, width: float, align: float) -> Slice:
    """A picture in the line makes room for itself."""
    insets = [span.inset for span in line if span.inset]
    above = max([style.baseline, *(inset.above for inset in insets)])
    below = max([style.leading - style.baseline, *(i.size.height - i.above for i in insets)])
    notes = tuple(span.url.removeprefix(NOTE) for span in line if span.url.startswith(NOTE))
    return Slice(above + below, partial(set_line, line, (width * align, above), align), notes=notes)


def spaced(slices: Iterable[Slice], gap: float) -> Iterator[Slice]:
    for index, piece in enumerate(slices):
        yield piece if index else piece._replace(space_above=gap)


def height_of(slices: list[Slice]) -> float:
    """Space above the first slice falls away at the top of a page."""
    return fsum(s.space_above + s.height for s in slices) - (slices[0].space_above if slices else 0)


def column(slices: list[Slice]) -> Art:
    parts = []
    top = -slices[0].space_above if slices else 0
    for piece in slices:
        top += piece.space_above
        anchor = art.Anchor(piece.anchor) if piece.anchor else None
        parts.append(art.group(piece.draw(), anchor, at=(0, top)))
        top += piece.height
    return art.group(parts)
