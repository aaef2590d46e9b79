"""A holder as wide as a card, which keeps narrower pieces from rattling in the box.

It is one strip, rolled up in one direction. Its first wall ends up inside, and divides it into two
channels.
"""

from itertools import accumulate
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks
from pnp.press.paper import Box, Size

# The thickness of the card stock that the holder is made from.
STOCK_MM = 0.25
CLEARANCE_MM = 1.0
FOOT_MM = 8.0


class Holder(NamedTuple):
    # The holder's width and length as it lies in the box.
    outside: Size
    # The width and height of the stacks in its wider channel.
    held: Size

    @property
    def channel(self) -> Size:
        """The width and height inside the wider channel, with clearance around the stacks."""
        return Size(self.held.width + CLEARANCE_MM, self.held.height + CLEARANCE_MM)

    @property
    def depth(self) -> float:
        """How much of the box's depth the holder takes, with its floor and its double roof."""
        return self.channel.height + 3 * STOCK_MM

    @property
    def panels(self) -> list[Box]:
        """The panels between the folds, from the top of the flat strip to its bottom.

        The first panel and the inner roof are glued, and the last panel is the one that shows.
        """
        (inner, high), wide = self.channel, self.outside.width
        heights = [FOOT_MM, high, inner, high, wide, high + STOCK_MM, wide]
        return [
            Box(0, bottom - height, self.outside.height, bottom)
            for height, bottom in zip(heights, accumulate(heights), strict=True)
        ]

    @property
    def size(self) -> Size:
        """The size of the flat strip."""
        return Size(self.outside.height, self.panels[-1].bottom)

    def lines(self) -> Art:
        """The flat strip's outline to cut, and its dotted lines to fold."""
        folds = (
            art.line((0, box.top), (box.right, box.top), pen=marks.FOLD_PEN)
            for box in self.panels[1:]
        )
        return art.group(art.rect(Box(0, 0, *self.size), pen=marks.MARK_PEN), folds, name="holder")
