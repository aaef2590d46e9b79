"""The printer's marks: where to cut and fold, and how to check the scale."""

from collections.abc import Sequence

from pnp.common.words import Language, Term, Wording, Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, joined, polyline
from pnp.press.ink import BLACK
from pnp.press.paper import MM_PER_INCH, Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, paragraph, side_by_side
from pnp.press.type.lettering import Style, label

MARK_PEN = Pen(cap="butt")
CUT_PEN = Pen(dash=(1.6, 1.0), cap="butt")
FOLD_PEN = art.dotted(BLACK, width=0.35, pitch=1.2)
SMALL_PRINT = Style(fonts.LABEL, 6.2)

# A cut mark starts this far from what it marks, and reaches this far.
MARK_GAP_MM, MARK_REACH_MM = 0.7, 3.2

SCALE_ADVICE = Words("Print at 100% (actual size), never “fit to page”.")
# The width of the scale bar with its labels, and the gap between it and any words beside it.
SCALE_BAR_MM, SCALE_GAP_MM = 60, 3


def cut_marks(block: Box, columns: Sequence[float], rows: Sequence[float]) -> Art:
    """Ticks around a block of cards, in line with the cuts at these x and y positions."""
    near, far = block.grown(MARK_GAP_MM), block.grown(MARK_REACH_MM)
    ticks = [
        *(polyline((x, near.top), (x, far.top)) for x in columns),
        *(polyline((x, near.bottom), (x, far.bottom)) for x in columns),
        *(polyline((near.left, y), (far.left, y)) for y in rows),
        *(polyline((near.right, y), (far.right, y)) for y in rows),
    ]
    return art.group(art.figure(joined(ticks), pen=MARK_PEN), name="cut-marks")


def crosshair(center: Point) -> Art:
    x, y = center
    cross = polyline((x - 1.9, y), (x + 1.9, y)) + polyline((x, y - 1.9), (x, y + 1.9))
    parts = art.circle(center, 1.1, pen=MARK_PEN), art.figure(cross, pen=MARK_PEN)
    return art.group(parts, name="crosshair")


def scale_bar(language: Language, style: Style = SMALL_PRINT) -> Block:
    """A ruler for checking the print's size, with 50 mm above and 2 in below."""
    y = 2.3 * (style.size_pt / SMALL_PRINT.size_pt)
    ticks = [
        polyline((0, y - 0.3), (50, y - 0.3)),
        polyline((0, y + 0.3), (2 * MM_PER_INCH, y + 0.3)),
        *(polyline((x, y - 0.3), (x, y - (1.1 if x % 10 else 1.9))) for x in range(0, 51, 5)),
        *(
            polyline((x, y + 0.3), (x, y + (1.1 if quarter % 4 else 1.9)))
            for quarter in range(9)
            for x in [quarter * MM_PER_INCH / 4]
        ),
    ]
    parts = [
        art.figure(joined(ticks), pen=MARK_PEN),
        label("50 mm", (52, y - 0.4), style),
        label(language.say(Term("two inches", "2 in")), (52, 2 * y - 0.4), style),
    ]
    return Block(art.group(art.decoration(parts), name="scale-bar"), 2 * y)


def advised_scale_bar(advice: Wording, width: float, language: Language) -> Block:
    """The scale bar, with one or two lines of advice beside it."""
    bar, left = scale_bar(language), SCALE_BAR_MM + SCALE_GAP_MM
    words = paragraph(language.say(advice), SMALL_PRINT._replace(leading_em=1.05), width - left)
    centered = art.group(words.art, at=(0, max(bar.height - words.height, 0) / 2))
    return side_by_side([bar, Block(centered, words.height)], left)
