"""English for messages and pages."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    """'1 turn', '5 turns'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """'A1', 'A1 and B2', 'A1, B2 and C3'."""
    *most, last = map(str, things)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def abridged(lines: Sequence[str], more: str, most: int = 6) -> list[str]:
    """The first lines, and a count of the rest."""
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], f"...and {counted(len(lines) - most + 1, more)}"]
