"""Blocks of art and text, and ways to arrange them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Parts
from pnp.press.drawing.tags import Role, Tag
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import LEFT, Span, Style, label, set_line, shrunk_to_fit

TYPE_STEP_PT = 0.3


class Block(NamedTuple):
    """A piece of art with its top left corner at the origin, and its height."""

    art: Art
    height: float


def paragraph(
    text: str | Sequence[Span],
    style: Style,
    width: float,
    align: float = LEFT,
    tag: Tag | None = None,
) -> Block:
    """The text wrapped to a width. In a plain string, words between asterisks are bold.

    So a user's own words must be given as Spans, in which nothing is markup. It is read as a
    paragraph, unless a `tag` says what else it is.
    """
    if isinstance(text, str):
        lines = _lines_of_markup(text, style, width, align)
    else:
        lines = _lines(text, style, width, align)
    return Block(art.tagged(tag or Tag(Role.PARAGRAPH), lines), len(lines) * style.leading)


def _lines(spans: Sequence[Span], style: Style, width: float, align: float) -> list[Art]:
    return [
        set_line(line, (width * align, i * style.leading + style.baseline), align)
        for i, line in enumerate(wrap(spans, width))
    ]


@lru_cache(maxsize=200)
def _lines_of_markup(text: str, style: Style, width: float, align: float) -> list[Art]:
    """The lines of a text with asterisks. They are cached, since aids and copies repeat them."""
    pieces = enumerate(text.split("*"))
    spans = [Span(piece, style.bold if i % 2 else style) for i, piece in pieces]
    return _lines(spans, style, width, align)


def headline(text: str, style: Style, width: float, align: float = LEFT, level: int = 1) -> Block:
    """A heading of this rank, in type small enough to keep it on one line, if any type is."""
    return paragraph(text, shrunk_to_fit(text, style, width), width, align, heading_tag(level))


def heading_tag(level: int) -> Tag:
    """The tag for a new heading. A page's title has rank 1, and the sections under it rank 2."""
    return Tag(Role.HEADING, level)


def as_heading(level: int, *parts: Parts) -> Art:
    """Lines that are placed by hand, to be read as one heading of this rank."""
    return art.tagged(heading_tag(level), *parts)


def as_paragraph(*parts: Parts) -> Art:
    """Lines that are placed by hand, to be read as one paragraph."""
    return art.tagged(Tag(Role.PARAGRAPH), *parts)


def described(description: str, block: Block, once: bool = False) -> Block:
    """The block as a picture, which is read as its description. See `art.described`."""
    return block._replace(art=art.described(description, block.art, once=once))


def decoration(block: Block) -> Block:
    """The block as decoration, which a screen reader passes over, words and all."""
    return block._replace(art=art.decoration(block.art))


def list_item(whole_list: Tag, marker: Art, body: Art) -> Art:
    """One item of the list with this tag: its number or bullet, and what follows it."""
    parts = art.tagged(Tag(Role.MARKER), marker), art.tagged(Tag(Role.ITEM_BODY), body)
    return art.tagged(whole_list, art.tagged(Tag(Role.ITEM), parts))


def first_that_fits(
    set_at: Callable[[float], Block], sizes_pt: Iterable[float], height: float
) -> Block | None:
    """The first block that is no taller than `height`, trying each type size, or None."""
    return next((block for block in map(set_at, sizes_pt) if block.height <= height), None)


def largest_that_fits(set_at: Callable[[float], Block], usual_pt: float, height: float) -> Block:
    """The block in the largest type, up to `usual_pt`, that is no taller than `height`.

    If none fits, it comes in the smallest printable type, and is too tall. This is how a
    translation that is longer than the English is made to fit.
    """
    steps = ceil((usual_pt - SMALLEST_TYPE_PT) / TYPE_STEP_PT)
    sizes = (usual_pt - step * TYPE_STEP_PT for step in range(steps))
    return first_that_fits(set_at, sizes, height) or set_at(SMALLEST_TYPE_PT)


def numbered(items: Iterable[str], style: Style, width: float, color: str) -> list[Block]:
    """A paragraph for each item, after its number, which is in this color."""
    texts = list(items)
    indent = (1.15 if len(texts) < 10 else 1.75) * style.em
    blocks, whole_list = [], Tag(Role.NUMBERED_LIST)
    for number, item in enumerate(texts, 1):
        body = paragraph(item, style, width - indent)
        marker = label(str(number), (0, style.baseline), style.bold._replace(color=color))
        blocks.append(
            Block(list_item(whole_list, marker, art.group(body.art, at=(indent, 0))), body.height)
        )
    return blocks


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    """The blocks one below another, with a gap between them."""
    parts = []
    top = 0.0
    for block in blocks:
        parts.append(art.group(block.art, at=(0, top)))
        top += block.height + gap
    return Block(art.group(parts), max(top - gap, 0))


def side_by_side(blocks: Sequence[Block], pitch: float) -> Block:
    """The blocks in a row, with their left edges `pitch` apart."""
    parts = (art.group(block.art, at=(i * pitch, 0)) for i, block in enumerate(blocks))
    return Block(art.group(parts), max(block.height for block in blocks))


def beside_picture(picture: Block, words: Block, left: float) -> Block:
    """The words at `left`, to the right of the picture. They are read first, for their heading."""
    parts = art.group(words.art, at=(left, 0)), picture.art
    return Block(art.group(parts), max(picture.height, words.height))


def in_columns(blocks: Sequence[Block], widths: Sequence[float], gutter: float) -> Block:
    """Blocks of these widths in a row, with a gutter between them."""
    lefts = accumulate((width + gutter for width in widths), initial=0.0)
    parts = (art.group(block.art, at=(x, 0)) for block, x in zip(blocks, lefts, strict=False))
    return Block(art.group(parts), max(block.height for block in blocks))


def spaced_out(blocks: Sequence[Block], each_width: float, width: float) -> Block:
    """Blocks of equal width, spread from edge to edge of `width`. A lone one is centered."""
    spare = width - each_width
    if len(blocks) == 1:
        return Block(art.group(blocks[0].art, at=(spare / 2, 0)), blocks[0].height)
    return side_by_side(blocks, spare / (len(blocks) - 1))


def section(heading: str, style: Style, blocks: Iterable[Block], width: float) -> Block:
    """A heading with the blocks stacked below it."""
    return stack([headline(heading, style, width, level=2), *blocks], gap=0.23 * style.em)
