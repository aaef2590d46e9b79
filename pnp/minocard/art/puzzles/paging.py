"""Counts the pages of the puzzle book and the worksheets, without drawing them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil

from pnp.press.pages import Length

PUZZLES_A_PAGE = 2
HINTS_A_PANEL = 6
# The cover and the rules come before the chapters, and the back cover after the answers.
OPENING_PAGES, CLOSING_PAGES = 2, 1
# The height of the book's text on a page. Two puzzles fill it.
BOOK_ROOM_MM = 192.5
# The usual heights, as measured, with the gap that follows each. A defense takes more words.
ANSWER_MM, DEFENSE_MM = 35.4, 43
HINT_MM, HINT_PANEL_MM = 6, 2.6
BOOK_HEADING_MM, SHEET_HEADING_MM, IMPRINT_MM = 11, 20, 12


def expected_pages(kinds: Sequence[str]) -> Length:
    """Estimate the length of a book, given the kind of each puzzle."""
    # Each kind's chapter opens with a page of its own.
    chapters = sum(1 + ceil(count / PUZZLES_A_PAGE) for count in Counter(kinds).values())
    panels = [HINT_PANEL_MM + HINT_MM * len(each) for each in by_kind(kinds, HINTS_A_PANEL)]
    before = OPENING_PAGES + chapters + _pages_for([BOOK_HEADING_MM, *panels], BOOK_ROOM_MM)
    before += 1 - before % 2  # A page for notes, so that the answers begin overleaf.
    *others, last = _answer_heights(kinds)
    answers = _pages_for([BOOK_HEADING_MM, *others, last + IMPRINT_MM], BOOK_ROOM_MM)
    return Length(before + answers + CLOSING_PAGES, answers, is_exact=False)


def most_puzzles_on(first_pages: int) -> int:
    return PUZZLES_A_PAGE * (first_pages - OPENING_PAGES)


def by_kind(kinds: Sequence[str], most: int) -> Iterator[list[int]]:
    """Yield the puzzles' numbers in groups of one kind, at most `most` each, given their kinds."""
    for _, run in groupby(range(1, len(kinds) + 1), lambda number: kinds[number - 1]):
        numbers = list(run)
        yield from (numbers[first : first + most] for first in range(0, len(numbers), most))


def worksheets(kinds: Sequence[str]) -> int:
    """How many different worksheets are needed, given the kind of each puzzle."""
    return len(list(by_kind(kinds, PUZZLES_A_PAGE)))


def expected_sheets(kinds: Sequence[str], copies: int, room: float) -> Length:
    """Estimate the length of a run of worksheets, on pages with `room` mm of height to print on."""
    answers = _pages_for(_answer_heights(kinds), room - SHEET_HEADING_MM)
    return Length(worksheets(kinds) * copies + answers, answers, is_exact=False)


def most_puzzles_on_sheets(first_sheets: int, copies: int) -> int:
    return PUZZLES_A_PAGE * ceil(first_sheets / copies)


def _answer_heights(kinds: Sequence[str]) -> list[float]:
    return [DEFENSE_MM if kind == "defend" else ANSWER_MM for kind in kinds]


def _pages_for(heights: Iterable[float], room: float) -> int:
    """How many pages these blocks fill, if none may be split."""
    pages, left = 0, 0.0
    for height in heights:
        if height > left:
            pages, left = pages + 1, room
        left -= height
    return pages
