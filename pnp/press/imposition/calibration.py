"""A two-sided page that measures how far a printer's back side misses its front.

Each scale is a row of line pairs, one line on each side of the paper. The back's line is moved
just as the offset written beside it would move it. So the pair that meets against the light names
the offset to use, and there is no sign to get wrong.
"""

from collections.abc import Iterator

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition import marks
from pnp.press.ink import BLACK
from pnp.press.pages import Document, Page
from pnp.press.paper import Offset, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, numbered, paragraph, stack
from pnp.press.type.lettering import CENTER, Style, centered, label

READINGS_MM = [quarters / 4 for quarters in range(-12, 13)]
# More than a reading and a drift can add up to, so that no line can meet its neighbor's twin.
PITCH_MM = 6.9
LINE_MM, OVERLAP_MM = 9, 3
PEN = Pen(width=0.3, cap="butt")
ZERO_REACH_MM = 18
TEXT = Style(fonts.LABEL, 9.5, leading_em=1.3)
HEADING = Style(fonts.TITLE, 13, tracking_em=0.04)

# From the center of the page, down to the X scale and to the middle of the Y scale.
X_SCALE_MM, Y_SCALE_MM = -84.0, 32.0

STEPS = (
    "Print both pages on one sheet, *flipped on the long edge*, on the printer and from the tray "
    "that you will use for cards. Plain paper is easiest to see through.",
    "Hold the sheet up to a window or a lamp, with *this side facing you*.",
    "On scale X, find the line that runs straight on into a line on the back. Its number is *X*, "
    "in millimeters.",
    "Do the same on scale Y.",
    "If two neighbors look equally straight, take the number halfway between them.",
)
EXAMPLE = "If X reads -0.75 and Y reads 1.5, type *--offset -0.75,1.5*"
TROUBLE = (
    "If no pair meets, or the long line on the back is over 3 mm from 0, or a second sheet reads "
    "differently, this printer cannot hold both sides in line. Print the folding sheet instead."
)


def calibration_document(paper: Size) -> Document:
    center = paper.width / 2, paper.height / 2
    front = art.group(_front_scales(), _instructions(), at=center, name="front")
    back = art.group(_back_scales(), at=center, name="back")
    pages = [Page(paper, front), Page(paper, back)]
    return Document("Duplex calibration", "pnp", lambda: pages, "calibration", "DuplexFlipLongEdge")


def _readings() -> Iterator[tuple[float, float]]:
    """Each reading, with its place along the scale."""
    middle = len(READINGS_MM) // 2
    return ((reading, (i - middle) * PITCH_MM) for i, reading in enumerate(READINGS_MM))


def _front_scales() -> Iterator[Art]:
    for reading, along in _readings():
        style = Style(fonts.LABEL if reading % 1 else fonts.LABEL_BOLD, 6.5)
        x, y = along, X_SCALE_MM
        yield art.line((x, y - LINE_MM), (x, y + OVERLAP_MM), pen=PEN)
        yield centered(f"{reading:g}", (x, y - LINE_MM - 2.5), style)
        x, y = 0, Y_SCALE_MM + along
        yield art.line((x - LINE_MM, y), (x + OVERLAP_MM, y), pen=PEN)
        yield centered(f"{reading:g}", (x - LINE_MM - 4.5, y), style)
    yield label("Scale X", (0, X_SCALE_MM - 16), HEADING, CENTER)
    yield label("Scale Y", (0, Y_SCALE_MM - 89), HEADING, CENTER)


def _back_scales() -> Iterator[Art]:
    """Seen from the back, left and right are swapped."""
    for reading, along in _readings():
        reach = LINE_MM if reading else ZERO_REACH_MM
        upright = art.line((-along, X_SCALE_MM), (-along, X_SCALE_MM + reach), pen=PEN)
        level = art.line((0, Y_SCALE_MM + along), (-reach, Y_SCALE_MM + along), pen=PEN)
        yield art.group(upright, at=Offset(right=reading))
        yield art.group(level, at=Offset(down=reading))
    yield label("The back. Read the scales from the other side.", (0, 127), TEXT, CENTER)


def _example() -> Block:
    """Five pairs as they might look against the light."""
    parts = []
    for i, miss in enumerate((-1.2, -0.6, 0, 0.6, 1.2)):
        x = 10 + 11 * i
        parts += [
            centered(f"{(i - 5) / 4:g}", (x, 4), marks.SMALL_PRINT if miss else TEXT.bold),
            art.line((x, 7), (x, 15), pen=PEN),
            art.line((x + miss, 15), (x + miss, 23), pen=PEN),
        ]
    caption = label("An example, not a scale: it reads -0.75.", (32, 29), TEXT, CENTER)
    return Block(art.group(parts, caption, at=(0, 4)), 35)


def _instructions() -> Iterator[Art]:
    width = 68
    yield label("Duplex calibration", (0, -118), HEADING._replace(size_pt=24), CENTER)
    yield label("Find the offset that puts each back behind its front.", (0, -111), TEXT, CENTER)
    steps = [paragraph("Read the scales", HEADING, width), *numbered(STEPS, TEXT, width, BLACK)]
    steps.append(_example())
    yield art.group(stack(steps, 3).art, at=(-94, -52))
    command = Style(fonts.CODE, 9.5, leading_em=1.9)
    answer: list[Block] = [
        paragraph("Then type", HEADING, width),
        paragraph("pnp minocard --duplex", command, width),
        paragraph("  --offset ______,______", command, width),
        paragraph(
            f"That is one line, with X first, and no spaces around the comma. {EXAMPLE}",
            TEXT,
            width,
        ),
        paragraph(TROUBLE, TEXT, width),
        paragraph("Check the size", HEADING, width),
        paragraph(
            f"{marks.SCALE_ADVICE} If this bar is not true to a ruler, the page was scaled.",
            TEXT,
            width,
        ),
        marks.scale_bar(),
    ]
    yield art.group(stack(answer, 3).art, at=(24, -52))
