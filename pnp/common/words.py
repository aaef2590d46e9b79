"""What users read, as values. Code passes them along, and a `Language` says them last.

scripts/words.py gathers the text of each `Words`, `Plural` and `Term` into the catalog, so it
must be written out in the call. It is a whole sentence or label, with named blanks. A blank takes
a number, a name, a user's text, or another wording.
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
    """Anything that a language can say. As a string, it is in English."""

    @abstractmethod
    def _said(self, language: "Language") -> str: ...

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Words(Wording):
    def __init__(self, english: str, /, **blanks: object) -> None:
        self.english = english
        self.blanks = blanks

    def filled(self, **blanks: object) -> Self:
        """The same words, with these blanks too."""
        words = copy(self)
        words.blanks = self.blanks | blanks
        return words

    def _template(self, language: "Language") -> str:
        return catalog(language.code).gettext(self.english)

    def _said(self, language: "Language") -> str:
        template = self._template(language)
        return _Filler(language).vformat(template, (), self.blanks) if "{" in template else template


class Plural(Words):
    """Words that change with the blank `count`."""

    def __init__(self, one: str, several: str, /, **blanks: object) -> None:
        super().__init__(one, **blanks)
        self.several = several

    def _template(self, language: "Language") -> str:
        count = self.blanks["count"]
        assert isinstance(count, int)
        return catalog(language.code).ngettext(self.english, self.several, count)


class Term(Words):
    """Words that could mean several things. The context tells a translator which."""

    def __init__(self, context: str, english: str, /, **blanks: object) -> None:
        super().__init__(english, **blanks)
        self.context = context

    def _template(self, language: "Language") -> str:
        return catalog(language.code).pgettext(self.context, self.english)


class Verbatim(Wording):
    """What is the same in every language, such as a title, an ID or a user's own text."""

    def __init__(self, text: object) -> None:
        self.text = str(text)

    def _said(self, language: "Language") -> str:
        return self.text


class Series(Wording):
    """Things in a row. Each is joined to what went before by `link`, and the last by `last`."""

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
    """An option, perhaps with a value. It is a flag in a terminal, and a field in a form."""

    option: str
    value: str = ""

    def _said(self, language: "Language") -> str:
        return language.say(language.name_setting(self))


def as_flag(setting: Setting) -> Wording:
    return Verbatim(f"--{setting.option.replace('_', '-')} {setting.value}".rstrip())


@dataclass(frozen=True)
class Language:
    code: str = SOURCE
    name_setting: Callable[[Setting], Wording] = as_flag

    @property
    def tag(self) -> str:
        """As a PDF or a browser spells it: pt-BR for pt_BR."""
        return self.code.replace("_", "-")

    def say(self, words: object, /, **blanks: object) -> str:
        """Anything but a wording is only made a string."""
        if blanks and isinstance(words, Words):
            words = words.filled(**blanks)
        return words._said(self) if isinstance(words, Wording) else str(words)

    def book(self, name: str) -> str:
        """The Markdown of one of our books."""
        return read_book(self.code, name)


ENGLISH = Language()

_THOUSANDS, _DECIMALS = Term("between thousands", ","), Term("before decimals", ".")
_COMMA = Term("in a list", "{before}, {after}")
_AND = Term("ending a list", "{before} and {after}")
_OR = Term("ending a list", "{before} or {after}")
_SPACE = Term("between sentences", "{before} {after}")


class _Filler(Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        say = self._language.say
        if isinstance(value, int | float):
            marks = {",": say(_THOUSANDS), ".": say(_DECIMALS)}
            return format(value, format_spec).translate(str.maketrans(marks))
        return say(value)


def listed(things: Iterable[object]) -> Wording:
    """A1, B2 and C3"""
    return Series(things, _COMMA, _AND)


def either(things: Iterable[object]) -> Wording:
    """A1, B2 or C3"""
    return Series(things, _COMMA, _OR)


def with_commas(things: Iterable[object]) -> Wording:
    """A1, B2, C3"""
    return Series(things, _COMMA)


def sentences(*each: Wording | None) -> Wording:
    """Whole sentences, one after another. Any that is None is left out."""
    return Series(filter(None, each), _SPACE)


def quoted(text: str) -> Wording:
    """A user's text for a message, cut short if it is long."""
    shown = text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 3]}..."
    return Term("around what a user typed", "'{text}'", text=shown)


def abridged(lines: Sequence[Wording], rest: Plural, most: int = 6) -> list[Wording]:
    """The first lines, and then a count of the rest."""
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], rest.filled(count=len(lines) - most + 1)]
