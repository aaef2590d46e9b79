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
# The same for large print, before it is doubled.
LARGE_HEADING_MM, LARGE_HINT_MM, LARGE_PANEL_MM = 2.5, 4.9, 8.6
# The pages of rules that each worksheet has in large print.
LARGE_RULES_PAGES = 2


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


def expected_large_pages(kinds: Sequence[str], shortest: int, room: float) -> Length:
    """Estimate the length of a book in large print, whose pages have `room` mm for text.

    `shortest` is the number of pages that the book has with only one puzzle of each kind.
    Each further puzzle adds a page, and so does its answer.
    """
    panels = [LARGE_PANEL_MM + LARGE_HINT_MM * len(each) for each in by_kind(kinds, HINTS_A_PANEL)]
    more_hints = _pages_for([LARGE_HEADING_MM, *panels], room) - 1
    more_puzzles = len(kinds) - len(set(kinds))
    return Length(shortest + 2 * more_puzzles + more_hints, len(kinds), is_exact=False)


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


def large_sheets(kinds: Sequence[str], copies: int) -> Length:
    """The length of a run of worksheets in large print. Each puzzle and answer has a page."""
    for_each_pupil = LARGE_RULES_PAGES * worksheets(kinds) + len(kinds)
    return Length(for_each_pupil * copies + len(kinds), len(kinds))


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
