"""English for messages and pages."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """'1 turn', '5 turns'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(things: Iterable[object]) -> str:
    """'A1', 'A1 and B2', 'A1, B2 and C3'."""
    *most, last = map(str, things)
    return f"{', '.join(most)} and {last}" if most else last
