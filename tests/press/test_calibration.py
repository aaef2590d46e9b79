"""A printer that drifts is simulated, the scales are read, and the offset must cure it."""

import pytest

from tests.minocard.reading import largest_miss, pillars


def held_to_the_light(point, drift, page):
    """Where a point of the back page shows through the front, on a printer with this drift."""
    return page.width - (point[0] + drift[0]), point[1] + drift[1]


def read_scale(front, back, axis, drift):
    """The number beside the front line that comes nearest to running on into a back line."""

    def lines(page):
        strokes = (s.strokes[0] for s in page.shapes if s.commands == "ml" and s.width > 0.25)
        return [(a, b) for a, b in strokes if abs(a[axis] - b[axis]) < 0.001]

    behind = [[held_to_the_light(end, drift, back) for end in line] for line in lines(back)]
    start, _ = min(
        (
            (line, abs(line[0][axis] - other[0][axis]))
            for line in lines(front)
            for other in behind
            if abs(line[1][1 - axis] - other[0][1 - axis]) < 7
        ),
        key=lambda pair: pair[1],
    )[0]
    label = min(front.words, key=lambda w: abs(complex(*w.bounds.center) - complex(*start)))
    return float(label.text)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("drift", [(0, 0), (1.5, -0.75), (-2.25, 2), (3, 3), (-3, -3)])
def test_the_offset_read_from_the_scales_aligns_the_holes(printed, pnp, paper, drift):
    scales = printed(f"calibrate --paper {paper}").pages
    x, y = (read_scale(*scales, axis, drift) for axis in (0, 1))
    command = f"minocard --layout classic --copies 9 --duplex --paper {paper} --offset {x},{y}"
    front, back = pnp.pdf(command).pages[:2]
    through = [held_to_the_light(point, drift, back) for point in pillars(back)]
    assert largest_miss(pillars(front), through) < 0.05
