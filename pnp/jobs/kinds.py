"""The kinds of value that an option can take. Each parses, checks and spells its values."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from pnp.common.errors import PnpError, choose
from pnp.common.textfile import Source
from pnp.common.words import Verbatim, Wording, Words, quoted
from pnp.languages import language_meant
from pnp.press.paper import Offset

# Digits in groups of three, with the same mark between all the groups.
_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?P<mark>[,.'’\s])\d{3}((?P=mark)\d{3})*")


def wrong_type(value: object, wanted: str, option: str = "") -> PnpError:
    """The error for a value of the wrong Python type, which says what was `wanted`.

    Only a program can pass such a value, so the message is in English and names the type.
    """
    if isinstance(value, str):
        return PnpError(f"Give {wanted}, not the text {quoted(value)}.", option=option)
    given = "None" if value is None else type(value).__name__
    return PnpError(f"Give {wanted}, not {given}.", option=option)


class Kind:
    """An option's kind of value. This base class takes any text, and subclasses narrow it."""

    metavar = "TEXT"

    def parse(self, text: str) -> Any:
        """Turn what a person typed into a value for `check`."""
        return text

    def check(self, value: Any) -> Any:
        """Return the value in its standard form, or raise a `PnpError` if it is not allowed."""
        if not isinstance(value, str):
            raise wrong_type(value, "text")
        return value

    def spell(self, value: Any) -> str:
        """The text that a person would type to give this value."""
        return str(value)


class Seed(Kind):
    def check(self, value: Any) -> str:
        """The seed as text. A number, a date or the like becomes the text that it prints as."""
        kind: Any = type(value)
        prints_as_itself = kind.__str__ is not object.__str__ or isinstance(value, Real)
        if isinstance(value, bytes) or not prints_as_itself:
            raise wrong_type(value, "text or a number")
        return str(value)


class Flag(Kind):
    """An option that is on or off."""

    YES, NO = ("1", "true"), ("0", "false")

    def parse(self, text: str) -> bool:
        return self.is_yes(choose(text, self.YES + self.NO))

    def is_yes(self, text: str) -> bool:
        return text.lower() in self.YES

    def check(self, value: Any) -> bool:
        if value not in (True, False, None):
            raise wrong_type(value, "True or False")
        return bool(value)

    def spell(self, value: Any) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Number(Kind):
    """A whole number from `least` to `most`, both included."""

    least: int
    most: int
    metavar = "N"

    def parse(self, text: str) -> int:
        """Read a number, which may have its thousands marked: 1000, 1,000, 1.000 or 1 000."""
        grouped = _IN_THOUSANDS.fullmatch(text.strip())
        try:
            return int(text.replace(grouped["mark"], "") if grouped else text)
        except ValueError:
            fault = Words("{text} is not a whole number from {least:,} to {most:,}.", **vars(self))
            raise PnpError(fault.filled(text=quoted(text))) from None

    def check(self, value: Any) -> int:
        if isinstance(value, bool) or not isinstance(value, Real):
            raise wrong_type(value, f"a whole number from {self.least:,} to {self.most:,}")
        if value not in range(self.least, self.most + 1):
            raise PnpError(Words("Give a whole number from {least:,} to {most:,}.", **vars(self)))
        return int(float(value))


@dataclass(frozen=True)
class Millimeters(Kind):
    least: float
    most: float
    metavar = "MM"

    def parse(self, text: str) -> float:
        """Read a length such as "0.3", "0,3" or "0.3 mm"."""
        try:
            return float(text.lower().replace("mm", "").replace(",", "."))
        except ValueError:
            fault = Words("{text} is not a number of millimeters.", text=quoted(text))
            raise PnpError(fault) from None

    def check(self, value: Any) -> float:
        if isinstance(value, bool) or not isinstance(value, Real):
            raise wrong_type(value, "a number of millimeters")
        if value < self.least or not value <= self.most:
            raise PnpError(Words("Give a length from {least:g} to {most:g} mm.", **vars(self)))
        return float(value)


@dataclass(frozen=True)
class Choice(Kind):
    """One of a fixed set of words, in capitals or small letters."""

    # Maps each word that can be typed to its label in a form.
    choices: Mapping[str, Wording]

    def check(self, value: Any) -> str:
        return choose(super().check(value).replace("×", "x"), self.choices)


class LanguageChoice(Choice):
    """A choice of language that also takes a code with a region, such as pt-BR for pt."""

    def check(self, value: Any) -> str:
        return super().check(language_meant(value) if isinstance(value, str) else value)


def as_typed(values: Collection[str]) -> Choice:
    """A choice among these values, each labeled by itself in capitals: PDF, SVG."""
    return Choice({value: Verbatim(value.upper()) for value in values})


class Shift(Kind):
    """An offset on paper, typed as X,Y: millimeters to the right, and down."""

    metavar = "X,Y"

    def parse(self, text: str) -> Offset:
        try:
            right, down = map(float, text.replace("−", "-").replace("mm", "").split(","))
            return self.check((right, down))
        except (ValueError, PnpError):
            fault = Words("{text} is not two numbers of millimeters, as in -0.75,1.5.")
            raise PnpError(fault.filled(text=quoted(text))) from None

    def check(self, value: Any) -> Offset:
        try:
            right, down = value
            if math.isfinite(right) and math.isfinite(down):
                return Offset(float(right), float(down))
        except (TypeError, ValueError, OverflowError):
            pass
        raise PnpError("Give two finite numbers of millimeters, as in (-0.75, 1.5).")


@dataclass(frozen=True)
class File(Kind):
    """An option that takes a file, which the front end reads. Some take a name or an ID too."""

    limit_mb: int
    metavar: str = "FILE"
    # Lists the built-in names, which win over files of the same name. None if only a file will do.
    names: Callable[[], Collection[str]] | None = None
    # Whether the file is a text that may refer to pictures.
    has_pictures: bool = False
    # Whether an ID can stand for the file, so that a form needs a box to type in.
    has_ids: bool = False

    def check(self, value: Any) -> str | Source:
        if isinstance(value, Source) or (isinstance(value, str) and self.names):
            return value
        raise wrong_type(value, "a name, an ID or a path" if self.names else "a file")

    def spell(self, value: Any) -> str:
        if not isinstance(value, Source):
            return str(value)
        is_ambiguous = value.name.startswith("-") or (
            self.names and value.name.lower() in self.names()
        )
        return f"./{value.name}" if is_ambiguous else value.name


class DiskPath(Kind):
    """A path that the front end uses, such as where to save a layout. The job never opens it."""

    metavar = "PATH"
