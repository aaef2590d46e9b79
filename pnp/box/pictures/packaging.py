"""Pictures of making the holder and the box. They show a typical one, whatever the real depth."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from pnp.box.pictures.sketching import (
    CREASE,
    EDGE,
    Colors,
    Picture,
    Place,
    glue_stick,
    heading,
    in_sequence,
    motion,
    panel,
    seen,
    smear,
)
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, joined, polygon, polyline, star
from pnp.press.ink import WHITE
from pnp.press.packaging.net_sheets import folds_of
from pnp.press.packaging.tuck import Inside, Net
from pnp.press.paper import Box

NET = Net(Inside(65, 90, 28))

# The holder's thin strip, its height, its wide pocket, its whole width, and its length.
FOOT, HIGH, POCKET, WIDE, LONG = 2.6, 5.0, 10.0, 15.0, 13.0
# Its panels, in the order in which they are rolled up, and the ones that are glued.
STRIP = (FOOT, HIGH, POCKET, HIGH, WIDE, HIGH, WIDE)
GLUED = (0, 2)

# The upright box's width, height and depth, and the lengths of its small flaps and its tuck.
WIDTH, HEIGHT, DEPTH, FLAP, TUCK = 16.0, 14.0, 9.0, 4.6, 3.2


def holder_rolling(colors: Colors) -> Picture:
    """Four frames: glue on the flat strip, its end curled, the rest wrapped over, and tiles in."""
    curled = art.group(
        _rolled((-100, -35, 40, 105), (0, 0), (6, 5, 4, 0, 3, 2, 1), colors),
        motion((10, -19), (21.5, -19), (15.5, -6), colors),
        at=(4, 0),
    )
    wrapped = art.group(
        _rolled((-180, -90, 0, 90), (60, 100), (3, 4, 0, 1, 2, 6, 5), colors),
        smear(_along(1.5, HIGH), _along(POCKET - 1.5, HIGH), 5, colors.glue),
        motion((16, -21.5), (8, -21), (7.5, -11.5), colors),
    )
    start, middle, end = (seen((POCKET + 2.5, 0, away)) for away in (-20, -11, -2))
    filled = art.group(
        _rolled((-180, -90, 0, 90), (90, 180), (3, 4, 0, 1, 5, 6), colors),
        _emblem((WIDE / 2, HIGH, LONG / 2), colors),
        [_tiles(away, colors) for away in (-10, -21)],
        motion(start, middle, end, colors),
        at=(9, -8.6),
    )
    frames = [
        _glued_strip(colors),
        Picture(curled, 45, 24),
        Picture(wrapped, 24, 25),
        Picture(filled, 30, 19),
    ]
    return in_sequence(frames, colors)


def scoring(colors: Colors) -> Picture:
    """A picture of the flat box, with a pen that runs along a ruler on one of its folds."""
    ticks = (art.line((x, -6.7), (x, -5.7), pen=Pen()) for x in range(2, 29, 2))
    pen = art.group(
        art.figure(polygon((0, 0), (-0.9, -2.6), (0.9, -2.6)), WHITE, EDGE),
        art.rect(Box(-0.9, -14, 0.9, -2.6), colors.accent, EDGE, 0.3),
        at=(19, -6.9),
        turn=38,
    )
    ruler = art.rect(Box(0, -6.7, 30, -3.4), WHITE, EDGE)
    flat = art.group(_flat_net(0.14, colors), at=(2.5, -19.4))
    return Picture(art.group(flat, ruler, ticks, pen), 31, 25)


def seam_gluing(colors: Colors) -> Picture:
    """Three frames: glue on the flat box's flap, its walls wrapped around, and the closed tube."""
    scale = 0.14
    flap, height = scale * NET.glue_flap_width, scale * NET.inside.height
    flat = art.group(
        _flat_net(scale, colors),
        smear(((-flap, 1), (-flap, height - 1)), ((0, 1), (0, height - 1)), 11, colors.glue),
        glue_stick((-flap, 6), -24, colors),
        at=(7.5, -height - 5.5),
    )
    wrapping = art.group(
        _lying_box(15, 70, colors),
        motion((23, -14), (28.5, -4.5), (19.3, -4.3), colors),
        at=(4, -3.4),
    )
    closed = art.group(_lying_box(0, 0, colors), at=(4, -3.4))
    frames = Picture(flat, 34, 24), Picture(wrapping, 31, 23), Picture(closed, 29, 18)
    return in_sequence(frames, colors)


def closing(colors: Colors) -> Picture:
    """Three frames: the small flaps fold in, the lid tucks in behind the front, and it is shut."""
    flaps = art.group(
        _upright_box(105, 95, 0, colors),
        motion((1.5, -22), (7.5, -24), (7.5, -16), colors),
        motion((18.5, -22), (12.5, -24), (12.5, -16), colors),
        at=(2.5, 0),
    )
    lid = art.group(
        _upright_box(0, 58, 100, colors),
        motion((11.5, -27), (7.5, -26), (8, -14), colors),
        at=(2.5, 0),
    )
    shut = _upright_box(0, 0, 90, colors)
    return in_sequence(
        [Picture(flaps, 23, 30), Picture(lid, 22.5, 27), Picture(shut, 20, 18)], colors
    )


def _glued_strip(colors: Colors) -> Picture:
    """The holder's strip as it lies on the page, with glue on two of its panels."""
    scale, width = 0.43, 11
    ys = [scale * (y - sum(STRIP)) for y in accumulate(STRIP, initial=0)]
    smears = (
        smear(((1, top), (width - 1, top)), ((1, bottom), (width - 1, bottom)), 10, colors.glue)
        for top, bottom in ((ys[index] + 0.3, ys[index + 1] - 0.3) for index in GLUED)
    )
    strip = art.group(
        art.rect(Box(0, ys[0], width, 0), colors.printed, EDGE),
        [art.line((0, y), (width, y), pen=CREASE) for y in ys[1:-1]],
        smears,
        art.figure(star(width / 2, ys[-2] / 2, 2.2), colors.accent),
        glue_stick((width - 1, ys[3] - 2), 125, colors),
    )
    return Picture(strip, 21, -ys[0])


def _rolled(
    left: Sequence[float], right: Sequence[float], back_to_front: Iterable[int], colors: Colors
) -> Art:
    """The holder's strip, lying print down on its floor, with the other panels raised.

    `left` and `right` are the angles of the panels on each side of the floor, from left to right,
    each as it points away from the floor. `back_to_front` is the order to paint the panels in.
    """
    corners: list[Point] = [(0, 0), (WIDE, 0)]
    for angle, length in zip(reversed(left), reversed(STRIP[: len(left)]), strict=True):
        corners.insert(0, heading(corners[0], angle, length))
    for angle, length in zip(right, STRIP[-len(right) :], strict=True):
        corners.append(heading(corners[-1], angle, length))
    panels = [
        panel([(*start, 0), (*end, 0), (*end, LONG), (*start, LONG)], colors)
        for start, end in pairwise(corners)
    ]
    rim = art.line(*(seen((*corner, 0)) for corner in corners), pen=Pen(width=0.45))
    return art.group([panels[index] for index in back_to_front], rim)


def _along(right: float, up: float) -> tuple[Point, Point]:
    """The ends of a line that runs along the holder, a little short of its length."""
    return seen((right, up, 1.5)), seen((right, up, LONG - 1.5))


def _tiles(away: float, colors: Colors) -> Art:
    """A stack of square tiles, in line with the holder's wide pocket."""
    left, right, far, layer = 0.8, POCKET - 0.8, away + 7.5, 0.9
    parts = []
    for level in range(4):
        low, high = level * layer, (level + 1) * layer
        front = (left, low, away), (right, low, away), (right, high, away), (left, high, away)
        side = (right, low, away), (right, low, far), (right, high, far), (right, high, away)
        parts += [art.figure(polygon(*map(seen, face)), WHITE, Pen()) for face in (front, side)]
    top = (left, high, away), (right, high, away), (right, high, far), (left, high, far)
    x, y = seen((POCKET / 2, high, (away + far) / 2))
    pip = polygon((x - 2, y), (x + 0.5, y - 1), (x + 2, y), (x - 0.5, y + 1))
    face = art.figure(polygon(*map(seen, top)), WHITE, EDGE)
    return art.group(parts, face, art.figure(pip, colors.accent))


def _emblem(center: Place, colors: Colors) -> Art:
    """A star that stands for the print on the outside."""
    return art.figure(star(*seen(center), 2.2), colors.accent)


def _flat_net(scale: float, colors: Colors) -> Art:
    """The flat box with its folds, print up, and with its first wall's corner at the origin."""

    def small(points: Iterable[Point]) -> list[Point]:
        return [(scale * x, scale * y) for x, y in points]

    (x, y) = small([NET.wall_boxes[2][1].center])[0]
    return art.group(
        art.figure(polygon(*small(NET.outline)), colors.printed, EDGE),
        art.figure(polygon(*small(NET.glue_flap)), WHITE),
        art.figure(polygon(*small(NET.outline)), pen=EDGE),
        art.figure(joined(polyline(*small(fold)) for fold in folds_of(NET)), pen=CREASE),
        art.figure(star(x, y, 2.2), colors.accent),
    )


def _lying_box(raised: float, flared: float, colors: Colors) -> Art:
    """The box on its back with both ends open.

    Its front is `raised`, and its last side `flared` outward, by so many degrees from shut.
    """
    scale, (width, height, depth) = 0.21, NET.inside

    def placed(outline: Iterable[Point], left: float, hinge: Point, angle: float) -> list[Place]:
        """A part of the net, with its left edge on the hinge, and its top end toward the reader."""
        return [(*heading(hinge, angle, scale * (x - left)), scale * y) for x, y in outline]

    hinge: Point = (scale * width, 0)
    flap = placed(NET.glue_flap, 0, hinge, -90)
    angles = 180, 90, raised, flared - 90
    walls, middles = [], []
    for (wall, box), angle in zip(NET.wall_boxes, angles, strict=True):
        outline = placed(NET.outline_of([(wall, box)]), box.left, hinge, angle)
        walls.append(panel(reversed(outline), colors))
        middles += placed([box.center], box.left, hinge, angle)
        hinge = heading(hinge, angle, scale * box.width)
    x, top = scale * width, scale * NET.glue_flap_width
    low, high = ((seen((x, y, 2)), seen((x, y, scale * height - 2))) for y in (0.2, top - 0.2))
    back, side, front, last = walls
    return art.group(
        back,
        [art.line(seen((0, 0, -z)), seen((x, 0, -z)), pen=CREASE) for z in (0, scale * depth)],
        side,
        art.figure(polygon(*map(seen, flap)), WHITE, EDGE),
        smear(low, high, 11, colors.glue),
        front,
        last,
        _emblem(middles[2], colors),
    )


def _upright_box(flaps: float, lid: float, tuck: float, colors: Colors) -> Art:
    """The standing box. Its small flaps and its lid are raised by so many degrees from shut.

    `tuck` is how far the lid's tuck is bent in, from straight.
    """

    def flap(x: float, angle: float) -> list[Place]:
        tip = heading((x, HEIGHT), angle, FLAP)
        return [(x, HEIGHT, 0.9), (x, HEIGHT, DEPTH), (*tip, DEPTH - 1), (*tip, 2)]

    def across(edge: Point, inset: float) -> list[Place]:
        """The left and right ends of a level edge, which is given by its distance and height."""
        return [(x, edge[1], edge[0]) for x in (inset, WIDTH - inset)]

    hinge: Point = (DEPTH, HEIGHT)
    crease = heading(hinge, 180 - lid, DEPTH)
    shoulder, tip = (heading(crease, 180 - lid + tuck, TUCK * share) for share in (0.6, 1))
    (near_left, near_right), (tip_left, tip_right) = across(shoulder, 0.6), across(tip, 2.2)
    cover = panel([*across(hinge, 0), *reversed(across(crease, 0))], colors)
    tongue = panel([*across(crease, 0.3), near_right, tip_right, tip_left, near_left], colors)
    small = panel(flap(0, flaps), colors), panel(reversed(flap(WIDTH, 180 - flaps)), colors)
    notch = [heading((WIDTH / 2, HEIGHT), angle, 2) for angle in range(180, 361, 20)]
    front = [(0, 0), (0, HEIGHT), *notch, (WIDTH, HEIGHT), (WIDTH, 0)]
    side = (WIDTH, 0, 0), (WIDTH, HEIGHT, 0), (WIDTH, HEIGHT, DEPTH), (WIDTH, 0, DEPTH)
    inner_side = (0, 0, 0), (0, 0, DEPTH), (0, HEIGHT, DEPTH), (0, HEIGHT, 0)
    back = panel([*across((DEPTH, 0), 0), *reversed(across(hinge, 0))], colors)
    return art.group(
        back,
        panel(inner_side, colors),
        [cover, tongue, small] if flaps else [small, cover, tongue],
        panel(side, colors),
        panel([(*corner, 0) for corner in front], colors),
        _emblem((WIDTH / 2, 0.42 * HEIGHT, 0), colors),
    )
