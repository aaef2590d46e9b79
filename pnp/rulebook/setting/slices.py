"""Slices, which are the strips that a page is stacked from, each a line or a picture high."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import fsum
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.tags import Tag
from pnp.press.pages import Bookmark
from pnp.press.type.lettering import Style, TextLine, set_line
from pnp.rulebook.manuscript import FOOTNOTE_URL

# Lengths that differ by less than this are the same.
TOLERANCE_MM = 0.01


class Slice(NamedTuple):
    """One strip of a page, such as a line or a picture, which is never split between pages.

    It is drawn only when its page is written, which keeps a long book small in memory.
    """

    height: float
    draw: Callable[[], Art]
    space_above: float = 0
    # A page does not break after this slice, unless it must.
    stays_with_next: bool = False
    bookmark: Bookmark | None = None
    anchor: str = ""
    # The footnotes that it mentions, by their numbers.
    notes: tuple[str, ...] = ()
    # The head of its table, to repeat if it begins a page.
    head: tuple["Slice", ...] = ()
    turns_page: bool = False
    # Draws it to a smaller height, if it is a picture that may shrink.
    draw_shrunk: Callable[[float], Art] | None = None

    def indented(self, right: float, extra: Callable[[], Art] | None = None) -> "Slice":
        """A copy of the slice, moved to the right. `extra` draws in the margin that this opens."""
        draw, draw_shrunk = self.draw, self.draw_shrunk
        return self._replace(
            draw=lambda: _indented(draw(), right, extra),
            draw_shrunk=draw_shrunk
            and (lambda height: _indented(draw_shrunk(height), right, extra)),
            head=tuple(piece.indented(right) for piece in self.head),
        )

    def tagged(self, *tags: Tag) -> "Slice":
        """A copy of the slice that is read as part of each of these things, the outermost first."""
        draw, draw_shrunk = self.draw, self.draw_shrunk
        return self._replace(
            draw=lambda: _tagged(draw(), tags),
            draw_shrunk=draw_shrunk and (lambda height: _tagged(draw_shrunk(height), tags)),
        )


def all_tagged(slices: Iterable[Slice], *tags: Tag) -> list[Slice]:
    """The slices, read together as one of each of these things, the outermost first."""
    return [piece.tagged(*tags) for piece in slices]


def _tagged(drawn: Art, tags: tuple[Tag, ...]) -> Art:
    for tag in reversed(tags):
        drawn = art.tagged(tag, drawn)
    return drawn


def _indented(drawn: Art, right: float, extra: Callable[[], Art] | None) -> Art:
    return art.group(extra() if extra else None, art.group(drawn, at=(right, 0)))


def line_slice(line: TextLine, style: Style, width: float, align: float) -> Slice:
    """The slice for one line of text. It is taller if a picture in the line needs the room."""
    insets = [span.inset for span in line if span.inset]
    above = max([style.baseline, *(inset.above for inset in insets)])
    below = max([style.leading - style.baseline, *(i.size.height - i.above for i in insets)])
    notes = tuple(
        span.url.removeprefix(FOOTNOTE_URL) for span in line if span.url.startswith(FOOTNOTE_URL)
    )
    return Slice(above + below, partial(set_line, line, (width * align, above), align), notes=notes)


def with_space_above(slices: Iterable[Slice], gap: float) -> Iterator[Slice]:
    """The slices, with `gap` as the space above the first."""
    for index, piece in enumerate(slices):
        yield piece if index else piece._replace(space_above=gap)


def height_of(slices: list[Slice]) -> float:
    """The slices' total height, less the space above the first, which a page's top drops."""
    return fsum(s.space_above + s.height for s in slices) - (slices[0].space_above if slices else 0)


def stacked(slices: list[Slice]) -> Art:
    """Draw the slices one below another."""
    parts = []
    top = -slices[0].space_above if slices else 0
    for piece in slices:
        top += piece.space_above
        anchor = art.Anchor(piece.anchor) if piece.anchor else None
        parts.append(art.group(piece.draw(), anchor, at=(0, top)))
        top += piece.height
    return art.group(parts)
