"""Turn a request's options into click's parameters. They only gather text for the request."""

from typing import Any

import click

from pnp.jobs.kinds import Choice, DiskPath, File, Flag, Number
from pnp.jobs.option import Option, flag_of


class _Offered(click.Choice[str]):
    """A choice that click lists in help and completes, but does not check: the request does."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return str(value)


def parameter(option: Option) -> click.Parameter:
    """The click argument or option that gathers the text for one option of a request."""
    kind = option.kind
    settings: dict[str, Any] = {"metavar": kind.metavar}
    if isinstance(kind, Choice):
        settings = {"type": _Offered([str(choice) for choice in kind.choices])}
    elif isinstance(kind, File | DiskPath):
        settings["type"] = click.Path(readable=False)
    if option.positional:
        return click.Argument([option.name], required=option.required, **settings)
    if isinstance(kind, Flag):
        return click.Option([flag_of(option.name)], is_flag=True, help=str(option.help))
    return click.Option([flag_of(option.name)], multiple=True, help=_help(option), **settings)


def _help(option: Option) -> str:
    """An option's help text, followed by its range, its default and whether it repeats."""
    notes = [str(option.help)]
    if isinstance(option.kind, Number):
        notes.append(f"From {option.kind.least:,} to {option.kind.most:,}.")
    if isinstance(option.kind, Number | Choice) and option.default not in (None, ()):
        notes.append(f"Default: {option.default}.")
    if option.unset:
        notes.append(f"Default: {option.unset}.")
    if option.repeats:
        notes.append("May be repeated.")
    return " ".join(notes)
