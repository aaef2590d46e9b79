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
    """A 256-bit number that depends on the labels alone."""
    parts = [unicodedata.normalize("NFC", str(label)) for label in labels]
    return int.from_bytes(hashlib.sha256(json.dumps(parts).encode()).digest())


class Dice:
    """Random numbers from `random()`: the one method that Python promises to keep."""

    def __init__(self, *labels: str | int) -> None:
        self._fraction = random.Random(hashed(*labels)).random

    def below(self, bound: int) -> int:
        return int(self._fraction() * bound)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        fraction = self._fraction
        return sorted(things, key=lambda _: fraction())
