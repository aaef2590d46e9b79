"""Stacks blocks down the full width of a sheet, over as many pages as they need."""

from collections.abc import Iterable, Iterator

from pnp.press.drawing import art
from pnp.press.pages import Page
from pnp.press.paper import Size, design_scale
from pnp.press.type.blocks import Block, stack

WIDTH_MM = 190
MARGIN_MM = 9


def room_on(paper: Size) -> float:
    """The height that one page of this paper has for blocks, before they are scaled to it."""
    return paper.height / design_scale(paper) - 2 * MARGIN_MM


def flowed(
    blocks: Iterable[Block], gap: float, paper: Size, name: str, heading: Block | None = None
) -> Iterator[Page]:
    """As many pages as the blocks need, one below another. The heading is on every page."""
    scale, room = design_scale(paper), room_on(paper)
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
