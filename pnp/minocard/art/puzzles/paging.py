"""How many pages the puzzle book takes, told without drawing it."""

from math import ceil

PUZZLES_A_PAGE = 2
ANSWERS_A_PAGE = 4
# The cover and the rules come before the chapters, and the back cover after the answers.
OPENING_PAGES, CLOSING_PAGES = 2, 1


def expected_pages(puzzles: int, kinds: int) -> int:
    """Each kind's chapter opens with a page of its own."""
    chapters = kinds + ceil(puzzles / PUZZLES_A_PAGE)
    return OPENING_PAGES + chapters + ceil(puzzles / ANSWERS_A_PAGE) + CLOSING_PAGES


def most_puzzles_on(first_pages: int) -> int:
    return PUZZLES_A_PAGE * (first_pages - OPENING_PAGES)
