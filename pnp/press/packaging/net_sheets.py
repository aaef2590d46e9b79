"""Draws a tuck box's net on paper, so that no line or instruction shows on the finished box."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pnp.common.errors import PnpError
from pnp.common.words import Language, Setting, Term, Words, either, sentences
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Point, joined, polygon, polyline
from pnp.press.imposition import marks
from pnp.press.imposition.cards import BLEED_MM, with_bleed
from pnp.press.ink import BLACK, WHITE
from pnp.press.packaging.tuck import FLAP_GAP_MM, HALVES, Cards, Inside, Net, Wall
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, PAPERS, PRINTER_MARGIN_MM, Box, Size
from pnp.press.type.blocks import Block, paragraph, stack
from pnp.press.type.lettering import centered

# The marks of the folds reach this far out from the net, and start this far from it.
TICK_MM, TICK_GAP_MM = 2.2, 0.7
NOTE = marks.SMALL_PRINT._replace(size_pt=7.5)
STEPS = Words(
    "*Score* along a ruler between each pair of dotted marks. *Cut* just inside the solid line, "
    "and *fold* with the print outward. *Glue* the white flap inside the far side, and tuck in "
    "the ends."
)
IN_HALVES = Words("This box is in two halves. Glue each white flap inside the other half’s side.")
SIZE = Words(
    "Inside: {width:.1f} × {height:.1f} × {depth:.1f} mm, for cards {thickness:g} mm thick."
)
WITH_SLEEVES = Words("There is room for their sleeves too.")
GLUE = Term("on a box’s flap", "glue")


class Panels(NamedTuple):
    """The art for each outer face of a box, and the background color behind them all.

    Each is upright, with its top left corner at the origin.
    """

    front: Art
    back: Art
    side: Art
    lid: Art
    ground: str


def net_sheets(
    inside: Inside, panels: Panels, cards: Cards, paper: Size, language: Language
) -> list[Page]:
    """The box's net on one sheet, or in halves on two if it is too large for one.

    If the halves are too large as well, the error names the papers that they fit.
    """
    on_paper = partial(_sheets_that_fit, inside, panels, cards, language)
    if sheets := on_paper(paper):
        return sheets
    fault = Words(
        "A box that is {depth:.0f} mm deep does not fit this paper, even in two halves. Use "
        "thinner cards and a smaller {thickness}.",
        depth=inside.depth,
        thickness=Setting("thickness"),
    )
    larger = [Setting("paper", name) for name, size in PAPERS.items() if on_paper(size)]
    advice = Words("Or use {settings}.", settings=either(larger)) if larger else None
    raise PnpError(sentences(fault, advice), option="thickness")


def shop_net(inside: Inside, panels: Panels) -> dict[str, Page]:
    """A print shop's two pages for the box: "front" to print, and "die" to cut and fold by.

    The background runs on past the cut, into the bleed.
    """
    net = Net(inside)
    bounds, outline = net.bounds, polygon(*net.outline)
    ground = art.figure(outline, panels.ground, Pen(panels.ground, 2 * BLEED_MM))
    folds = art.figure(joined(polyline(*fold) for fold in folds_of(net)), pen=marks.FOLD_PEN)
    layers = {
        "front": [ground, _glue_flap(net), *_panels(net, panels)],
        "die": [art.figure(outline, pen=marks.MARK_PEN), folds],
    }
    at, size = (-bounds.left, -bounds.top), Size(bounds.width, bounds.height)
    return {name: with_bleed(art.group(parts, at=at), size) for name, parts in layers.items()}


def folds_of(net: Net) -> Iterator[tuple[Point, Point]]:
    """The two ends of each line along which the net is folded."""
    for wall, box in net.wall_boxes:
        yield (box.left, box.top), (box.left, box.bottom)
        if wall is Wall.SIDE:
            yield from (((box.left, y), (box.right, y)) for y in (box.top, box.bottom))
    for lid in net.lids:
        yield from (((lid.left, y), (lid.right, y)) for y in (lid.top, lid.bottom))


def _sheets_that_fit(
    inside: Inside, panels: Panels, cards: Cards, language: Language, paper: Size
) -> list[Page]:
    """The net on one sheet of this paper, or else on two, or no sheets if it fits neither way."""
    size = SIZE.filled(thickness=cards.thickness, **inside._asdict())
    about = sentences(STEPS, size, WITH_SLEEVES if cards.are_sleeved else None)
    for nets in ([Net(inside)], [Net(inside, walls) for walls in HALVES]):
        words = sentences(about, IN_HALVES if len(nets) > 1 else None)
        width = paper.width - 2 * PAGE_MARGIN_MM - 6
        scale = marks.advised_scale_bar(marks.SCALE_ADVICE, width, language)
        note = stack([paragraph(language.say(words), NOTE, width), scale], 1.5)
        sheets = [_sheet(net, panels, note, paper, language) for net in nets]
        if all(sheets):
            return list(filter(None, sheets))
    return []


def _sheet(net: Net, panels: Panels, note: Block, paper: Size, language: Language) -> Page | None:
    """A page with the net below a note, turned sideways if need be, or None if it cannot fit."""
    top = PAGE_MARGIN_MM + note.height + 2
    room = Box(PRINTER_MARGIN_MM, top, *(each - PRINTER_MARGIN_MM for each in paper))
    marked = net.bounds.grown(TICK_MM + marks.FOLD_PEN.width)
    x, y = marked.center
    drawn = art.group(_home_net(net, panels, language), at=(-x, -y))
    for turn, (across, down) in {
        0: (marked.width, marked.height),
        90: (marked.height, marked.width),
    }.items():
        if across <= room.width and down <= room.height:
            placed = art.group(drawn, at=room.center, turn=turn, name="net")
            return Page(
                paper,
                art.group(art.group(note.art, at=(PAGE_MARGIN_MM + 3, PAGE_MARGIN_MM)), placed),
            )
    return None


def _home_net(net: Net, panels: Panels, language: Language) -> Iterator[Art]:
    """The net's art for printing at home, with its marks for cutting, folding and gluing.

    The background covers the inner half of the cutting line, so the half that shows is cut away.
    """
    outline = polygon(*net.outline)
    yield art.figure(outline, pen=Pen(width=0.5))
    yield art.figure(outline, panels.ground)
    yield _glue_flap(net)
    glue = art.decoration(centered(language.say(GLUE), (0, 0), NOTE))
    yield art.group(glue, at=(-net.glue_flap_width / 2, net.inside.height / 2), turn=90)
    yield art.figure(
        joined(polyline(*tick) for tick in _fold_marks(net)), pen=art.dotted(BLACK, 0.35, 0.7)
    )
    on_ground = marks.FOLD_PEN._replace(color=BLACK if panels.ground == WHITE else WHITE)
    yield art.figure(joined(polyline(*fold) for fold in _dust_folds(net)), pen=on_ground)
    yield from _panels(net, panels)


def _glue_flap(net: Net) -> Art:
    """The glue flap, painted white, since glue holds best on bare paper."""
    return art.figure(polygon(*net.glue_flap), WHITE)


def _panels(net: Net, panels: Panels) -> Iterator[Art]:
    """Each panel's art, moved to its wall or lid in the net. The front is read first."""
    drawn = {Wall.FRONT: panels.front, Wall.BACK: panels.back, Wall.SIDE: panels.side}
    for wall, panel in drawn.items():
        boxes = (box for each, box in net.wall_boxes if each is wall)
        yield from (art.group(panel, at=(box.left, box.top)) for box in boxes)
    # Half a turn makes each lid read from the front.
    for lid in net.lids:
        yield art.group(panels.lid, at=(lid.right, lid.bottom), turn=180)


def _fold_marks(net: Net) -> Iterator[tuple[Point, Point]]:
    """Short marks outside the net, at both ends of each fold, for laying a ruler along."""
    far, height = net.bounds.grown(TICK_MM), net.inside.height
    for _, box in net.wall_boxes:
        is_beside_a_lid = any(box.left in (lid.left, lid.right) for lid in net.lids)
        near = net.inside.depth + 4 if is_beside_a_lid else TICK_GAP_MM
        yield (box.left, far.top), (box.left, -near)
        yield (box.left, far.bottom), (box.left, height + near)
    for y in (0, height):
        yield (far.left, y), (-2.0, y)
        yield (far.right, y), (net.bounds.right + TICK_GAP_MM, y)
    for lid in net.lids:
        y = lid.top if lid.top < 0 else lid.bottom
        yield (far.left, y), (lid.left - TICK_GAP_MM, y)
        yield (lid.right + TICK_GAP_MM, y), (lid.right + net.glue_flap_width, y)


def _dust_folds(net: Net) -> Iterator[tuple[Point, Point]]:
    """The fold lines of the sides' small flaps, moved just onto the flaps, which a lid hides."""
    aside = marks.FOLD_PEN.width / 2
    for wall, box in net.wall_boxes:
        if wall is Wall.SIDE:
            for y in (box.top - aside, box.bottom + aside):
                yield (box.left + 2 * FLAP_GAP_MM, y), (box.right - 2 * FLAP_GAP_MM, y)
