"""The one-sided sheet: fronts above a fold at the page's center, and backs below it."""

from collections.abc import Sequence

from pnp.common.words import Language, Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Parts
from pnp.press.drawing.paths import joined, polyline
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided, edge_pen
from pnp.press.imposition.large_notes import large_notes
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, Box, Size
from pnp.press.type.blocks import paragraph, stack
from pnp.press.type.lettering import label

# The band of waste between the cards and the strip. The cut marks stay on it once the strip is cut
# off.
RIBBON_MM = 4.6
STRIP_PADDING_MM = 1.5
STRIP_WIDTH_MM = 194
STRIP_HEIGHTS_MM = (37, 46)
# The length of each note on a sheet that has no strip.
NOTE_MM = 120

FIRST_CUT = Words("First cut: the dashed line")
STEPS = Words("Fold on the dotted line, glue, then cut. The steps and the rules follow the cards.")


def strip_size(card: Size, paper: Size) -> Size | None:
    """The size of the strip of rules that fits beyond the cards, or None if it is too low."""
    height = paper.height / 2 - card.height - RIBBON_MM - STRIP_PADDING_MM - PAGE_MARGIN_MM
    least, most = STRIP_HEIGHTS_MM
    return Size(STRIP_WIDTH_MM, min(height, most)) if height >= least else None


def folding_sheet(
    cards: Sequence[TwoSided],
    card: Size,
    strip: TwoSided | None,
    paper: Size,
    ink: Ink,
    language: Language,
    is_large: bool = False,
) -> Page:
    """A page with a row of cards to fold, glue and cut out, and perhaps a strip of rules.

    In large print it has no strip.
    """
    fold = paper.height / 2
    edges = [(paper.width + card.width * (2 * i - len(cards))) / 2 for i in range(len(cards) + 1)]
    block = Box(edges[0], fold - card.height, edges[-1], fold + card.height)
    outline = [polyline((x, block.top), (x, fold)) for x in edges]
    outline.append(polyline((block.left, block.top), (block.right, block.top)))
    ribbons = (block.top - RIBBON_MM / 2, block.bottom + RIBBON_MM / 2)
    parts: list[Parts] = [
        [
            _back_to_back(pair, card.width, x, block.top, paper, "card")
            for pair, x in zip(cards, edges, strict=False)
        ],
        art.group(art.figure(joined(outline), pen=edge_pen(ink)), name="card-edges"),
        art.group(_across(fold, paper, marks.FOLD_PEN), name="fold"),
        marks.cut_marks(block, edges, [block.top, block.bottom]),
        [marks.crosshair((x, y)) for x in (block.left + 8, block.right - 8) for y in ribbons],
    ]
    if is_large:
        parts.append(large_notes(STEPS, block, card, paper, language))
    else:
        parts.append(
            _strip(strip, block, card, paper, language) if strip else _notes(block, language)
        )
    return Page(paper, art.group(parts, name="sheet"))


def _back_to_back(
    pair: TwoSided, width: float, left: float, top: float, paper: Size, name: str
) -> Art:
    """A front above the fold and its back below it, placed to meet when the sheet is folded.

    The back is turned by half a turn, so that it ends up the right way up.
    """
    front = art.group(pair.front, at=(left, top))
    back = art.group(pair.back, at=(left + width, paper.height - top), turn=180)
    return art.group(front, back, name=name)


def _across(y: float, paper: Size, pen: art.Pen) -> Art:
    """A level line from one margin of the page to the other."""
    return art.line((PAGE_MARGIN_MM, y), (paper.width - PAGE_MARGIN_MM, y), pen=pen)


def _strip(strip: TwoSided, block: Box, card: Size, paper: Size, language: Language) -> Art:
    size = strip_size(card, paper)
    assert size is not None
    cut = block.top - RIBBON_MM
    left, top = (paper.width - size.width) / 2, cut - STRIP_PADDING_MM - size.height
    return art.group(
        _back_to_back(strip, size.width, left, top, paper, "strip"),
        _across(cut, paper, marks.CUT_PEN),
        art.decoration(
            label(language.say(FIRST_CUT), (block.left + 13, cut + 3), marks.SMALL_PRINT)
        ),
    )


def _notes(block: Box, language: Language) -> Art:
    """The steps and the scale bar for a sheet with no strip.

    They lie in the upper half, where they still show once the sheet is folded.
    """
    scale = marks.advised_scale_bar(marks.SCALE_ADVICE, NOTE_MM, language)
    steps = paragraph(language.say(STEPS), marks.SMALL_PRINT, NOTE_MM)
    above = stack([steps, scale], 2)
    top = block.top - RIBBON_MM - STRIP_PADDING_MM - above.height
    return art.group(above.art, at=(block.center[0] - NOTE_MM / 2, top))
