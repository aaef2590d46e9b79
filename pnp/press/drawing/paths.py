"""Outlines as plain lists of SVG's path commands (M, L, C and Z) and their numbers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import cos, hypot, pi, sin

from pnp.press.paper import Box

Point = tuple[float, float]
Outline = list[str | float]
Corner = tuple[int, int]

# How far along its tangent a Bézier handle reaches, to make a quarter of a circle.
_HANDLE = 0.5523


def toward(start: Point, goal: Point, distance: float) -> Point:
    """The point that lies this distance from `start`, in the direction of `goal`."""
    part = distance / hypot(goal[0] - start[0], goal[1] - start[1])
    return start[0] + (goal[0] - start[0]) * part, start[1] + (goal[1] - start[1]) * part


def polyline(*points: Point) -> Outline:
    return ["M", *points[0], *(item for point in points[1:] for item in ("L", *point))]


def polygon(*points: Point) -> Outline:
    return [*polyline(*points), "Z"]


def joined(shapes: Iterable[Outline]) -> Outline:
    return [item for shape in shapes for item in shape]


def rectangle(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return _rounded(corners, [radius] * 4) if radius else polygon(*corners)


def ring(x: float, y: float, radius: float) -> Outline:
    """The outline of a circle."""
    r, h = radius, _HANDLE * radius
    return [
        *("M", x + r, y),
        *("C", x + r, y + h, x + h, y + r, x, y + r),
        *("C", x - h, y + r, x - r, y + h, x - r, y),
        *("C", x - r, y - h, x - h, y - r, x, y - r),
        *("C", x + h, y - r, x + r, y - h, x + r, y),
        "Z",
    ]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Outline:
    """The outline of a star. Its inner corners lie at `waist` times its radius."""
    reaches = [(radius * (waist if i % 2 else 1), i * pi / points) for i in range(2 * points)]
    return polygon(*((x + reach * sin(a), y - reach * cos(a)) for reach, a in reaches))


def arrowhead(neck: Point, tip: Point) -> Outline:
    x, y = neck
    dx, dy = (tip[0] - x) / 2, (tip[1] - y) / 2
    return polygon(tip, (x + dy, y - dx), (x - dy, y + dx))


def placed(commands: str, x: float, y: float, scale: float, mirrored: bool = False) -> Outline:
    """The outline of a path that is drawn around the origin, scaled and moved to (x, y).

    The path is text, with spaces between its commands and numbers.
    """
    shape: Outline = []
    is_x = True
    for word in commands.split():
        if word.isalpha():
            shape.append(word)
            continue
        length = float(word) * scale
        shape.append(x + (-length if mirrored else length) if is_x else y + length)
        is_x = not is_x
    return shape


def segments(shape: Sequence[str | float]) -> Iterator[tuple[str, list[float]]]:
    """The outline split into its commands, each with the numbers that follow it."""
    command = ""
    numbers: list[float] = []
    for item in shape:
        if isinstance(item, str):
            if command:
                yield command, numbers
            command, numbers = item, []
        else:
            numbers.append(item)
    if command:
        yield command, numbers


def around_cells(cells: Collection[Corner], pitch: float, inset: float, radius: float) -> Outline:
    """The outline around some (column, row) cells of a square grid, with rounded corners.

    It runs `inset` inside the cells' edge. `pitch` is the side of a cell.
    """
    loops = []
    for loop in _boundaries(cells):
        corners = []
        radii = []
        for i, (x, y) in enumerate(loop):
            (before_x, before_y), (after_x, after_y) = loop[i - 1], loop[(i + 1) % len(loop)]
            dx, dy = after_x - before_x, after_y - before_y
            if dx and dy:
                corners.append((x * pitch - dy * inset, y * pitch + dx * inset))
                outward = (x - before_x) * dy > (y - before_y) * dx
                radii.append(radius if outward else inset)
        loops.append(_rounded(corners, radii))
    return joined(loops)


def _boundaries(cells: Collection[Corner]) -> Iterator[list[Corner]]:
    """The corners of each closed loop around the cells, walked with the cells on the right."""
    edges = {
        ((x + corner_x, y + corner_y), (dx, dy))
        for x, y in cells
        for corner_x, corner_y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (x + dy, y - dx) not in cells
    }
    unwalked = set(edges)
    while unwalked:
        edge = min(unwalked)
        loop = []
        while edge in unwalked:
            unwalked.remove(edge)
            (x, y), (dx, dy) = edge
            loop.append((x, y))
            onward = (((x + dx, y + dy), way) for way in ((-dy, dx), (dx, dy), (dy, -dx)))
            edge = next(choice for choice in onward if choice in edges)
        yield loop


def _rounded(corners: Sequence[Point], radii: Sequence[float]) -> Outline:
    """The outline of a polygon, with each corner rounded by its own radius."""
    shape: Outline = []
    for i, (corner, radius) in enumerate(zip(corners, radii, strict=True)):
        before, after = corners[i - 1], corners[(i + 1) % len(corners)]
        handle = radius * (1 - _HANDLE)
        shape += ["L" if i else "M", *toward(corner, before, radius)]
        shape += ["C", *toward(corner, before, handle), *toward(corner, after, handle)]
        shape += toward(corner, after, radius)
    return [*shape, "Z"]
