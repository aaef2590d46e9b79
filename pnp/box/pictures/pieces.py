"""Pictures of making the cards, the tiles and the pawns."""

from pnp.box.pictures.sketching import CREASE, EDGE, Colors, Picture, glue_stick, motion, smear
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import polygon, star
from pnp.press.imposition import marks
from pnp.press.ink import WHITE
from pnp.press.paper import Box

WIDTH_MM, HEIGHT_MM = 32, 20


def folding(colors: Colors) -> Picture:
    return _picture(
        art.rect(Box(0, -20, 26, 0), pen=EDGE),
        _cards(2, -18, colors),
        _cards(2, -10, colors),
        art.line((0, -10), (28, -10), pen=marks.FOLD_PEN),
        motion((27.5, -2), (34.5, -10), (27.5, -18), colors),
    )


def gluing(colors: Colors) -> Picture:
    return _picture(
        art.figure(polygon((0, 0), (3, -17), (27, -17), (24, 0)), pen=EDGE),
        smear(((4.5, -15.5), (22, -15.5)), ((3.5, -8), (21, -8)), 12, colors.glue),
        art.rect(Box(0, -10, 24, 0), WHITE, EDGE),
        _cards(1, -8, colors),
        glue_stick((21, -13.5), 62, colors),
    )


def against_the_light(colors: Colors) -> Picture:
    behind = art.rect(Box(2.6, -12.4, 24.6, -4.4), pen=Pen(colors.accent, 0.4, (0.8, 1)))
    sun = art.figure(star(26.5, -15.5, 4.5, 12, 0.62), WHITE, Pen(colors.glue, 0.3))
    return _picture(sun, art.rect(Box(0, -17, 26, 0), WHITE, EDGE), _cards(2, -13, colors), behind)


def cutting(colors: Colors) -> Picture:
    cuts = (art.line((x, -20), (x, -7), pen=marks.CUT_PEN) for x in (7, 15.5, 24))
    blade = art.figure(polygon((0, -5.5), (0.6, 1), (-0.6, 2.4), (-0.5, -2)), WHITE, EDGE)
    half = art.group(blade, art.circle((0, 3.6), 1.3, pen=Pen(colors.accent, 0.55)))
    scissors = (art.group(half, at=(15.5, -5), turn=turn) for turn in (-24, 24))
    return _picture(_cards(0, -18.5, colors, gap=3), cuts, scissors)


def sleeving(colors: Colors) -> Picture:
    """A picture of a card that is halfway into a clear sleeve."""
    shine = (art.line((x, -2), (x + 2.5, -5), pen=Pen()) for x in (7, 9))
    return _picture(
        art.rect(Box(4.6, -20, 14.4, -6.5), colors.printed, EDGE),
        art.figure(star(9.5, -15.5, 2.4), WHITE, EDGE),
        art.line((4, -12), (4, 0), (15, 0), (15, -12), pen=Pen(width=0.45)),
        art.line((4, -12), (15, -12), pen=Pen()),
        shine,
        motion((19, -18), (19, -12), (19, -6), colors),
    )


def tent(colors: Colors) -> Picture:
    """A picture of a pawn that is folded into a tent."""
    return _picture(
        art.figure(polygon((2, -1), (15, -1), (24, -4), (11, -4)), WHITE, EDGE),
        art.line((2, -1), (9, -16), pen=EDGE),
        art.line((16, 0), (4, 0), (6, -1), pen=EDGE),
        art.figure(polygon((9, -16), (18, -19), (25, -3), (16, 0)), colors.printed, EDGE),
        art.line((9, -16), (18, -19), pen=CREASE),
        art.figure(star(17.4, -8.5, 2.6), colors.accent),
    )


def _picture(*parts: art.Parts) -> Picture:
    return Picture(art.group(parts), WIDTH_MM, HEIGHT_MM)


def _cards(left: float, top: float, colors: Colors, gap: float = 0) -> list[Art]:
    """A row of four small cards."""
    lefts = (left + index * (5.5 + gap) for index in range(4))
    return [art.rect(Box(x, top, x + 5.5, top + 8), colors.printed, Pen()) for x in lefts]
