"""Sets of spaces as bit masks, for the generator and the solver. Bit 0 is A1."""

from collections.abc import Iterable, Iterator

from pnp.minocard.card import SPACES, Space

ALL_SPACES = (1 << len(SPACES)) - 1
_BITS = {space: space.bit for space in SPACES}


def bits(mask: int) -> Iterator[int]:
    """Yield each set bit of the mask as a mask of its own, the lowest first."""
    while mask:
        bit = mask & -mask
        mask ^= bit
        yield bit


def mask_of(spaces: Iterable[Space]) -> int:
    return sum(map(_BITS.__getitem__, spaces))


def spaces_in(mask: int) -> list[Space]:
    return [SPACES[bit.bit_length() - 1] for bit in bits(mask)]
