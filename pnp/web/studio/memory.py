"""A cache of the last few results, so that a preview and its download share one search."""

import pickle
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

REMEMBERED = 12
# The searches that the static site's build has done: each one's pickle, by the repr of its key.
FOUND_AHEAD: dict[str, bytes] = {}
_memory: dict[Hashable, Any] = {}


def recall(key: Hashable, work: Callable[[], T]) -> T:
    """The cached result for this key, or else the result of `work`, which is then cached."""
    if key in _memory:
        outcome: T = _memory.pop(key)
    elif FOUND_AHEAD and (found := FOUND_AHEAD.get(repr(key))):
        outcome = pickle.loads(found)
    else:
        outcome = work()
    _memory[key] = outcome
    if len(_memory) > REMEMBERED:
        del _memory[next(iter(_memory))]
    return outcome


def pickled() -> dict[str, bytes]:
    """The results that are now cached, in the form that `FOUND_AHEAD` takes."""
    return {repr(key): pickle.dumps(outcome) for key, outcome in _memory.items()}
