"""An option of a request. The command line, the studio's forms and the API all read it here."""

from dataclasses import dataclass, field
from typing import Any

from pnp.common.errors import concerning
from pnp.common.words import Setting, Wording
from pnp.jobs.kinds import Kind, wrong_type


@dataclass(frozen=True)
class Option:
    kind: Kind
    default: Any
    # What a form calls it.
    label: Wording
    help: Wording
    name: str = ""
    # What a form says for leaving it out, if that is a choice.
    unset: Wording | None = None
    # It changes the pages, and never the layouts or the proofs that are on them.
    pages_only: bool = False
    # Its value is a tuple, and it may be given several times.
    repeats: bool = False
    # On the command line it has no flag.
    positional: bool = False
    required: bool = False
    # A form shows it at once, where it folds the others away.
    prominent: bool = False
    # It means nothing in a form.
    terminal_only: bool = False
    # Changing it takes one of these options too.
    needs: tuple[str, ...] = ()
    # It cannot go with these. In a form, they give way to it.
    excludes: tuple[str, ...] = ()

    def check(self, value: Any) -> Any:
        with concerning(option=self.name):
            if value is None and self.default is None:
                return None
            if not self.repeats:
                return self.kind.check(value)
            if type(value) not in (list, tuple):
                raise wrong_type(value, "a list")
            return tuple(map(self.kind.check, value))


def option(kind: Kind, default: Any, label: Wording, help: Wording, **traits: Any) -> Any:
    """A field of a request. The traits are those of `Option`."""
    declared = Option(kind, default, label, help, **traits)
    return field(default=default, metadata={"option": declared})


def dashed(name: str) -> str:
    """An option's name as it is typed, in a flag or a link."""
    return name.replace("_", "-")


def flag_of(name: str) -> str:
    return str(Setting(name))
