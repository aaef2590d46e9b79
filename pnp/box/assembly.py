"""A boxed edition's first page, which says what to print on what, and how to put it together."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pnp.box.edition import Look, Part
from pnp.box.panels import BYLINE
from pnp.common.words import Language, Term, Wording, Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import joined, polygon, polyline
from pnp.press.imposition import marks
from pnp.press.ink import BLACK, WHITE, blend
from pnp.press.packaging.net_sheets import Panels, folds_of
from pnp.press.packaging.pieces import HomePrinter
from pnp.press.packaging.sleeve import Sleeve
from pnp.press.packaging.tuck import Inside, Net
from pnp.press.pages import Page
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, headline, largest_that_fits, paragraph, side_by_side, stack
from pnp.press.type.flow import WIDTH_MM, flowed, room_on
from pnp.press.type.lettering import Style

PEN = Pen(width=0.3)
# The height at which a step's picture is drawn, how many steps share a row, and how much the
# pictures are enlarged on the page.
PICTURE_MM, ACROSS, ENLARGED = 24, 3, 1.25
STEP_MM = (WIDTH_MM + 5) / ACROSS
COLUMNS_MM = (18, 56, 38)

ONE_SIDE = Words("Print on *one side*, at 100% (actual size).")
BOTH_SIDES = Words("Print on *both sides*, flipped on the long edge, at 100% (actual size).")
TOOLS = Words(
    "You need scissors, a ruler, a glue stick, and a dry ballpoint to score with. Heavy paper is "
    "about 120 g/m² (32 lb), and card stock about 200 g/m² (110\N{NO-BREAK SPACE}lb index)."
)
MEASURING = Words(
    "*Make the cards before you print the box.* It fits cards that are {thickness:g} mm thick, so "
    "that ten of them stack {ten:g} mm high. If yours are thicker, use lighter paper, or ask pnp, "
    "the program that made this file, for a box at your thickness."
)
FOLD = Words("*Fold* each sheet of heavy paper on its dotted line, print outward.")
GLUE = Words("*Glue* the halves together all over. Against the light, the crosshairs meet.")
CHECK = Words("*Check* against the light that the backs lie behind the fronts.")
CUT = Words("*Cut* out the pieces from the front, along their outlines.")
SCORE = Words("*Score* the box between each pair of dotted marks, and then cut it out.")
SEAM = Words("*Fold* it, print outward. *Glue* the white flap inside the far side.")
TUCK = Words("*Close* each end: first its two small flaps, and then the lid, which tucks in.")
SLEEVE = Words(
    "*Roll up* the sleeve from its thin strip, and glue it. Two stacks of tiles go in the wide "
    "pocket."
)
PAWNS = Words("*Fold* each pawn into a tent, with no glue. It packs flat, in the sleeve.")


class Step(NamedTuple):
    picture: Art
    words: Wording


class Assembly(NamedTuple):
    """What the first page needs to know about the box and its parts."""

    look: Look
    inside: Inside
    panels: Panels
    thickness: float
    # Each part, with the numbers of its pages.
    parts: Sequence[tuple[Part, range]]
    sleeve: Sleeve | None


def first_page(plan: Assembly, printer: HomePrinter) -> Page:
    """The page of instructions for printing and assembling the box."""
    body = largest_that_fits(partial(_body, plan, printer), 10.2, room_on(printer.paper))
    (page,) = flowed([body], 0, printer.paper, "assembly")
    return page


def _body(plan: Assembly, printer: HomePrinter, size_pt: float) -> Block:
    say, accent = printer.language.say, printer.ink.line(plan.look.ground)
    text, heading = Style(fonts.LABEL, size_pt), Style(fonts.TITLE, 13, accent, 0.04)
    width = sum(COLUMNS_MM)
    printing = [
        headline(plan.look.title, heading._replace(size_pt=30), width),
        paragraph(say(BYLINE, designers=plan.look.credit), text.bold, width),
        headline(say(Words("What to print")), heading._replace(leading_em=1.9), width),
        paragraph(say(BOTH_SIDES if printer.duplex else ONE_SIDE), text, width),
        _table(plan.parts, text, printer.language),
        paragraph(say(TOOLS), text, width),
    ]
    top = side_by_side([stack(printing, 1.8), _finished_box(plan)], width + 5)
    steps = [
        stack(
            [
                Block(art.group(picture, scale=ENLARGED), ENLARGED * PICTURE_MM + 1),
                paragraph(f"{number}. {say(words)}", text, STEP_MM - 5),
            ]
        )
        for number, (picture, words) in enumerate(_steps(plan, printer.duplex, accent), 1)
    ]
    rows = (
        side_by_side(steps[first : first + ACROSS], STEP_MM)
        for first in range(0, len(steps), ACROSS)
    )
    return stack(
        [
            top,
            headline(say(Words("How to make it")), heading, WIDTH_MM),
            *rows,
            paragraph(
                say(MEASURING, thickness=plan.thickness, ten=10 * plan.thickness), text, WIDTH_MM
            ),
            marks.advised_scale_bar(marks.SCALE_ADVICE, WIDTH_MM, printer.language),
        ],
        4,
    )


def _table(parts: Sequence[tuple[Part, range]], text: Style, language: Language) -> Block:
    """A table of the parts, with each one's page numbers and the paper to print it on."""

    def row(cells: Sequence[object], style: Style) -> Block:
        lefts = (sum(COLUMNS_MM[:column]) for column in range(len(cells)))
        blocks = [
            (left, paragraph(language.say(cell), style, width - 2))
            for cell, left, width in zip(cells, lefts, COLUMNS_MM, strict=True)
        ]
        height = max(block.height for _, block in blocks) + 0.8
        rule = art.line((0, height), (sum(COLUMNS_MM), height), pen=Pen())
        return Block(art.group((art.group(b.art, at=(x, 0)) for x, b in blocks), rule), height)

    heads = Term("a column", "Pages"), Term("a column", "Part"), Term("a column", "Print it on")
    rows = [row(heads, text.bold)]
    for part, pages in parts:
        numbers = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])
        rows.append(row([numbers, part.title, part.stock], text))
    return stack(rows, 0.8)


def _finished_box(plan: Assembly) -> Block:
    """A picture of the assembled box, at true size so that the type on it stays printable."""
    (width, height, depth), ground = plan.inside, plan.panels.ground
    back = min(depth / 4, 7)
    top = polygon((0, back), (back, 0), (width + back, 0), (width, back))
    side = polygon((width, back), (width + back, 0), (width + back, height), (width, height + back))
    is_white = ground == WHITE
    front = Box(0, back, width, height + back)
    return Block(
        art.group(
            art.figure(top, ground if is_white else blend(ground, WHITE, 0.2), PEN),
            art.figure(side, ground if is_white else blend(ground, BLACK, 0.3), PEN),
            art.rect(front, ground),
            art.group(plan.panels.front, at=(0, back)),
            art.rect(front, pen=PEN),
        ),
        height + back,
    )


def _steps(plan: Assembly, is_duplex: bool, accent: str) -> list[Step]:
    """The steps for making the pieces and then the box, each with its picture."""
    pen = Pen(accent, 0.5)
    making = [Step(_against_the_light_picture(pen), CHECK)]
    if not is_duplex:
        making = [Step(_folding_picture(pen), FOLD), Step(_gluing_picture(pen), GLUE)]
    making.append(Step(_cutting_picture(), CUT))
    if plan.sleeve:
        making += [Step(_tent_picture(), PAWNS), Step(_sleeve_picture(plan.sleeve, pen), SLEEVE)]
    box = [
        Step(_net_picture(plan.inside), SCORE),
        Step(_seam_picture(pen), SEAM),
        Step(_closing_picture(pen), TUCK),
    ]
    return [*making, *box]


def _cards(left: float, top: float, gap: float = 0) -> list[Art]:
    """A row of four small blank cards, for the steps' pictures."""
    lefts = (left + index * (6.5 + gap) for index in range(4))
    return [art.rect(Box(x, top, x + 6.5, top + 9), WHITE, Pen()) for x in lefts]


def _folding_picture(pen: Pen) -> Art:
    return art.group(
        art.rect(Box(2, 0.5, 34, 23.5), pen=PEN),
        _cards(5, 3),
        _cards(5, 12),
        art.line((0, 12), (36, 12), pen=marks.FOLD_PEN),
        art.arrow((35, 21), (39, 17), (39, 8), (35, 3), pen=pen, head=2.2),
    )


def _gluing_picture(pen: Pen) -> Art:
    zigzag = ((6 + 1.8 * step, 13 - step % 2 * 10) for step in range(16))
    return art.group(
        art.figure(polygon((2, 23.5), (5, 1), (37, 1), (34, 23.5)), pen=PEN),
        art.line(*zigzag, pen=pen),
        art.rect(Box(2, 12, 34, 23.5), WHITE, PEN),
        _cards(5, 14.5),
    )


def _against_the_light_picture(pen: Pen) -> Art:
    behind = art.rect(Box(5.6, 8, 31.6, 17), pen=pen._replace(dash=(0.8, 1)))
    return art.group(art.rect(Box(2, 0.5, 34, 23.5), pen=PEN), _cards(5, 7.4), behind)


def _cutting_picture() -> Art:
    cuts = (art.line((x, 3), (x, 21), pen=marks.CUT_PEN) for x in (9.5, 19, 28.5))
    return art.group(_cards(1.5, 7.5, gap=3), cuts)


def _tent_picture() -> Art:
    """A picture of a pawn that is folded into a tent."""
    return art.group(
        art.figure(polygon((13, 3), (23, 2), (30, 20), (20, 22)), pen=PEN),
        art.line((18, 21.4), (6.3, 21.4), (13, 3), pen=PEN),
        art.line((20, 22), (8, 22.4), pen=PEN),
    )


def _sleeve_picture(sleeve: Sleeve, pen: Pen) -> Art:
    """A picture of the rolled-up sleeve from one end, with its layers apart and tiles inside."""
    scale, high = 36 / sleeve.outside.width, sleeve.channel.height
    apart = (-1.2, -1.2, 0, 0, 0, 0, -1.2, -1.2)
    corners = [
        (1 + scale * x, 8 + 10 * y / high + dy)
        for (x, y), dy in zip(sleeve.section, apart, strict=True)
    ]
    tiles = (art.line((2.5, y), (22.5, y), pen=PEN) for y in (10, 11.2, 12.4, 13.6, 14.8))
    return art.group(art.line(*corners, pen=pen), tiles)


def _net_picture(inside: Inside) -> Art:
    """A small picture of the box's net, with its folds."""
    net = Net(inside)
    bounds = net.bounds
    scale = PICTURE_MM / bounds.height

    def small(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
        return [((x - bounds.left) * scale + 1, (y - bounds.top) * scale) for x, y in points]

    folds = joined(polyline(*small(fold)) for fold in folds_of(net))
    outline = art.figure(polygon(*small(net.outline)), pen=PEN)
    return art.group(outline, art.figure(folds, pen=art.dotted(BLACK, 0.3, 0.8)))


def _seam_picture(pen: Pen) -> Art:
    """A picture of the box from above, as its seam is glued."""
    return art.group(
        art.line((3, 7), (33, 7), (33, 18), (3, 18), (0.5, 8), pen=PEN),
        art.line((3, 7), (3.6, 14), pen=pen._replace(width=0.9)),
    )


def _closing_picture(pen: Pen) -> Art:
    """A picture of the box from one side, as its lid is tucked in."""
    return art.group(
        art.line((12, 23.5), (12, 11), (22, 11), (22, 23.5), pen=PEN),
        art.line((22, 11), (15, 3), (11.5, 6), pen=PEN),
        art.arrow((9, 3), (8.5, 7), (11.3, 10.6), pen=pen, head=2),
    )
