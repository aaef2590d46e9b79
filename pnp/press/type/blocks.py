"""Blocks of art and text, and ways to arrange them."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import LEFT, Span, Style, label, set_line, shrunk_to_fit

TYPE_STEP_PT = 0.3


class Block(NamedTuple):
    """Art that hangs from its origin, with the height that it takes up."""

    art: Art
    height: float


def paragraph(text: str | Sequence[Span], style: Style, width: float, align: float = LEFT) -> Block:
    """Wrapped text. A string is the project's own, and sets bold what stands between asterisks."""
    if isinstance(text, str):
        pieces = enumerate(text.split("*"))
        text = [Span(piece, style.bold if i % 2 else style) for i, piece in pieces]
    lines = [
        set_line(line, (width * align, i * style.leading + style.baseline), align)
        for i, line in enumerate(wrap(text, width))
    ]
    return Block(art.group(lines), len(lines) * style.leading)


def headline(text: str, style: Style, width: float, align: float = LEFT) -> Block:
    """One line if smaller type can make it so, since a title reads badly on two."""
    return paragraph(text, shrunk_to_fit(text, style, width), width, align)


def first_that_fits(
    set_at: Callable[[float], Block], sizes_pt: Iterable[float], height: float
) -> Block | None:
    """The block in the first of these sizes of type that keeps it within the height."""
    return next((block for block in map(set_at, sizes_pt) if block.height <= height), None)


def largest_that_fits(set_at: Callable[[float], Block], usual_pt: float, height: float) -> Block:
    """The block in its usual type, or for a longer language in what fits, down to the smallest."""
    steps = ceil((usual_pt - SMALLEST_TYPE_PT) / TYPE_STEP_PT)
    sizes = (usual_pt - step * TYPE_STEP_PT for step in range(steps))
    return first_that_fits(set_at, sizes, height) or set_at(SMALLEST_TYPE_PT)


def numbered(items: Iterable[str], style: Style, width: float, color: str) -> list[Block]:
    texts = list(items)
    indent = (1.15 if len(texts) < 10 else 1.75) * style.em
    blocks = []
    for number, item in enumerate(texts, 1):
        body = paragraph(item, style, width - indent)
        marker = label(str(number), (0, style.baseline), style.bold._replace(color=color))
        blocks.append(Block(art.group(marker, art.group(body.art, at=(indent, 0))), body.height))
    return blocks


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    parts = []
    top = 0.0
    for block in blocks:
        parts.append(art.group(block.art, at=(0, top)))
        top += block.height + gap
    return Block(art.group(parts), max(top - gap, 0))


def side_by_side(blocks: Sequence[Block], pitch: float) -> Block:
    parts = (art.group(block.art, at=(i * pitch, 0)) for i, block in enumerate(blocks))
    return Block(art.group(parts), max(block.height for block in blocks))


def spaced_out(blocks: Sequence[Block], each_width: float, width: float) -> Block:
    """Blocks of one width across a line: a lone one in the middle, and more from edge to edge."""
    spare = width - each_width
    if len(blocks) == 1:
        return Block(art.group(blocks[0].art, at=(spare / 2, 0)), blocks[0].height)
    return side_by_side(blocks, spare / (len(blocks) - 1))


def section(heading: str, style: Style, blocks: Iterable[Block], width: float) -> Block:
    return stack([headline(heading, style, width), *blocks], gap=0.23 * style.em)
