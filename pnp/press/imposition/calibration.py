"""A two-sided page that measures how far a printer's back side misses its front.

Each scale is a row of line pairs, one line on each side of the paper. The back's line is moved
just as the offset written beside it would move it. So the pair that meets against the light names
the offset to use, and there is no sign to get wrong.
"""

from collections.abc import Iterator
from functools import partial

from pnp.common.words import Language, Verbatim, Words, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition import marks
from pnp.press.ink import BLACK
from pnp.press.pages import Document, Page, our_document
from pnp.press.paper import Offset, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, headline, largest_that_fits, numbered, paragraph, stack
from pnp.press.type.lettering import CENTER, Style, centered, label

READINGS_MM = [quarters / 4 for quarters in range(-12, 13)]
# The distance between a scale's lines. It is more than a reading and a printer's drift can add up
# to, so that no line can meet the back line of its neighbor.
PITCH_MM = 6.9
LINE_MM, OVERLAP_MM = 9, 3
PEN = Pen(width=0.3, cap="butt")
ZERO_REACH_MM = 18
TEXT = Style(fonts.LABEL, 9.5, leading_em=1.3)
HEADING = Style(fonts.TITLE, 13, tracking_em=0.04)

# How far below the page's center the X scale lies, and the middle of the Y scale.
X_SCALE_MM, Y_SCALE_MM = -84.0, 32.0

# The two columns of words beside the Y scale: their size, their top, and the left of each.
COLUMN = Size(68, 172)
COLUMNS_TOP_MM, STEPS_LEFT_MM, ANSWER_LEFT_MM = -52, -94, 24
TITLE_WIDTH_MM = 190

TITLE = Words("Duplex calibration")
PURPOSE = Words("Find the offset that puts each back behind its front.")
STEPS = (
    Words(
        "Print both pages on one sheet, *flipped on the long edge*, on the printer and from the "
        "tray that you will use for cards. Plain paper is easiest to see through."
    ),
    Words("Hold the sheet up to a window or a lamp, with *this side facing you*."),
    Words(
        "On scale X, find the line that runs straight on into a line on the back. Its number is "
        "*X*, in millimeters."
    ),
    Words("Do the same on scale Y."),
    Words("If two neighbors look equally straight, take the number halfway between them."),
)
TYPING = Words(
    "Type X first, with no spaces around the comma. If X reads -0.75 and Y reads 1.5, type:"
    "\n*-0.75,1.5*"
)
IN_THE_STUDIO = Words("In the studio, choose two-sided cards, and type them as the backs’ offset.")
IN_A_TERMINAL = Words("In a terminal, type this on one line:")
TROUBLE = Words(
    "If no pair meets, or the long line on the back is over 3 mm from 0, or a second sheet reads "
    "differently, this printer cannot hold both sides in line. Print the folding sheet instead."
)
SCALED = Words("If this bar is not true to a ruler, the page was scaled.")
ON_THE_BACK = Words("The back. Read the scales from the other side.")

# What a screen reader says in place of the pictures.
SCALES = Words(
    "Scale X runs across the top of the page, and scale Y down its middle. Each has {lines} short "
    "lines, numbered from {least:g} to {most:g} in steps of {step:g} mm.",
    lines=len(READINGS_MM),
    least=READINGS_MM[0],
    most=READINGS_MM[-1],
    step=READINGS_MM[1] - READINGS_MM[0],
)
BACK_LINES = Words(
    "Behind each line of both scales lies another, shifted by that line’s number. The one for 0 "
    "is longer than the rest."
)
PAIRS = Words(
    "Five pairs of lines are seen against the light. In four, the back’s line lies a little to "
    "one side of the front’s. The middle pair makes one straight line, so its number is the "
    "reading."
)


def calibration_document(paper: Size, language: Language) -> Document:
    center = paper.width / 2, paper.height / 2
    scales = art.described(language.say(SCALES), _front_scales(language))
    front = art.group(_instructions(language), scales, at=center, name="front")
    note = label(language.say(ON_THE_BACK), (0, 127), TEXT, CENTER)
    lines = art.described(language.say(BACK_LINES), _back_scales())
    back = art.group(note, lines, at=center, name="back")
    pages = [Page(paper, front), Page(paper, back)]
    return our_document(
        TITLE,
        Verbatim("pnp"),
        lambda: pages,
        language,
        file_stem="calibration",
        sides="DuplexFlipLongEdge",
    )


def _readings() -> Iterator[tuple[float, float]]:
    """Each offset that a scale can show, with its distance from the scale's middle."""
    middle = len(READINGS_MM) // 2
    return ((reading, (i - middle) * PITCH_MM) for i, reading in enumerate(READINGS_MM))


def _front_scales(language: Language) -> Iterator[Art]:
    for reading, along in _readings():
        style = Style(fonts.LABEL if reading % 1 else fonts.LABEL_BOLD, 6.5)
        x, y = along, X_SCALE_MM
        yield art.line((x, y - LINE_MM), (x, y + OVERLAP_MM), pen=PEN)
        yield centered(f"{reading:g}", (x, y - LINE_MM - 2.5), style)
        x, y = 0, Y_SCALE_MM + along
        yield art.line((x - LINE_MM, y), (x + OVERLAP_MM, y), pen=PEN)
        yield centered(f"{reading:g}", (x - LINE_MM - 4.5, y), style)
    yield label(language.say(Words("Scale X")), (0, X_SCALE_MM - 16), HEADING, CENTER)
    yield label(language.say(Words("Scale Y")), (0, Y_SCALE_MM - 89), HEADING, CENTER)


def _back_scales() -> Iterator[Art]:
    """The lines of both scales on the back page, where left and right are swapped."""
    for reading, along in _readings():
        reach = LINE_MM if reading else ZERO_REACH_MM
        upright = art.line((-along, X_SCALE_MM), (-along, X_SCALE_MM + reach), pen=PEN)
        level = art.line((0, Y_SCALE_MM + along), (-reach, Y_SCALE_MM + along), pen=PEN)
        yield art.group(upright, at=Offset(right=reading))
        yield art.group(level, at=Offset(down=reading))


def _example(text: Style, language: Language) -> Block:
    """A picture of five pairs of lines as they might look against the light, with a caption."""
    parts = []
    for i, miss in enumerate((-1.2, -0.6, 0, 0.6, 1.2)):
        x = 10 + 11 * i
        parts += [
            centered(f"{(i - 5) / 4:g}", (x, 4), marks.SMALL_PRINT if miss else TEXT.bold),
            art.line((x, 7), (x, 15), pen=PEN),
            art.line((x + miss, 15), (x + miss, 23), pen=PEN),
        ]
    caption = language.say(Words("An example, not a scale: it reads -0.75."))
    picture = Block(art.described(language.say(PAIRS), art.group(parts, at=(0, 4))), 29)
    return stack([picture, paragraph(caption, text, COLUMN.width, CENTER)])


def _instructions(language: Language) -> Iterator[Art]:
    title = headline(language.say(TITLE), HEADING._replace(size_pt=24), TITLE_WIDTH_MM, CENTER)
    yield art.group(title.art, at=(-TITLE_WIDTH_MM / 2, -126))
    yield label(language.say(PURPOSE), (0, -111), TEXT, CENTER)
    for column, left in ((_steps, STEPS_LEFT_MM), (_using_the_readings, ANSWER_LEFT_MM)):
        block = largest_that_fits(partial(column, language), TEXT.size_pt, COLUMN.height)
        yield art.group(block.art, at=(left, COLUMNS_TOP_MM))


def _steps(language: Language, type_pt: float) -> Block:
    """The column of text that says how to read the scales."""
    text = TEXT._replace(size_pt=type_pt)
    heading = headline(language.say(Words("Read the scales")), HEADING, COLUMN.width, level=2)
    steps = numbered(map(language.say, STEPS), text, COLUMN.width, BLACK)
    return stack([heading, *steps, _example(text, language)], 3)


def _using_the_readings(language: Language, type_pt: float) -> Block:
    """The column of text that says how to use the readings."""
    say, width = language.say, COLUMN.width
    text, command = TEXT._replace(size_pt=type_pt), Style(fonts.CODE, 9.5, leading_em=1.9)
    blocks = [
        headline(say(Words("Use the numbers")), HEADING, width, level=2),
        *(paragraph(say(words), text, width) for words in (TYPING, IN_THE_STUDIO, IN_A_TERMINAL)),
        paragraph("pnp minocard --duplex\n  --offset ______,______", command, width),
        paragraph(say(TROUBLE), text, width),
        headline(say(Words("Check the size")), HEADING, width, level=2),
        paragraph(say(sentences(marks.SCALE_ADVICE, SCALED)), text, width),
        marks.scale_bar(language),
    ]
    return stack(blocks, 3)
