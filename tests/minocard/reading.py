"""Read cards back from a printed page, as a player would see them."""

from pnp.minocard.card import SPACES, Face, neighbors


def pillars(page):
    """The centers of the circles large enough to be pillars. One with a rim counts once."""
    centers = (s.bounds.center for s in page.shapes if s.is_circle and s.bounds.size[0] >= 6.5)
    return list({(round(x, 1), round(y, 1)): (x, y) for x, y in centers}.values())


def largest_miss(points, twins):
    assert len(points) == len(twins) > 0
    return max(min(abs(complex(*p) - complex(*twin)) for twin in twins) for p in points)


def wall_middles(page):
    bold = (shape for shape in page.shapes if shape.color and shape.width > 0.7)
    strokes = (stroke for shape in bold for stroke in shape.strokes if len(stroke) == 2)
    return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in strokes]


def grids(points):
    """Each card's pillars by space, given the front pillars of one row of cards."""
    by_column = sorted(points, key=lambda point: (round(point[0], 1), point[1]))
    for first in range(0, len(points), 35):
        yield {space: by_column[first + 7 * space.column + space.row] for space in SPACES}


def walls_seen(grid, middles):
    """The pairs of spaces that have a wall between their pillars."""
    return {
        (a, b)
        for a in SPACES
        for b in neighbors(a)
        if any(
            abs((complex(*grid[a]) + complex(*grid[b])) / 2 - complex(*m)) < 0.05 for m in middles
        )
    }


def walls_of(card, face):
    """The same pairs, from a card in the JSON."""
    rows = card[str(Face(face))]
    return {
        (a, b)
        for a in SPACES
        for b in neighbors(a)
        if rows[a.row][a.column] != rows[b.row][b.column]
    }
