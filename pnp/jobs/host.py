"""What a front end lends to a job."""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Words, quoted
from pnp.common.work import Mapper, Progress, one_by_one, quiet

T = TypeVar("T")


class Memory(Protocol):
    """Gives what `work` gives, or what it gave before for this key."""

    def __call__(self, key: Hashable, work: Callable[[], T], /) -> T: ...


def _no_memory(key: Hashable, work: Callable[[], T]) -> T:
    return work()


def no_fonts(characters: Collection[str]) -> Iterable[Source]:
    return ()


def _no_pictures(text: Source, address: str) -> bytes:
    raise PnpError(Words("The picture {name} was not given with the text.", name=quoted(address)))


@dataclass(frozen=True)
class Host:
    progress: Progress = quiet
    mapper: Mapper = one_by_one
    # The bytes of a picture that a text asks for.
    find_picture: Callable[[Source, str], bytes] = _no_pictures
    # The files of installed fonts that have some of these characters.
    find_fonts: Callable[[Collection[str]], Iterable[Source]] = no_fonts
    # Without this, a job whose pages are optional only reports.
    wants_pages: bool = True
    # With a memory, the same cards on other paper need no second proof.
    recall: Memory = _no_memory
