"""The outside of the box, and the picture for a store."""

from functools import partial

from pnp.box.edition import Look
from pnp.common.errors import PnpError
from pnp.common.words import Language, Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.ink import WHITE, Ink
from pnp.press.packaging.net_sheets import Panels
from pnp.press.packaging.tuck import CLEARANCE_MM, NOTCH_RADIUS_MM, Inside
from pnp.press.pages import Page
from pnp.press.paper import MM_PER_INCH, POKER_CARD, Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_heading,
    headline,
    largest_that_fits,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.lettering import CENTER, Span, Style, centered, shrunk_to_fit

MARGIN_MM = 3.5
CREDIT_PT = 8.6
# The store picture's size, which gives 630 by 500 pixels at 100 dpi.
STORE_PICTURE = Size(6.3 * MM_PER_INCH, 5 * MM_PER_INCH)
# How far down the front the picture starts, and its height. The title is above it, and the credit
# below.
PICTURE_TOP_MM, PICTURE_HEIGHT_MM = 22.5, 51.5
BYLINE = Words("A game by {designers}")
COLOPHON = Words("Printed with pnp.")


def box_panels(look: Look, inside: Inside, ink: Ink, language: Language) -> Panels:
    width, height, depth = inside
    side = _spine(look, Size(height, depth), ink)
    return Panels(
        front=_front(look, Size(width, height), ink, language),
        back=_back(look, Size(width, height), ink, language),
        side=art.group(side, at=(depth, 0), turn=90),
        lid=_spine(look, Size(width, depth), ink),
        ground=ink.wash(look.ground),
    )


def check_edition(look: Look, language: Language) -> None:
    """Raise if the user's own line is too long for the box, or no font can print it."""
    _credits(look, POKER_CARD.width + CLEARANCE_MM - 2 * MARGIN_MM, CREDIT_PT, Ink.MONO, language)


def store_picture(look: Look, ink: Ink, language: Language) -> Page:
    """A picture for an online store: the box's front, rearranged to be wider than tall."""
    width, height = STORE_PICTURE
    color, inner = ink.line(look.lettering), width - 16
    head = stack(
        [
            headline(look.title, Style(fonts.TITLE, 44, color, 0.03, 1.05), inner, CENTER),
            _one_line(language.say(look.subtitle), Style(fonts.TEXT_ITALIC, 15, color), inner),
        ]
    )
    foot = _credits(look, inner, 12, ink, language)
    picture = Box(0, head.height + 6, width, height - foot.height - 5)
    across = 1.25 * picture.height
    picture = picture._replace(left=(width - across) / 2, right=(width + across) / 2)
    band = art.group(look.band(picture.height / 2, color).art, scale=2)
    parts = [
        art.rect(Box(0, 0, width, height), ink.wash(look.ground)),
        art.group(head.art, at=(8, 3.5)),
        art.described(language.say(look.picture_words), _picture(look, picture, ink)),
        art.group(band, at=(picture.left - 6, picture.top), turn=90),
        art.group(band, at=(picture.right + 6, picture.bottom), turn=-90),
        art.group(foot.art, at=(8, picture.bottom + 2)),
    ]
    return Page(STORE_PICTURE, art.group(parts, name="store-picture"))


def _front(look: Look, size: Size, ink: Ink, language: Language) -> Art:
    color, inner = ink.line(look.lettering), size.width - 2 * MARGIN_MM
    title = Style(fonts.TITLE, 21, color, 0.02)
    subtitle, words = Style(fonts.TEXT_ITALIC, 9, color), language.say(look.subtitle)
    beside_the_notch = inner / 2 - NOTCH_RADIUS_MM - 2
    band = look.band(beside_the_notch, color).art
    picture = Box(0, PICTURE_TOP_MM, size.width, PICTURE_TOP_MM + PICTURE_HEIGHT_MM)
    credits = _credits(look, inner, CREDIT_PT, ink, language)
    below = (picture.bottom + size.height - credits.height) / 2 - 0.4
    name = centered(look.title, (size.width / 2, 12.4), shrunk_to_fit(look.title, title, inner))
    return art.stamp(
        art.group(band, at=(MARGIN_MM, 2.6)),
        art.group(band, at=(size.width - MARGIN_MM - beside_the_notch, 2.6)),
        as_heading(1, name),
        centered(words, (size.width / 2, 18.4), shrunk_to_fit(words, subtitle, inner)),
        art.described(language.say(look.picture_words), _picture(look, picture, ink)),
        art.group(credits.art, at=(MARGIN_MM, below)),
        name="box-front",
    )


def _picture(look: Look, box: Box, ink: Ink) -> Art:
    """The game's own scene, or else the user's picture, shown whole and centered in the box."""
    if look.picture is None:
        return look.scene(box, ink)
    across, down = look.picture.pixels
    scale, (x, y) = min(box.width / across, box.height / down) / 2, box.center
    place = Box(x - across * scale, y - down * scale, x + across * scale, y + down * scale)
    return art.Raster(look.picture.data, look.picture.pixels, look.picture.is_gray, place)


def _credits(look: Look, width: float, size_pt: float, ink: Ink, language: Language) -> Block:
    """The designers' credit, and under it the user's own line, which may wrap to two lines."""
    style = Style(fonts.LABEL_BOLD, size_pt, ink.line(look.lettering), leading_em=1.15)
    byline = language.say(BYLINE, designers=look.credit)
    blocks = [_one_line(byline, style, width)]
    if look.edition:

        def edition(each_pt: float) -> Block:
            italic = style._replace(font=fonts.TEXT_ITALIC, size_pt=each_pt)
            italic = italic.with_fonts(language.extra_fonts)
            return paragraph([Span(look.edition, italic)], italic, width, CENTER)

        blocks.append(largest_that_fits(edition, size_pt, 2 * style.leading))
        if blocks[-1].height > 2 * style.leading:
            fault = Words("This line is too long for the front of the box. Shorten it.")
            raise PnpError(fault, option="edition")
    return stack(blocks, 0.8)


def _one_line(text: str, style: Style, width: float) -> Block:
    """A centered paragraph, in type small enough to keep it on one line."""
    return paragraph(text, shrunk_to_fit(text, style, width), width, CENTER)


def _back(look: Look, size: Size, ink: Ink, language: Language) -> Art:
    inner = size.width - 2 * MARGIN_MM - 1
    set_at = partial(_blurb, look, inner, ink, language)
    blurb = largest_that_fits(set_at, 9.4, size.height - 2 * MARGIN_MM)
    top = (size.height - blurb.height) / 2
    return art.group(blurb.art, at=((size.width - inner) / 2, top), name="box-back")


def _blurb(look: Look, width: float, ink: Ink, language: Language, size_pt: float) -> Block:
    """The back of the box: an emblem, a description, the facts and the contents."""
    color, say = ink.line(look.lettering), language.say
    text = Style(fonts.TEXT, size_pt, color, leading_em=1.15)
    small = Style(fonts.LABEL, max(0.74 * size_pt, 6.1), color, leading_em=1.15)
    emblem = Box(width / 2 - 10, 0, width / 2 + 10, 20)
    pitch = (width + 1.5) / len(look.facts)
    facts = [_badge(say(fact), small.bold, pitch - 1.5) for fact in look.facts]
    blocks = [
        Block(
            art.group(art.rect(emblem, WHITE, radius=3), look.emblem(emblem.grown(-1.2), ink)), 20
        ),
        paragraph(say(look.description), text, width, CENTER),
        side_by_side(facts, pitch),
        paragraph(say(look.contents), small, width, CENTER),
        look.band(width, color),
        paragraph(say(COLOPHON), small._replace(size_pt=6.1), width, CENTER),
    ]
    return stack(blocks, 0.24 * size_pt)


def _badge(words: str, style: Style, width: float) -> Block:
    """A few words in a rounded frame, such as the number of players."""
    text, height = paragraph(words, style, width - 2, CENTER), 2 * style.leading + 1.6
    height = max(height, text.height + 1.6)
    frame = art.rect(Box(0, 0, width, height), pen=Pen(style.color, 0.25), radius=1.5)
    return Block(art.group(frame, art.group(text.art, at=(1, (height - text.height) / 2))), height)


def _spine(look: Look, size: Size, ink: Ink) -> Art:
    """A side or a lid of the box: the title, between two ornaments if there is room."""
    color, inner = ink.line(look.lettering), size.width - 4 * MARGIN_MM
    style = Style(fonts.TITLE, min(1.45 * size.height, 21), color, 0.03)
    title = centered(
        look.title, (size.width / 2, size.height / 2), shrunk_to_fit(look.title, style, inner)
    )
    band = look.band(inner, color)
    tops = size.height / 2 - 6.5 - band.height, size.height / 2 + 6.5
    bands = [art.group(band.art, at=(2 * MARGIN_MM, top)) for top in tops if tops[0] > 2]
    return art.decoration(title, bands)
