"""The base class of all requests, which checks options and converts them from and to text."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, NamedTuple, Self

from pnp.common.errors import PnpError, unknown
from pnp.common.textfile import Source
from pnp.common.words import Setting, Wording, Words, either, sentences
from pnp.jobs.host import Host
from pnp.jobs.kinds import Flag
from pnp.jobs.option import Option, flag_of
from pnp.jobs.result import Result

Typed = Mapping[str, Sequence[str | Source]]
# The value of each of a job's options, by its name.
Values = Mapping[str, Any]


class Heading(NamedTuple):
    """What a form calls its file, and a sentence on what the file holds."""

    title: Wording
    about: Wording


def only_with(*others: Setting) -> Wording:
    """The sentence that says that an option needs one of these."""
    return Words("It only goes with {others}.", others=either(others))


@dataclass(frozen=True, kw_only=True)
class Request(ABC):
    """One job to do, with all its options. A subclass declares each option as a field."""

    command: ClassVar[str]
    title: ClassVar[Wording]
    about: ClassVar[Wording]
    # For the help: maps the arguments of each example command to what it is for.
    examples: ClassVar[Mapping[str, str]] = {}
    # Maps a flag of this command, such as "list", to the job that then runs instead.
    instead: ClassVar[Mapping[str, type["Request"]]] = {}
    # The values that a new form starts with, where the defaults would be a poor start.
    fresh_form: ClassVar[Mapping[str, str]] = {}
    # The label of a form's button that draws a new seed.
    another: ClassVar[Wording] = Words("Another one")
    # The options that a file's name tells, so that the job needs them even while they are idle.
    in_file_name: ClassVar[tuple[str, ...]] = ()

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
        """Raise a `PnpError`, before any work, if options that are each valid conflict."""

    @abstractmethod
    def run(self, host: Host) -> Result:
        """Do the job. Call `seeded` first, if the same request must give the same result again."""

    def seeded(self) -> Self:
        """This request with its random choices, such as the seed, made, so that it can be rerun."""
        return self

    def for_preview(self, pages: int) -> Self:
        """A request that gives the same first `pages` pages, with less work if that is possible."""
        return self

    @property
    def work_key(self) -> Hashable:
        """The key that caches this request's search: its command and its options' values.

        Options marked `pages_only`, such as the paper, are left out.
        """
        names = (name for name, option in self.options().items() if not option.pages_only)
        return self.command, *(getattr(self, name) for name in names)

    @classmethod
    @cache
    def options(cls) -> dict[str, Option]:
        """All the job's options by name: first its own, and then those that it inherits."""
        declared = {each.name: each.metadata.get("option") for each in fields(cls)}
        names = (name for base in cls.__mro__ for name in get_annotations(base))
        return {
            name: replace(option, name=name) for name in names if (option := declared.get(name))
        }

    @classmethod
    def checked(cls, name: str, value: Any) -> Any:
        """Check a value for the named option and return it, without making a whole request."""
        return cls.options()[name].check(value)

    @classmethod
    def obstacle(cls, name: str, chosen: Collection[str]) -> Wording | None:
        """Why a form must disable the named option while the `chosen` ones are set, or None."""
        options = cls.options()
        for other in chosen:
            if name in options[other].excludes:
                return Words("It cannot go with {other}.", other=Setting(other))
        needs = options[name].needs
        if needs and not any(other in chosen for other in needs):
            return only_with(*map(Setting, needs))
        return None

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        """Map each option that changes nothing on the pages, given these values, to the reason.

        A form disables such an option's field. The command line does not use this.
        """
        return {}

    @classmethod
    def heading(cls, values: Values) -> Heading:
        """The heading of a form that holds these values."""
        return Heading(cls.title, cls.about)

    @classmethod
    def values_in(cls, typed: Typed) -> Values:
        """Each option's value in a form that may have faults. A faulty one counts as not given."""
        values = {name: option.default for name, option in cls.options().items()}
        for name in values.keys() & typed.keys():
            option = cls.options()[name]
            with suppress(PnpError):
                values[name] = option.check(option.read(typed[name]))
        return values

    @classmethod
    def from_typed(cls, typed: Typed) -> Self:
        """Make a request from the texts or files that a user gave for each option.

        If an option that does not repeat is given several times, the last one wins.
        """
        options = cls.options()
        values: dict[str, Any] = {}
        for name, texts in typed.items():
            if name not in options:
                raise unknown(Words("{word} is not an option."), name, options)
            if texts and (value := options[name].read(texts)) is not False:
                values[name] = value
        return cls(**values, named=frozenset(values))

    def typed(self) -> Iterator[tuple[Option, str]]:
        """Yield each option that was named or changed, with the text to type for its value."""
        for name, option in self.options().items():
            if self._is_chosen(name):
                value = getattr(self, name)
                values = value if option.repeats else [value]
                yield from ((option, option.kind.spell(each)) for each in values)

    def command_words(self) -> Iterator[str]:
        """Yield the words of the `pnp` command line that makes this same request."""
        yield from ("pnp", *self.command.split())
        for option, text in self.typed():
            if not option.positional:
                yield flag_of(option.name)
            if not isinstance(option.kind, Flag):
                yield text

    def _is_changed(self, name: str) -> bool:
        return bool(getattr(self, name) != self.options()[name].default)

    def _is_chosen(self, name: str) -> bool:
        """Whether the user named this option, or its value differs from its default."""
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
        """Refuse an option that differs from its default, if no option that it needs is given."""
        for name, option in self.options().items():
            is_met = not option.needs or any(map(self._is_chosen, option.needs))
            if self._is_changed(name) and not is_met:
                fault = only_with(*map(Setting, option.needs))
                remedy = Words("Drop it.")
                if usable := [other for other in option.needs if self._can_be_added(other)]:
                    remedy = Words("Add {others}, or drop it.", others=either(map(Setting, usable)))
                raise PnpError(sentences(fault, remedy), option=name)

    def _can_be_added(self, name: str) -> bool:
        """Whether this option can go with all the options that are chosen."""
        options = self.options()
        return not any(
            other in options[name].excludes or name in options[other].excludes
            for other in filter(self._is_chosen, options)
        )


def borrowed(job: type[Request], name: str, **changes: Any) -> Any:
    """Declare a field that copies the named option of another job, with any traits changed."""
    declared = replace(job.options()[name], **changes)
    return field(default=declared.default, metadata={"option": declared})
