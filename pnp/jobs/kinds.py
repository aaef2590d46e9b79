"""The kinds of value that an option can take: how each is typed, checked and written again."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from pnp.common.errors import PnpError, choose
from pnp.common.textfile import Source
from pnp.common.words import Verbatim, Wording, Words, quoted
from pnp.press.paper import Offset


def wrong_type(value: object, wanted: str, option: str = "") -> PnpError:
    """Only a program can do this, so it is told in English, and by the types' names."""
    if isinstance(value, str):
        return PnpError(f"Give {wanted}, not the text {quoted(value)}.", option=option)
    given = "None" if value is None else type(value).__name__
    return PnpError(f"Give {wanted}, not {given}.", option=option)


class Kind:
    """Any text. The other kinds say how they differ from this."""

    metavar = "TEXT"

    def parse(self, text: str) -> Any:
        """What a person typed, as a value that `check` can judge."""
        return text

    def check(self, value: Any) -> Any:
        """The value in its one proper form."""
        if not isinstance(value, str):
            raise wrong_type(value, "text")
        return value

    def spell(self, value: Any) -> str:
        """What to type for this value."""
        return str(value)


class Seed(Kind):
    def check(self, value: Any) -> str:
        """A number, a date or the like stands for the text that it prints as."""
        kind: Any = type(value)
        prints_as_itself = kind.__str__ is not object.__str__ or isinstance(value, Real)
        if isinstance(value, bytes) or not prints_as_itself:
            raise wrong_type(value, "text or a number")
        return str(value)


class Flag(Kind):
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
    least: int
    most: int
    metavar = "N"

    def parse(self, text: str) -> int:
        try:
            return int(text)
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
        """With a decimal point or comma."""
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
    # Each value as it is typed, with what a form calls it.
    choices: Mapping[str, Wording]

    def check(self, value: Any) -> str:
        return choose(super().check(value).replace("×", "x"), self.choices)


def as_typed(values: Collection[str]) -> Choice:
    """A choice whose values a form shows as they are, in capitals: PDF, SVG."""
    return Choice({value: Verbatim(value.upper()) for value in values})


class Shift(Kind):
    """Millimeters to the right and down."""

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
    """A file's bytes with its name, which the front end fetches. Or a name or ID, as text."""

    limit_mb: int
    metavar: str = "FILE"
    # The built-in names, which come before files of the same name. None if only a file will do.
    names: Callable[[], Collection[str]] | None = None
    # Whether the file may ask for pictures.
    has_pictures: bool = False

    def check(self, value: Any) -> str | Source:
        if isinstance(value, Source) or (isinstance(value, str) and self.names):
            return value
        raise wrong_type(value, "a name, an ID or a path" if self.names else "a file")

    def spell(self, value: Any) -> str:
        if not isinstance(value, Source):
            return str(value)
        looks_like_more = value.name.startswith("-") or (
            self.names and value.name.lower() in self.names()
        )
        return f"./{value.name}" if looks_like_more else value.name


class DiskPath(Kind):
    """A path that only a front end with a disk has a use for. The job never opens it."""

    metavar = "PATH"
