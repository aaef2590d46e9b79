"""Four player aids on one sheet, each in the colors of one pawn."""

from functools import partial
from itertools import product

from pnp.common.words import Language, Words
from pnp.moon.art import guide
from pnp.moon.art.ornament import heading_style
from pnp.moon.art.pawns import PAWNS, Pawn
from pnp.moon.credits import DESIGNER, SHORT_TITLE
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.imposition import marks
from pnp.press.imposition.cards import edge_pen
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, giving_way, numbered, paragraph, section, stack
from pnp.press.type.lettering import Style, label

AID = Size(92, 122)
PADDING_MM = 6
BAND = Box(3.5, 3.5, AID.width - 3.5, 16.5)
TEXT = Style(fonts.LABEL, 8.6, leading_em=1.2)

A_HAND = (
    Words("*Deal* 13 cards each. *Pass* three: left, right, across, then not at all."),
    Words("The *2♣ leads* the first trick. Play goes to the left."),
    Words(
        "*Follow suit* if you can. If not, play any card. The highest card of the suit led wins "
        "(aces are high), and its player leads next."
    ),
    Words(
        "Unless forced: play no heart or Q♠ to the first trick, and *lead no heart* until a heart "
        "or the Q♠ has been played."
    ),
)


def aid_page(paper: Size, ink: Ink, language: Language) -> Page:
    xs = [paper.width / 2 + side * AID.width for side in (-1, 0, 1)]
    ys = [paper.height / 2 - 4 + side * AID.height for side in (-1, 0, 1)]
    corners = product(xs[:2], ys[:2])
    scale = marks.advised_scale_bar(marks.SCALE_ADVICE, 2 * AID.width, language)
    parts = [
        [
            art.group(_aid(pawn, ink, language), at=at)
            for pawn, at in zip(PAWNS[:4], corners, strict=True)
        ],
        marks.cut_marks(Box(xs[0], ys[0], xs[-1], ys[-1]), xs, ys),
        art.group(scale.art, at=(xs[0], ys[-1] + 5)),
    ]
    return Page(paper, art.group(parts, name="aids"))


def _aid(pawn: Pawn, ink: Ink, language: Language) -> Art:
    color, top = ink.line(pawn.color), BAND.bottom + 2.5
    rules = partial(_rules, color, ink, language)
    body = giving_way(rules, TEXT.size_pt, AID.height - top - BAND.top)
    byline = language.say(Words("by {designer}", designer=DESIGNER))
    return art.group(
        art.rect(Box(0, 0, *AID), pen=edge_pen(ink)),
        art.rect(BAND, ink.wash(pawn.wash), Pen(color, 0.3), 2),
        label(SHORT_TITLE, (PADDING_MM, 10.4), heading_style(13.5, ink)),
        label(byline, (PADDING_MM, 14.2), Style(fonts.TEXT_ITALIC, 8)),
        pawn.emblem((BAND.right - 7, BAND.center[1]), 4.4, color),
        art.group(body.art, at=(PADDING_MM, top)),
        name="aid",
    )


def _rules(color: str, ink: Ink, language: Language, type_pt: float) -> Block:
    say, style, width = language.say, TEXT._replace(size_pt=type_pt), AID.width - 2 * PADDING_MM
    sections = {
        Words("A hand of Hearts"): [paragraph(say(text), style, width) for text in A_HAND],
        guide.FIRST_THAT_FITS: numbered(map(say, guide.AFTER_A_TRICK), style, width, color),
        Words("A move"): [paragraph(say(guide.moving_rule("card")), style, width)],
    }
    heading = heading_style(9.5, ink)
    return stack((section(say(name), heading, body, width) for name, body in sections.items()), 2.4)
