"""What all requests have in common: they check themselves, and read and write typed options."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, Self

from pnp.common.errors import PnpError, concerning, unknown
from pnp.common.textfile import Source
from pnp.common.words import Setting, Wording, Words, either, sentences
from pnp.jobs.host import Host
from pnp.jobs.kinds import Flag
from pnp.jobs.option import Option, flag_of
from pnp.jobs.result import Result

Typed = Mapping[str, Sequence[str | Source]]

ONLY_WITH = Words("It only goes with {others}.")


@dataclass(frozen=True, kw_only=True)
class Request(ABC):
    """A subclass's fields are its options."""

    command: ClassVar[str]
    title: ClassVar[Wording]
    about: ClassVar[Wording]
    # Commands for the help, each with what it is for.
    examples: ClassVar[Mapping[str, str]] = {}
    # Flags of its command that run another job in its place.
    instead: ClassVar[Mapping[str, type["Request"]]] = {}
    # What a form holds at first, where the defaults would be a poor start.
    fresh_form: ClassVar[Mapping[str, str]] = {}
    # What a form calls drawing a new seed.
    another: ClassVar[Wording] = Words("Another one")

    # The options that the user named, even if only to repeat a default.
    named: frozenset[str] = field(default=frozenset(), compare=False)

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            object.__setattr__(self, name, option.check(getattr(self, name)))
        self._check_required()
        self._check_excludes()
        self._check_needs()
        self.check()

    def check(self) -> None:  # noqa: B027 (most requests have nothing to add)
        """Refuse, before any work, what no single option can tell is wrong."""

    @abstractmethod
    def run(self, host: Host) -> Result:
        """Only a request that is `settled` is sure to give the same result again."""

    def settled(self) -> Self:
        """With all that was left to chance filled in, so that it gives one result for ever."""
        return self

    def for_preview(self, pages: int) -> Self:
        """A request that may be less work, and whose first pages are the same."""
        return self

    @property
    def work_key(self) -> Hashable:
        """For a `Memory`: two requests with one key differ only in how their pages look."""
        names = (name for name, option in self.options().items() if not option.pages_only)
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
    def obstacle(cls, name: str, chosen: Collection[str]) -> Wording | None:
        """For a form: why this option cannot be used, while those are chosen."""
        options = cls.options()
        for other in chosen:
            if name in options[other].excludes:
                return Words("It cannot go with {other}.", other=Setting(other))
        needs = options[name].needs
        if needs and not any(other in chosen for other in needs):
            return ONLY_WITH.filled(others=either(map(Setting, needs)))
        return None

    @classmethod
    def from_typed(cls, typed: Typed) -> Self:
        """From each option's texts or files. Of an option that does not repeat, the last wins."""
        options = cls.options()
        values: dict[str, Any] = {}
        for name, texts in typed.items():
            if name not in options:
                raise unknown(Words("{word} is not an option."), name, options)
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

    def command_words(self) -> Iterator[str]:
        """The command that asks for this."""
        yield from ("pnp", *self.command.split())
        for option, text in self.typed():
            if not option.positional:
                yield flag_of(option.name)
            if not isinstance(option.kind, Flag):
                yield text

    def _is_changed(self, name: str) -> bool:
        return bool(getattr(self, name) != self.options()[name].default)

    def _is_chosen(self, name: str) -> bool:
        """The user named it, or a program gave it a value other than its default."""
        return name in self.named or self._is_changed(name)

    def _check_required(self) -> None:
        for name, option in self.options().items():
            if option.required and not self._is_chosen(name):
                raise PnpError(Words("This must be given."), option=name)

    def _check_excludes(self) -> None:
        for name, option in self.options().items():
            for other in option.excludes:
                if self._is_chosen(name) and self._is_chosen(other):
                    fault = Words("{one} and {other} cannot go together. Choose one.")
                    fault = fault.filled(one=Setting(name), other=Setting(other))
                    raise PnpError(fault, option=other)

    def _check_needs(self) -> None:
        """An option that only repeats its default needs nothing else."""
        for name, option in self.options().items():
            is_met = not option.needs or any(map(self._is_chosen, option.needs))
            if self._is_changed(name) and not is_met:
                others = either(map(Setting, option.needs))
                remedy = Words("Add {others}, or drop it.", others=others)
                raise PnpError(sentences(ONLY_WITH.filled(others=others), remedy), option=name)


def borrowed(job: type[Request], name: str, **changes: Any) -> Any:
    """A field that is another request's option, with any of its traits changed."""
    declared = replace(job.options()[name], **changes)
    return field(default=declared.default, metadata={"option": declared})
