"""What long work needs from its caller: a way to report progress, and one to share out tasks."""

from collections.abc import Callable, Generator, Iterable
from typing import Protocol, TypeVar

from pnp.common.words import Wording

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")
Progress = Callable[[Wording], None]


class Mapper(Protocol):
    """A function like `map`, which may share the tasks among cores, and yields outcomes in order.

    The tasks may be endless: closing the generator ends the work.
    """

    def __call__(
        self, work: Callable[[Task], Outcome], tasks: Iterable[Task], /
    ) -> Generator[Outcome, None, None]: ...


def quiet(message: Wording) -> None:
    """Ignore a progress report. This is the default for a caller who wants none."""


def one_by_one(
    work: Callable[[Task], Outcome], tasks: Iterable[Task]
) -> Generator[Outcome, None, None]:
    """Do the tasks in order in this process, and yield each outcome: the simplest `Mapper`."""
    yield from map(work, tasks)
