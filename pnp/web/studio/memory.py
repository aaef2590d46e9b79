"""A cache of the last few results, so that a preview and its download share one search."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

REMEMBERED = 12
_memory: dict[Hashable, Any] = {}


def recall(key: Hashable, work: Callable[[], T]) -> T:
    """The cached result for this key, or else the result of `work`, which is then cached."""
    outcome: T = _memory.pop(key) if key in _memory else work()
    _memory[key] = outcome
    if len(_memory) > REMEMBERED:
        del _memory[next(iter(_memory))]
    return outcome
