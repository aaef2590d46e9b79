"""Randomness that is the same on every machine and every Python version."""

import hashlib
import json
import os
import random
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> str:
    return os.urandom(4).hex()


def hashed(*labels: str | int) -> int:
    """A 256-bit hash of the labels, which is the same on every machine and in every run."""
    parts = [unicodedata.normalize("NFC", str(label)) for label in labels]
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest())


class Dice:
    """A stream of random choices, seeded by the labels, and the same in every version of Python.

    It uses only `random()`, the one method whose results Python promises not to change.
    """

    def __init__(self, *labels: str | int) -> None:
        self._fraction = random.Random(hashed(*labels)).random

    def below(self, bound: int) -> int:
        """A random whole number from 0 to `bound` - 1."""
        return int(self._fraction() * bound)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        fraction = self._fraction
        return sorted(things, key=lambda _: fraction())
