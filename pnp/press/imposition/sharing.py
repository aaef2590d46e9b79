"""Decides which cards share a sheet, when several designs each come in several copies."""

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
    """The step in the number of designs after which the same places are left empty again.

    Runs whose numbers of designs differ by a multiple of it begin with the same sheets.
    """
    return capacity // gcd(capacity, copies) if copies > 1 else 1
