"""A box's net, read from the finished PDF and folded in three dimensions."""

import math
from itertools import pairwise
from typing import NamedTuple

from tests.pdfs import Bounds, bounds_of


class Face(NamedTuple):
    """A panel, with where its top left corner goes, and where right and down then point."""

    flat: Bounds
    origin: tuple
    right: tuple
    down: tuple

    @property
    def outward(self):
        (a, b, c), (d, e, f) = self.down, self.right
        return b * f - c * e, c * d - a * f, a * e - b * d

    def place(self, x, y):
        across, along = x - self.flat.left, y - self.flat.top
        axes = zip(self.origin, self.right, self.down, strict=True)
        return tuple(o + across * r + along * d for o, r, d in axes)

    @property
    def corners(self):
        left, top, right, bottom = self.flat
        return {self.place(x, y) for x in (left, right) for y in (top, bottom)}


class Net:
    """Turned so that its walls stand in a row, if the sheet has it on its side."""

    def __init__(self, page):
        cut = max(page.shapes, key=lambda shape: shape.width * math.prod(shape.bounds.size))
        marks = next(shape for shape in page.shapes if shape.dashed)
        (first, second, *_), self.page = cut.strokes[0], page
        turns = abs(first[0] - second[0]) > 0.01 and abs(first[1] - second[1]) < 0.01
        # The half with no lid begins along its wall, and not up from it.
        self.is_turned = turns and cut.bounds.size[1] > cut.bounds.size[0] > 110
        self.outline = [self.upright(point) for point in cut.strokes[0]]
        ticks = [[self.upright(point) for point in stroke] for stroke in marks.strokes]
        self.bounds = bounds_of(self.outline)
        self.xs = sorted({round(a[0], 2) for a, b in ticks if abs(a[0] - b[0]) < 0.01})
        self.ys = sorted({round(a[1], 2) for a, b in ticks if abs(a[1] - b[1]) < 0.01})

    def upright(self, point):
        return (point[1], -point[0]) if self.is_turned else point

    def holds(self, x, y):
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(self.outline)
        )
        return crossings % 2 == 1

    def folded(self):
        """The walls, the glue flap, and each lid with its tuck. Every fold is a quarter turn."""
        *_, top, bottom, _ = self.ys
        xs = [self.bounds.left, *self.xs, self.bounds.right]
        cells = [Bounds(left, top, right, bottom) for left, right in pairwise(xs)]
        walls = [Face(cells[1], (0, 0, 0), (1, 0, 0), (0, 1, 0))]
        for cell in cells[2:]:
            walls.append(hinged(walls[-1], cell))
        back, ends = walls[0], []
        ys = [self.bounds.top, *self.ys, self.bounds.bottom]
        rows = [back.flat._replace(top=a, bottom=b) for a, b in pairwise(ys)]
        for lid, tuck in (rows[1::-1], rows[3:]):
            assert self.holds(*lid.center)
            assert self.holds(*tuck.center)
            ends.append((face := hinged(back, lid), hinged(face, tuck)))
        return walls, hinged(back, cells[0]), ends


def hinged(face, cell):
    """The panel beside this one, folded away from the print."""
    inward, flat = tuple(-each for each in face.outward), face.flat
    if cell.left == flat.right:
        return Face(cell, face.place(flat.right, flat.top), inward, face.down)
    if cell.top == flat.bottom:
        return Face(cell, face.place(flat.left, flat.bottom), face.right, inward)
    is_left = cell.right == flat.left
    reach = cell.size[0] if is_left else cell.size[1]
    origin = tuple(o + reach * i for o, i in zip(face.origin, inward, strict=True))
    right, down = (face.outward, face.down) if is_left else (face.right, face.outward)
    return Face(cell, origin, right, down)
