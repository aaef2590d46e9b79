"""The errors that a user can cause, and the checks that many options share."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pnp.common.words import Term, Verbatim, Wording, Words, quoted, sentences, with_commas


class PnpError(Exception):
    """An error that the user can put right. Its message says what is wrong, and what to do.

    It keeps the option, the file and the place in the file that it concerns as data, so that each
    front end can point at them in its own way. A message given as a plain string is never
    translated: use one only for an error that the studio cannot meet.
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
        """The message, prefixed with its file and place if it has any, or else `option_name`."""
        if self.file or self.place:
            return located(self.words, self.file, self.place_words)
        return located(self.words, option_name)


class UnwinnableError(PnpError):
    """The error for a layout that is well formed, but that nobody could win."""


def located(message: Wording, *where: Wording | str) -> Wording:
    """The message prefixed with where it applies, as in "my.toml, line 3: message"."""
    if places := [place for place in where if place]:
        return Term("a fault", "{place}: {message}", place=with_commas(places), message=message)
    return message


def line_numbered(number: int) -> Wording:
    """The words "line N", which name a place in a file."""
    return Term("in a file", "line {number}", number=number)


@contextmanager
def concerning(*, option: str = "", file: str = "", place: Wording | str = "") -> Iterator[None]:
    """Give any `PnpError` raised in the block this option, file and place, where it has none."""
    try:
        yield
    except PnpError as error:
        error.option = error.option or option
        error.file = error.file or file
        error.place_words = error.place_words or place
        raise


def nearest(word: str, known: Collection[str]) -> str | None:
    """The known word that `word` may be a typo for, or None if none is close."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word.lower(), list(known), n=1)), None)


def unknown(fault: Words, word: str, known: Collection[str], option: str = "") -> PnpError:
    """The error for an unknown word. It suggests the nearest known word, or else lists them all.

    `fault` is the message's first sentence, and has a blank named `word`.
    """
    if meant := nearest(word, known):
        offer = Words("Did you mean {word}?", word=quoted(meant))
    else:
        offer = Words("Choose from {words}.", words=with_commas(known))
    return PnpError(sentences(fault.filled(word=quoted(word)), offer), option=option)


def choose(word: str, known: Collection[str]) -> str:
    """The known word that matches `word` in any letter case. Raises a `PnpError` if none does."""
    for each in known:
        if each.lower() == word.lower():
            return each
    raise unknown(Words("{word} is not a known choice."), word, known)
