"""Four player aids on one sheet, each in the colors of one pawn."""

from itertools import product

from pnp.moon.art import guide
from pnp.moon.art.ornament import heading_style
from pnp.moon.art.pawns import PAWNS, Pawn
from pnp.moon.credits import DESIGNER
from pnp.moon.rules import MATCHES
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition import marks
from pnp.press.imposition.cards import edge_pen
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import numbered, paragraph, section, stack
from pnp.press.type.lettering import Style, label

AID = Size(76, 100)
PADDING_MM = 6
TEXT = Style(fonts.LABEL, 8.6, leading_em=1.22)


def aid_page(paper: Size, ink: Ink) -> Page:
    xs = [paper.width / 2 + side * AID.width for side in (-1, 0, 1)]
    ys = [paper.height / 2 - 4 + side * AID.height for side in (-1, 0, 1)]
    corners = product(xs[:2], ys[:2])
    scale = marks.scale_bar(marks.SCALE_ADVICE)
    parts = [
        [art.group(_aid(pawn, ink), at=at) for pawn, at in zip(PAWNS, corners, strict=True)],
        marks.cut_marks(Box(xs[0], ys[0], xs[-1], ys[-1]), xs, ys),
        art.group(scale.art, at=(xs[0], ys[-1] + 7)),
    ]
    return Page(paper, art.group(parts, name="aids"))


def _aid(pawn: Pawn, ink: Ink) -> Art:
    width, color = AID.width - 2 * PADDING_MM, ink.line(pawn.color)
    heading = heading_style(9.5, ink)
    moving = paragraph(guide.MOVING.format(match=MATCHES["card"]), TEXT, width)
    tricks = stack(numbered(guide.AFTER_A_TRICK, TEXT, width, color), 1.2)
    first = paragraph("Apply only the first that fits.", TEXT, width)
    sections = {"After each trick": [first, tricks], "A move": [moving]}
    body = stack((section(name, heading, blocks, width) for name, blocks in sections.items()), 3)
    band = Box(3.5, 3.5, AID.width - 3.5, 16.5)
    return art.group(
        art.rect(Box(0, 0, *AID), pen=edge_pen(ink)),
        art.rect(band, ink.wash(pawn.wash), Pen(color, 0.3), 2),
        label("Shoot the Moon", (PADDING_MM, 10.4), heading_style(13.5, ink)),
        label(f"by {DESIGNER}", (PADDING_MM, 14.2), Style(fonts.TEXT_ITALIC, 8)),
        pawn.emblem((band.right - 7, band.center[1]), 4.4, color),
        art.group(body.art, at=(PADDING_MM, band.bottom + 3)),
        name="aid",
    )
