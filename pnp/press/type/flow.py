"""Blocks down the whole width of a sheet, over as many pages as they need."""

from collections.abc import Iterable, Iterator

from pnp.press.drawing import art
from pnp.press.pages import Page
from pnp.press.paper import Size, design_scale
from pnp.press.type.blocks import Block, stack

WIDTH_MM = 190
MARGIN_MM = 9


def flowed(
    blocks: Iterable[Block], gap: float, paper: Size, name: str, heading: Block | None = None
) -> Iterator[Page]:
    """A heading is repeated on each page."""
    scale = design_scale(paper)
    room = paper.height / scale - 2 * MARGIN_MM
    at = (paper.width - WIDTH_MM * scale) / 2, MARGIN_MM * scale
    top = [heading] if heading else []

    def page() -> Page:
        return Page(paper, art.group(stack(placed, gap).art, at=at, scale=scale, name=name))

    placed = top
    for block in blocks:
        if stack([*placed, block], gap).height > room:
            yield page()
            placed = top
        placed = [*placed, block]
    yield page()
