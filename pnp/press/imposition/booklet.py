"""Half-size pages, two to a sheet: in reading order, or imposed for saddle stitch."""

from collections.abc import Iterator, Sequence

from pnp.common.words import Words
from pnp.press.drawing import art
from pnp.press.pages import Page
from pnp.press.paper import Size

ADVICE = Words("Print on both sides at 100%, flipped on the short edge. Fold and staple it.")


def half_of(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def padding(pages: int) -> int:
    """How many more pages fill the last folded sheet."""
    return -pages % 4


def saddle_order(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side of each sheet, counting from 0."""
    for inner in range(pages // 2):
        outer = pages - 1 - inner
        yield (inner, outer) if inner % 2 else (outer, inner)


def spread(pages: Sequence[Page]) -> Page:
    """One or two pages, side by side."""
    width, height = pages[0].size
    halves = (art.group(page.art, at=(i * width, 0)) for i, page in enumerate(pages))
    bookmarks = tuple(bookmark for page in pages for bookmark in page.bookmarks)
    return Page(Size(2 * width, height), art.group(halves), bookmarks)
