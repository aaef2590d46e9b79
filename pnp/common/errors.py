"""The errors that a user can cause, and the checks that many options share."""

from collections.abc import Collection


class PnpError(Exception):
    """Something that the user can put right. Its message says what, and how."""


class UnwinnableError(PnpError):
    """A layout that is well formed, but that nobody could win."""


def suggestion(word: str, known: Collection[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    from difflib import get_close_matches

    for nearest in get_close_matches(word.lower(), list(known), n=1):
        return f"Did you mean '{nearest}'?"
    return f"Choose from {', '.join(known)}."


def choose(what: str, word: str, known: Collection[str]) -> str:
    """One of the known words, however it was capitalized."""
    if word.lower() not in known:
        raise PnpError(f"'{word}' is not a known {what}. {suggestion(word, known)}")
    return word.lower()


def check_range(what: str, number: int, allowed: range) -> None:
    if number not in allowed:
        raise PnpError(f"{what} must be from {allowed[0]:,} to {allowed[-1]:,}, not {number:,}.")


def check_run_size(what: str, different: int, copies: int = 1) -> None:
    """Refuse a run of cards or maps that is empty or absurdly long, before any work."""
    check_range("The number of copies", copies, range(1, 10_001))
    check_range(f"The number of {what} in one run", different * copies, range(1, 10_001))
