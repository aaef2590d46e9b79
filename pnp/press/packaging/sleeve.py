"""A sleeve that takes a card's place in a box, and keeps narrower pieces from rattling.

It is one strip, rolled up one way. Its first wall ends up inside, and parts it in two channels.
"""

from itertools import accumulate
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.paths import Point
from pnp.press.imposition import marks
from pnp.press.paper import Box, Size

# Of the card stock that it is made from.
STOCK_MM = 0.25
PLAY_MM = 1.0
FOOT_MM = 8.0


class Sleeve(NamedTuple):
    # As it lies in the box.
    outside: Size
    # The width and height of the stacks in its wider channel.
    held: Size

    @property
    def channel(self) -> Size:
        return Size(self.held.width + PLAY_MM, self.held.height + PLAY_MM)

    @property
    def depth(self) -> float:
        """With its floor, and both layers of its roof."""
        return self.channel.height + 3 * STOCK_MM

    @property
    def section(self) -> list[Point]:
        """The strip as it is seen from an end, with y downward from the roof."""
        (inner, high), wide = self.channel, self.outside.width
        return [
            *((inner - FOOT_MM, high), (inner, high), (inner, 0), (0, 0)),
            *((0, high), (wide, high), (wide, 0), (0, 0)),
        ]

    @property
    def panels(self) -> list[Box]:
        """Down the flat strip. The first and the inner roof take glue, and the last shows."""
        (inner, high), wide = self.channel, self.outside.width
        heights = [FOOT_MM, high, inner, high, wide, high + STOCK_MM, wide]
        return [
            Box(0, bottom - height, self.outside.height, bottom)
            for height, bottom in zip(heights, accumulate(heights), strict=True)
        ]

    @property
    def size(self) -> Size:
        return Size(self.outside.height, self.panels[-1].bottom)

    def lines(self) -> Art:
        folds = (
            art.line((0, box.top), (box.right, box.top), pen=marks.FOLD_PEN)
            for box in self.panels[1:]
        )
        return art.group(art.rect(Box(0, 0, *self.size), pen=marks.MARK_PEN), folds, name="sleeve")
