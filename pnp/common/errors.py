"""The errors that a user can cause, and the checks that many options share."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pnp.common.words import quoted


class PnpError(Exception):
    """Something that the user can put right. Its message says what, and how.

    The option, the file and the place in it that it concerns are data, so that each front end
    can point at them in its own way.
    """

    def __init__(
        self, message: str = "", *, option: str = "", file: str = "", place: str = ""
    ) -> None:
        super().__init__(message)
        self.message = message
        self.option = option
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return self.told(self.option)

    def told(self, option_name: str) -> str:
        """The message, after where the fault lies: in a file, or else in the option so named."""
        where = ", ".join(filter(None, [self.file, self.place])) or option_name
        return f"{where}: {self.message}" if where else self.message


class UnwinnableError(PnpError):
    """A layout that is well formed, but that nobody could win."""


@contextmanager
def concerning(*, option: str = "", file: str = "", place: str = "") -> Iterator[None]:
    """Tell any error that is raised in here what it concerns, unless it knows better."""
    try:
        yield
    except PnpError as error:
        error.option = error.option or option
        error.file = error.file or file
        error.place = error.place or place
        raise


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one may be a typo for."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), n=1)), None)


def suggestion(word: str, known: Collection[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    if meant := nearest(word, known):
        return f"Did you mean '{meant}'?"
    return f"Choose from {', '.join(known)}."


def choose(what: str, word: str, known: Collection[str]) -> str:
    """One of the known words, however it was capitalized."""
    if word.lower() not in known:
        raise PnpError(f"{quoted(word)} is not a known {what}. {suggestion(word, known)}")
    return word.lower()
