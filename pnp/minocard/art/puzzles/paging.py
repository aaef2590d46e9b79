"""Counts the pages of the puzzle book and the worksheets, without drawing them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

PUZZLES_A_PAGE = 2
HINTS_A_PAGE = 24
ANSWERS_A_PAGE, ANSWERS_A_SHEET = 4, 7
# The cover and the rules come before the chapters, and the back cover after the answers.
OPENING_PAGES, CLOSING_PAGES = 2, 1


def expected_pages(puzzles: int, kinds: int) -> int:
    """An estimate of the book's pages. Each kind's chapter opens with a page of its own."""
    chapters = kinds + ceil(puzzles / PUZZLES_A_PAGE)
    help_pages = ceil(puzzles / HINTS_A_PAGE) + ceil(puzzles / ANSWERS_A_PAGE)
    return OPENING_PAGES + chapters + help_pages + CLOSING_PAGES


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


def expected_sheets(kinds: Sequence[str], copies: int) -> int:
    return worksheets(kinds) * copies + ceil(len(kinds) / ANSWERS_A_SHEET)


def most_puzzles_on_sheets(first_sheets: int, copies: int) -> int:
    return PUZZLES_A_PAGE * ceil(first_sheets / copies)
