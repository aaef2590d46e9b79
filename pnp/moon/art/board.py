"""The board: the labyrinth as large as the paper allows, on one sheet or tiled over several."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import ceil

from pnp.common.words import Language, Plural, Term, Wording, Words, sentences
from pnp.moon import rule_words
from pnp.moon.art import guide, pawns
from pnp.moon.art.scenery import SMALLEST_CELL_MM, Scenery, largest_cell
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.report import variant_words
from pnp.moon.simulation.forecast import Forecast
from pnp.moon.tables import TABLES, Seating
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.paths import Point, polygon
from pnp.press.imposition import marks
from pnp.press.ink import BLACK, Ink
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, largest_that_fits, paragraph, side_by_side, stack
from pnp.press.type.lettering import Style, centered

MASTHEAD_MM = 15
FOOT_MM = 50
GAP_MM = 2.6
RIM_MM = 2.6
# How much larger than other cells the lair is, each way.
LAIR_ROOM_MM = 8
# The paper beside a seam that holds its marks, and that the next sheet is glued over.
SEAM_MM = 4.2
PAWN_GAP_MM = 1.5
TEXT = Style(fonts.LABEL, 7.4, leading_em=1.2)

QUARTERS = (
    Words("{board}, sheet 1 of 4: top left."),
    Words("{board}, sheet 2 of 4: top right."),
    Words("{board}, sheet 3 of 4: bottom left."),
    Words("{board}, sheet 4 of 4: bottom right."),
)
CUT = Term("beside a line to cut along", "CUT")
NEIGHBOR = Words("Sheet {number} goes here")
JOINING = Words(
    "*To join the sheets,* cut along every dashed line marked CUT. Glue sheet 2 onto sheet 1, and "
    "sheet 4 onto sheet 3. Then glue the bottom half onto the top. Each cut edge goes on its "
    "neighbor’s dashed line, with the diamonds at its ends matching."
)
PAWN_STEPS = Words(
    "*Pawns:* cut off this strip, then cut them out. Fold each in the middle like a tent, fold "
    "both feet under, and glue one foot to the other."
)
GHOSTS = Plural(
    "The ghost is the shade, from pnp’s variant.", "The ghosts are the shades, from pnp’s variant."
)


def board_sheets(tiled: bool) -> int:
    return len(QUARTERS) if tiled else 1


def board_pages(
    forecast: Forecast, tiled: bool, paper: Size, ink: Ink, language: Language
) -> Iterator[Page]:
    """The board on one sheet, or if it is tiled on four, whose seams run between the cells."""
    labyrinth, seating = forecast.labyrinth, TABLES[forecast.players]
    width = paper.width - 2 * PAGE_MARGIN_MM
    top = PAGE_MARGIN_MM + MASTHEAD_MM + GAP_MM
    area = Box(
        PAGE_MARGIN_MM, top, paper.width - PAGE_MARGIN_MM, paper.height - PAGE_MARGIN_MM - FOOT_MM
    )
    scenery = fitted_scenery(labyrinth, seating, area, tiled, ink, language)
    # Tiled, the masthead runs once across the two top sheets.
    halves = [
        guide.title(variant_words(seating), width, MASTHEAD_MM, ink, language),
        guide.identity(labyrinth, guide.length_lines(forecast), width, MASTHEAD_MM, ink, language),
    ]
    pieces = product(_shares(labyrinth.rows, tiled), _shares(labyrinth.columns, tiled))
    for number, (rows, columns) in enumerate(pieces):
        set_foot = partial(_tile_foot, number) if tiled else _foot
        foot = largest_that_fits(partial(set_foot, forecast, scenery, width), TEXT.size_pt, FOOT_MM)
        sheet = art.stamp(
            art.group(
                halves[number : number + 1] if tiled else halves,
                at=(PAGE_MARGIN_MM, PAGE_MARGIN_MM),
                name="masthead",
            ),
            _piece(scenery, rows, columns, area, number if tiled else None),
            art.group(foot.art, at=(PAGE_MARGIN_MM, paper.height - PAGE_MARGIN_MM - foot.height)),
            name="board",
        )
        yield Page(paper, sheet)


def fitted_scenery(
    labyrinth: Labyrinth, seating: Seating, area: Box, tiled: bool, ink: Ink, language: Language
) -> Scenery:
    """The labyrinth with the largest cells that fit this area of one sheet, or of each of four."""
    sheets = 2 if tiled else 1
    frame = RIM_MM + (2 * SEAM_MM if tiled else RIM_MM)
    inside = Size(area.width - frame, area.height - frame)
    counts = ceil(labyrinth.columns / sheets), ceil(labyrinth.rows / sheets)
    # A very wide hand-made grid may have little to spare for the lair.
    spare = min(side - count * SMALLEST_CELL_MM for side, count in zip(inside, counts, strict=True))
    lair_room = min(LAIR_ROOM_MM, max(int(spare), 0))
    room = Size(*(side - lair_room for side in inside))
    cell = largest_cell(room, *counts, aspects=(0.8, 1.25))
    return Scenery(
        labyrinth, cell, RIM_MM, ink, language, lair_room, seating.seats, bool(seating.shades)
    )


def whole_board(scenery: Scenery, area: Box) -> Art:
    """All of the labyrinth, in the middle of the area."""
    rows, columns = scenery.labyrinth.rows, scenery.labyrinth.columns
    return _piece(scenery, range(-1, rows + 1), range(-1, columns + 1), area, None)


def _shares(cells: int, tiled: bool) -> list[range]:
    """Which rows, or which columns, go on each sheet. The rim counts as one more at each end."""
    half = ceil(cells / 2)
    return [range(-1, half), range(half, cells + 1)] if tiled else [range(-1, cells + 1)]


def _piece(scenery: Scenery, rows: range, columns: range, area: Box, quarter: int | None) -> Art:
    first, last = scenery.box(rows[0], columns[0]), scenery.box(rows[-1], columns[-1])
    box = Box(first.left, first.top, last.right, last.bottom)
    left = area.left + (area.width - box.width) / 2 - box.left
    top = area.top + (area.height - box.height) / 2 - box.top
    drawn, seams = scenery.described(scenery.part(rows, columns, on_board=True)), []
    if quarter is not None:
        is_low, is_right = divmod(quarter, 2)
        x, y = (box.left if is_right else box.right), (box.top if is_low else box.bottom)
        say = scenery.language.say
        beside = say(CUT if is_right else NEIGHBOR.filled(number=quarter + 2))
        below = say(CUT if is_low else NEIGHBOR.filled(number=quarter + 3))
        across = x + (-1 if is_right else 1) * SEAM_MM / 2, box.center[1]
        down = box.center[0], y + (-1 if is_low else 1) * SEAM_MM / 2
        seams = [
            _seam((x, box.top), (x, box.bottom)),
            _seam((box.left, y), (box.right, y)),
            art.group(centered(beside, (0, 0), TEXT.bold), at=across, turn=-90),
            centered(below, down, TEXT.bold),
        ]
    return art.group(drawn, art.decoration(seams), at=(left, top))


def _seam(start: Point, end: Point) -> Art:
    """Where two sheets join: a dashed line, with a diamond to line up just past each end."""
    dx, dy = (0, 1) if start[0] == end[0] else (1, 0)
    reach = SEAM_MM / 2
    ends = (
        (start[0] - dx * reach, start[1] - dy * reach),
        (end[0] + dx * reach, end[1] + dy * reach),
    )
    diamonds = [
        art.figure(polygon((x - 1.3, y), (x, y - 1.3), (x + 1.3, y), (x, y + 1.3)), BLACK)
        for x, y in ends
    ]
    return art.group(art.line(*ends, pen=marks.CUT_PEN), diamonds, name="seam")


def _foot(forecast: Forecast, scenery: Scenery, width: float, type_pt: float) -> Block:
    rules = _rules(forecast, scenery, width, type_pt)
    return stack([rules, _pawn_strip(TABLES[forecast.players], scenery, width, rows=1)], 3)


def _tile_foot(
    quarter: int, forecast: Forecast, scenery: Scenery, width: float, type_pt: float
) -> Block:
    """The text at the foot of one of a tiled board's four sheets.

    The rules and the pawns go on the bottom sheets, where no other sheet covers them.
    """
    language = scenery.language
    name = QUARTERS[quarter].filled(board=forecast.labyrinth.id or Term("to play on", "Board"))
    if quarter == 3:
        return _pawn_strip(TABLES[forecast.players], scenery, width, rows=2, name=name)
    if quarter == 2:
        body = _rules(forecast, scenery, width, type_pt)
    else:
        body = paragraph(language.say(JOINING), TEXT._replace(size_pt=type_pt), width)
    return stack(
        [body, marks.advised_scale_bar(sentences(name, marks.SCALE_ADVICE), width, language)], 2
    )


def _rules(forecast: Forecast, scenery: Scenery, width: float, type_pt: float) -> Block:
    style = TEXT._replace(size_pt=type_pt)
    moving = sentences(
        Words("*A move.*"),
        rule_words.moving(forecast.match),
        rule_words.START,
        rule_words.STEP_NUMBERS if scenery.shows_steps else None,
        rule_words.COURT_CARDS,
    )
    tricks = guide.trick_rules(style, width, scenery.ink, scenery.language)
    return stack([tricks, paragraph(scenery.language.say(moving), style, width)], 0.8)


def _pawn_strip(
    seating: Seating, scenery: Scenery, width: float, rows: int, name: Wording | None = None
) -> Block:
    """A strip to cut off, with the table's fold-up pawns, so small that four can share a cell."""
    across = ceil(seating.seats / rows)
    longest = width / across - PAWN_GAP_MM
    size = min(0.44 * min(scenery.cell), 9.2 if rows == 1 else 15, longest / pawns.LENGTH)
    figures = [
        art.group(
            pawns.pawn_art(pawn, size, scenery.ink),
            at=(
                (i % across + 0.5) * width / across,
                (i // across) * (size + PAWN_GAP_MM) + size / 2,
            ),
        )
        for i, pawn in enumerate(pawns.pawns_at(seating))
    ]
    ghosts = GHOSTS.filled(count=seating.shades) if seating.shades else None
    advice = scenery.language.say(sentences(name, PAWN_STEPS, ghosts, marks.SCALE_ADVICE))
    left = width - marks.SCALE_BAR_MM
    notes = paragraph(advice, marks.SMALL_PRINT, left - 2 * marks.SCALE_GAP_MM)
    blocks = [
        Block(art.line((0, 0), (width, 0), pen=marks.CUT_PEN), 0),
        Block(art.group(figures, name="pawns"), rows * (size + PAWN_GAP_MM) - PAWN_GAP_MM),
        side_by_side([notes, marks.scale_bar(scenery.language)], left),
    ]
    return stack(blocks, 2.6)
