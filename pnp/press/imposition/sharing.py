"""Which cards share a sheet, when each of several designs comes in copies."""

from collections.abc import Iterator
from math import ceil, gcd


def sheet_loads(designs: int, copies: int, capacity: int, spare: int) -> Iterator[int]:
    """How many cards each sheet takes, in order. Up to `spare` places may be left empty.

    A design begins a new sheet if that puts its copies on fewer sheets.
    """
    held = 0
    for _ in range(designs):
        left = capacity - held
        is_split = ceil((held + copies) / capacity) > ceil(copies / capacity)
        if is_split and left <= spare:
            yield held
            held, spare = 0, spare - left
        full, held = divmod(held + copies, capacity)
        yield from [capacity] * full
    if held:
        yield held


def period(copies: int, capacity: int) -> int:
    """So many more designs leave the same places spare, and so the same first sheets."""
    return capacity // gcd(capacity, copies) if copies > 1 else 1
