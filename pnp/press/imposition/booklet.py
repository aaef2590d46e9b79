"""Puts half-size pages two to a sheet, in reading order or in the order for a folded booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.common.words import Words
from pnp.press.drawing import art
from pnp.press.pages import Page
from pnp.press.paper import Size

ADVICE = Words("Print on both sides at 100%, flipped on the short edge. Fold and staple it.")


def half_of(paper: Size) -> Size:
    """The size of a booklet's page, which is half of this paper."""
    return Size(paper.height / 2, paper.width)


def padding(pages: int) -> int:
    """How many pages must be added to fill a booklet's last sheet, which holds four."""
    return -pages % 4


def saddle_order(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page on each side of a booklet's sheets, counting pages from 0."""
    for inner in range(pages // 2):
        outer = pages - 1 - inner
        yield (inner, outer) if inner % 2 else (outer, inner)


def read_at(index: int, page: Page) -> Page:
    """The page, marked so that a screen reader takes it in this place, wherever it is printed."""
    return replace(page, art=art.Group((page.art,), reading_order=index))


def spread(pages: Sequence[Page]) -> Page:
    """A page of double width that shows one or two pages side by side."""
    width, height = pages[0].size
    halves = (art.group(page.art, at=(i * width, 0)) for i, page in enumerate(pages))
    bookmarks = tuple(bookmark for page in pages for bookmark in page.bookmarks)
    has_answers = any(page.has_answers for page in pages)
    return Page(Size(2 * width, height), art.group(halves), bookmarks, has_answers=has_answers)
