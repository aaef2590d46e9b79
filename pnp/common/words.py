"""Messages for users, kept as values until a `Language` translates them and fills their blanks.

scripts/words.py gathers the text of each `Words`, `Plural` and `Term` into the catalog, so that
text must be written out in the call. It is a whole sentence or label, with named blanks. A blank
takes a number, a name, a user's text, or another wording.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from string import Formatter
from typing import Any, Self

from pnp.languages import SOURCE, catalog, read_book

LONGEST_QUOTE = 80


class Wording(ABC):
    """A message that can be put into any language. `str()` gives it in English."""

    @abstractmethod
    def _said(self, language: "Language") -> str: ...

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Words(Wording):
    """A sentence or label to translate: its English text, and values for its named blanks."""

    def __init__(self, english: str, /, **blanks: object) -> None:
        self.english = english
        self.blanks = blanks

    def filled(self, **blanks: object) -> Self:
        """A copy of these words, with values for more of their blanks."""
        words = copy(self)
        words.blanks = self.blanks | blanks
        return words

    def _template(self, language: "Language") -> str:
        return catalog(language.code).gettext(self.english)

    def _said(self, language: "Language") -> str:
        template = self._template(language)
        return _Filler(language).vformat(template, (), self.blanks) if "{" in template else template


class Plural(Words):
    """Words with a singular and a plural form. The blank `count` chooses between them."""

    def __init__(self, one: str, several: str, /, **blanks: object) -> None:
        super().__init__(one, **blanks)
        self.several = several

    def _template(self, language: "Language") -> str:
        count = self.blanks["count"]
        assert isinstance(count, int)
        return catalog(language.code).ngettext(self.english, self.several, count)


class Term(Words):
    """Words whose English is ambiguous, with a context that tells a translator what is meant."""

    def __init__(self, context: str, english: str, /, **blanks: object) -> None:
        super().__init__(english, **blanks)
        self.context = context

    def _template(self, language: "Language") -> str:
        return catalog(language.code).pgettext(self.context, self.english)


class Verbatim(Wording):
    """Text that is never translated, such as a title, an ID or a user's own words."""

    def __init__(self, text: object) -> None:
        self.text = str(text)

    def _said(self, language: "Language") -> str:
        return self.text


class Series(Wording):
    """Several things joined into one message: by the words `link`, and before the last by `last`.

    Both have the blanks `before` and `after`.
    """

    def __init__(self, things: Iterable[object], link: Words, last: Words | None = None) -> None:
        self.things = tuple(things)
        self.link = link
        self.last = last or link

    def _said(self, language: "Language") -> str:
        first, *others = map(language.say, self.things or [""])
        for number, other in enumerate(others, 1):
            link = self.last if number == len(others) else self.link
            first = language.say(link, before=first, after=other)
        return first


@dataclass(frozen=True)
class Setting(Wording):
    """An option named in a message, perhaps with a value.

    A terminal shows it as a flag, and the studio as the label of a field.
    """

    option: str
    value: str = ""

    def _said(self, language: "Language") -> str:
        return language.say(language.name_setting(self))


def as_flag(setting: Setting) -> Wording:
    """The setting as it is typed on the command line, such as "--shape winding"."""
    return Verbatim(f"--{setting.option.replace('_', '-')} {setting.value}".rstrip())


@dataclass(frozen=True)
class Language:
    """A language to show messages in, with the way that its front end names an option."""

    code: str = SOURCE
    name_setting: Callable[[Setting], Wording] = as_flag
    # Installed fonts for the characters in a user's own words that the bundled fonts lack.
    extra_fonts: tuple[str, ...] = ()

    @property
    def tag(self) -> str:
        """The language's code as a PDF or a browser spells it: "pt-BR" for "pt_BR"."""
        return self.code.replace("_", "-")

    def say(self, words: object, /, **blanks: object) -> str:
        """Translate a wording and fill in its blanks. Any other object is just made a string."""
        if blanks and isinstance(words, Words):
            words = words.filled(**blanks)
        return words._said(self) if isinstance(words, Wording) else str(words)

    def book(self, name: str) -> str:
        """The Markdown text of the named built-in book, in this language."""
        return read_book(self.code, name)


ENGLISH = Language()

_THOUSANDS, _DECIMALS = Term("between thousands", ","), Term("before decimals", ".")
_COMMA = Term("in a list", "{before}, {after}")
_AND = Term("ending a list", "{before} and {after}")
_OR = Term("ending a list", "{before} or {after}")
_SPACE = Term("between sentences", "{before} {after}")


class _Filler(Formatter):
    """Fills a message's blanks in one language, with that language's marks in numbers."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        say = self._language.say
        if isinstance(value, int | float):
            marks = {",": say(_THOUSANDS), ".": say(_DECIMALS)}
            return format(value, format_spec).translate(str.maketrans(marks))
        return say(value)


def listed(things: Iterable[object]) -> Wording:
    """The things as a list with "and", such as "A1, B2 and C3"."""
    return Series(things, _COMMA, _AND)


def either(things: Iterable[object]) -> Wording:
    """The things as a list with "or", such as "A1, B2 or C3"."""
    return Series(things, _COMMA, _OR)


def with_commas(things: Iterable[object]) -> Wording:
    """The things as a list with commas alone, such as "A1, B2, C3"."""
    return Series(things, _COMMA)


def sentences(*each: Wording | None) -> Wording:
    """Join whole sentences into one message, leaving out any that is None."""
    return Series(filter(None, each), _SPACE)


def quoted(text: str) -> Wording:
    """A user's text in quotation marks, for a message. A long text is cut short."""
    shown = text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."
    return Term("around what a user typed", "'{text}'", text=shown)


def abridged(
    lines: Sequence[Wording], rest: Plural, most: int = 6, unlisted: int = 0
) -> list[Wording]:
    """At most `most` lines. If there are more, the last is `rest`, which counts those left out.

    `unlisted` is the number of further things that have no line, and it counts those too.
    """
    if len(lines) <= most and not unlisted:
        return list(lines)
    shown = lines[: most - 1]
    return [*shown, rest.filled(count=len(lines) - len(shown) + unlisted)]
