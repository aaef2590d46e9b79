"""The errors that a user can cause, and the checks that many options share."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pnp.common.words import Term, Verbatim, Wording, Words, quoted, sentences, with_commas


class PnpError(Exception):
    """Something that the user can put right. Its message says what, and how.

    The option, the file and the place in it that it concerns are data, so that each front end
    can point at them in its own way. A plain string is for what only a terminal or a program
    can meet, and so is never translated.
    """

    def __init__(
        self,
        message: Wording | str = "",
        *,
        option: str = "",
        file: str = "",
        place: Wording | str = "",
    ) -> None:
        super().__init__(str(message))
        self.words = message if isinstance(message, Wording) else Verbatim(message)
        self.option = option
        self.file = file
        self.place_words = place

    @property
    def message(self) -> str:
        return str(self.words)

    @property
    def place(self) -> str:
        return str(self.place_words)

    def __str__(self) -> str:
        return str(self.told(self.option))

    def told(self, option_name: str = "") -> Wording:
        """The message, after where the fault lies: in a file, or else in the option so named."""
        if self.file or self.place:
            return located(self.words, self.file, self.place_words)
        return located(self.words, option_name)


class UnwinnableError(PnpError):
    """A layout that is well formed, but that nobody could win."""


def located(message: Wording, *where: Wording | str) -> Wording:
    """The message after where it applies, such as a file and a line."""
    if places := [place for place in where if place]:
        return Term("a fault", "{place}: {message}", place=with_commas(places), message=message)
    return message


def line_numbered(number: int) -> Wording:
    return Term("in a file", "line {number}", number=number)


@contextmanager
def concerning(*, option: str = "", file: str = "", place: Wording | str = "") -> Iterator[None]:
    """Tell any error that is raised in here what it concerns, unless it knows better."""
    try:
        yield
    except PnpError as error:
        error.option = error.option or option
        error.file = error.file or file
        error.place_words = error.place_words or place
        raise


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that this one may be a typo for."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), n=1)), None)


def unknown(fault: Words, word: str, known: Collection[str], option: str = "") -> PnpError:
    """The fault has a blank for the `word`. The nearest known word is offered, or else all."""
    if meant := nearest(word, known):
        offer = Words("Did you mean {word}?", word=quoted(meant))
    else:
        offer = Words("Choose from {words}.", words=with_commas(known))
    return PnpError(sentences(fault.filled(word=quoted(word)), offer), option=option)


def choose(word: str, known: Collection[str]) -> str:
    """One of the known words, however it was capitalized."""
    for each in known:
        if each.lower() == word.lower():
            return each
    raise unknown(Words("{word} is not a known choice."), word, known)
