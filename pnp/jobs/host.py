"""The services that a front end gives to a job: progress, cores, pictures, fonts and a cache."""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Words, quoted
from pnp.common.work import Mapper, Progress, one_by_one, quiet

T = TypeVar("T")


class Memory(Protocol):
    """A cache. It returns what it holds for `key`, or else calls `work` and returns that."""

    def __call__(self, key: Hashable, work: Callable[[], T], /) -> T: ...


def _no_memory(key: Hashable, work: Callable[[], T]) -> T:
    return work()


def no_fonts(characters: Collection[str]) -> Iterable[Source]:
    """Find no fonts: the font finder of a front end that cannot see the system's."""
    return ()


def _no_pictures(text: Source, address: str) -> bytes:
    raise PnpError(Words("The picture {name} was not given with the text.", name=quoted(address)))


@dataclass(frozen=True)
class Host:
    """What a job may use of the front end that runs it. The defaults need no disk or process."""

    progress: Progress = quiet
    mapper: Mapper = one_by_one
    # Given a user's text and the address of a picture in it, returns the picture's bytes.
    find_picture: Callable[[Source, str], bytes] = _no_pictures
    # Given characters, returns the files of the installed fonts that have some of them.
    find_fonts: Callable[[Collection[str]], Iterable[Source]] = no_fonts
    # If this is False, a job whose pages are optional makes none, and only reports.
    wants_pages: bool = True
    # Caches searches, so that printing the same cards on other paper needs no second proof.
    recall: Memory = _no_memory
