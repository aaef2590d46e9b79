"""What long work asks of its caller: a way to report progress, and a way to share out tasks."""

from collections.abc import Callable, Generator, Iterable
from typing import Protocol, TypeVar

from pnp.common.words import Wording

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")
Progress = Callable[[Wording], None]


class Mapper(Protocol):
    """Like `map`. The tasks may be endless: closing the generator ends the work."""

    def __call__(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task], /
    ) -> Generator[Outcome, None, None]: ...


def quiet(message: Wording) -> None:
    """The progress report of a caller who wants none."""


def one_by_one(
    work: Callable[[Task], Outcome], tasks: Iterable[Task]
) -> Generator[Outcome, None, None]:
    yield from map(work, tasks)
