"""How a request declares an option, once, for the command line, the studio and the API."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import Setting, Wording
from pnp.jobs.kinds import Kind, wrong_type


@dataclass(frozen=True)
class Option:
    """One option of a job: its kind of value, its default, its words, and how it may be used."""

    kind: Kind
    default: Any
    # Its label in a form.
    label: Wording
    help: Wording
    name: str = ""
    # The label for leaving it unset, such as "All levels", if a form offers that.
    unset: Wording | None = None
    # A form shows it as a box to tick, which gives it this value.
    ticked: str = ""
    # It changes only how the pages look, so it is left out of the key that caches a search.
    pages_only: bool = False
    # Its value is a tuple, and it may be given several times.
    repeats: bool = False
    # On the command line it is an argument, with no flag.
    positional: bool = False
    required: bool = False
    # A form shows it at once. The other options are folded away.
    prominent: bool = False
    # Forms leave it out, since it needs a disk.
    terminal_only: bool = False
    # It may differ from its default only if one of these options is given too.
    needs: tuple[str, ...] = ()
    # It cannot go with these options. In a form, choosing it disables them.
    excludes: tuple[str, ...] = ()

    def read(self, texts: Sequence[str | Source]) -> Any:
        """Parse the texts or files that a user gave: all if it repeats, or else the last."""
        with concerning(option=self.name):
            read = [self.kind.parse(each) if isinstance(each, str) else each for each in texts]
        return read if self.repeats else read[-1]

    def check(self, value: Any) -> Any:
        """Return the value in its standard form, or raise a `PnpError` that names this option."""
        with concerning(option=self.name):
            if value is None and self.default is None:
                return None
            if not self.repeats:
                return self.kind.check(value)
            if type(value) not in (list, tuple):
                raise wrong_type(value, "a list")
            return tuple(map(self.kind.check, value))


def option(kind: Kind, default: Any, label: Wording, help: Wording, **traits: Any) -> Any:
    """Declare an option, as a dataclass field of a request. `traits` are fields of `Option`."""
    declared = Option(kind, default, label, help, **traits)
    return field(default=default, metadata={"option": declared})


def dashed(name: str) -> str:
    """An option's name as it is typed in a flag or a link: "max-turns" for "max_turns"."""
    return name.replace("_", "-")


def flag_of(name: str) -> str:
    """An option's flag on the command line: "--max-turns" for "max_turns"."""
    return str(Setting(name))
