"""What all requests have in common: they check themselves, and read and write typed options."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from inspect import get_annotations
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pnp.common.errors import PnpError, concerning, suggestion
from pnp.common.textfile import Source
from pnp.common.words import listed, quoted
from pnp.jobs.host import Host
from pnp.jobs.kinds import Flag
from pnp.jobs.option import Option, flag_of

if TYPE_CHECKING:
    from pnp.jobs.result import Result

Typed = Mapping[str, Sequence[str | Source]]


@dataclass(frozen=True, kw_only=True)
class Request(ABC):
    """A subclass's docstring is its help, and its fields are its options."""

    command: ClassVar[str]
    title: ClassVar[str]
    # Commands for the help, each with what it is for.
    examples: ClassVar[Mapping[str, str]]
    # What a form calls drawing a new seed.
    another: ClassVar[str] = "Another one"

    # The options that the user named, even if only to repeat a default.
    named: frozenset[str] = field(default=frozenset(), compare=False)

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            object.__setattr__(self, name, option.check(getattr(self, name)))
        for option in self.options().values():
            self._check_company(option)
        self.check()

    def check(self) -> None:  # noqa: B027 (most requests have nothing to add)
        """Refuse, before any work, what no single option can tell is wrong."""

    @abstractmethod
    def run(self, host: Host) -> "Result": ...

    def settled(self) -> Self:
        """With all that was left to chance filled in, so that it gives one result for ever."""
        return self

    def for_preview(self, pages: int) -> Self:
        """A request that may be less work, and whose first pages are the same."""
        return self

    def key(self, *names: str) -> Hashable:
        """For a `Memory`: the work that only these options bear on."""
        return self.command, *(getattr(self, name) for name in names)

    @classmethod
    @cache
    def options(cls) -> dict[str, Option]:
        """The job's own options, and then those that it shares."""
        declared = {each.name: each.metadata.get("option") for each in fields(cls)}
        names = (name for base in cls.__mro__ for name in get_annotations(base))
        return {
            name: replace(option, name=name) for name in names if (option := declared.get(name))
        }

    @classmethod
    def checked(cls, name: str, value: Any) -> Any:
        """One option's value, for a caller that needs no whole request."""
        return cls.options()[name].check(value)

    @classmethod
    def from_typed(cls, typed: Typed) -> Self:
        """From each option's texts or files. Of an option that does not repeat, the last wins."""
        options = cls.options()
        values: dict[str, Any] = {}
        for name, texts in typed.items():
            if name not in options:
                raise PnpError(f"{quoted(name)} is not an option. {suggestion(name, options)}")
            option = options[name]
            with concerning(option=name):
                read = [option.kind.parse(t) if isinstance(t, str) else t for t in texts]
            if read and read[-1] is not False:
                values[name] = read if option.repeats else read[-1]
        return cls(**values, named=frozenset(values))

    def typed(self) -> Iterator[tuple[Option, str]]:
        """Each option that is chosen, with what to type for it."""
        for name, option in self.options().items():
            if self._is_chosen(name):
                value = getattr(self, name)
                values = value if option.repeats else [value]
                yield from ((option, option.kind.spell(each)) for each in values)

    def words(self) -> Iterator[str]:
        """The command that asks for this."""
        yield from ("pnp", self.command)
        for option, text in self.typed():
            if not option.positional:
                yield flag_of(option.name)
            if not isinstance(option.kind, Flag):
                yield text

    def _is_changed(self, name: str) -> bool:
        return bool(getattr(self, name) != self.options()[name].default)

    def _is_chosen(self, name: str) -> bool:
        return name in self.named or self._is_changed(name)

    def _check_company(self, option: Option) -> None:
        name = option.name
        if option.required and not self._is_chosen(name):
            raise PnpError("This must be given.", option=name)
        if option.needs and self._is_changed(name) and not any(map(self._is_chosen, option.needs)):
            needed = listed(map(flag_of, option.needs), "or")
            raise PnpError(f"It only goes with {needed}. Add {needed}, or drop it.", option=name)
        for other in option.excludes:
            if self._is_chosen(name) and self._is_chosen(other):
                both = f"{flag_of(name)} and {flag_of(other)}"
                raise PnpError(f"{both} cannot go together. Choose one.", option=other)
