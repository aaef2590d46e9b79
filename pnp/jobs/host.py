"""What a front end lends to a job."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.work import Mapper, Progress, one_by_one, quiet

T = TypeVar("T")


class Memory(Protocol):
    """Gives what `work` gives, or what it gave before for this key."""

    def __call__(self, key: Hashable, work: Callable[[], T], /) -> T: ...


def _no_memory(key: Hashable, work: Callable[[], T]) -> T:
    return work()


def _no_pictures(text: Source, address: str) -> bytes:
    raise PnpError(f"the picture '{address}' was not given with the text.")


@dataclass(frozen=True)
class Host:
    progress: Progress = quiet
    mapper: Mapper = one_by_one
    # The bytes of a picture that a text asks for.
    find_picture: Callable[[Source, str], bytes] = _no_pictures
    # Without this, a job whose pages are optional only reports.
    wants_pages: bool = True
    # With a memory, the same cards on other paper need no second proof.
    recall: Memory = _no_memory
