"""A `Memory` of the last few things that were worked out."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

REMEMBERED = 12
_memory: dict[Hashable, Any] = {}


def recall(key: Hashable, work: Callable[[], T]) -> T:
    outcome: T = _memory.pop(key) if key in _memory else work()
    _memory[key] = outcome
    if len(_memory) > REMEMBERED:
        del _memory[next(iter(_memory))]
    return outcome
