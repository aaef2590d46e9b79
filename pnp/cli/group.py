"""What all commands share: examples in their help, and a message and exit code for each failure."""

import os
import sys
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import Any

import click

from pnp.cli import console, stopping
from pnp.common.errors import PnpError, UnwinnableError
from pnp.jobs.option import flag_of
from pnp.local.pool import collect_garbage_seldom

UNWINNABLE, WRONG_INPUT, OUR_FAULT = 1, 2, 70


@dataclass
class Invocation:
    """What a command records as it runs, so that an error or a Ctrl-C can be reported well."""

    # The files written so far, or None for a command that writes none.
    written: list[Path] | None = None
    # The names of the command's options that have no flag.
    arguments: list[str] = field(default_factory=list)


class JobGroup(click.Group):
    """A click group that turns any failure of its commands into a message and an exit code."""

    def main(self, *arguments: Any, **settings: Any) -> Any:
        console.prepare()
        collect_garbage_seldom()
        invocation = Invocation()
        # On Windows, click would expand a seed such as "*" as if it were a file pattern.
        settings |= {"windows_expand_args": False, "standalone_mode": False, "obj": invocation}
        try:
            code = super().main(*arguments, **settings)
        except BaseException as failure:
            code = _explain(failure, invocation)
        sys.exit(code or 0)

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)


def examples(purposes: Mapping[str, str]) -> str:
    """The "Examples" part of a help text: a line for each command, with its purpose.

    It is marked so that click does not wrap it.
    """
    width = max(map(len, purposes))
    lines = (f"  {command:<{width}}  {purpose}" for command, purpose in purposes.items())
    return "\n".join(["\b", "Examples:", *lines])


def _stopped_message(written: list[Path] | None) -> str:
    if written is None:
        return "Stopped."
    if not written:
        return "Stopped. Nothing was written."
    return f"Stopped. Files that had been written: {len(written):,}."


def _explain(failure: BaseException, invocation: Invocation) -> int:
    """Print why the run failed or was stopped, and return its exit code."""
    if stopping.was_asked() or isinstance(failure, click.Abort | KeyboardInterrupt):
        console.tell(_stopped_message(invocation.written))
        return stopping.EXIT_CODE
    match failure:
        case PnpError():
            is_flag = failure.option and failure.option not in invocation.arguments
            console.tell(f"Error: {failure.told(flag_of(failure.option) if is_flag else '')}")
            return UNWINNABLE if isinstance(failure, UnwinnableError) else WRONG_INPUT
        case click.ClickException():
            failure.show(usage := StringIO())
            console.tell(usage.getvalue(), end="")
        case SystemExit() if "_PNP_COMPLETE" in os.environ:
            raise failure
        case SystemExit():  # click raises this at a broken pipe.
            console.abandon(sys.stdout)
            console.tell("Error: Cannot write to standard output: Broken pipe.")
        case OSError():
            console.abandon(sys.stdout)
            console.tell(f"Error: {failure}")
        case MemoryError():
            console.tell("Error: The machine ran out of memory. Ask for less at once.")
        case _:
            console.tell("".join(traceback.format_exception(failure)), end="")
            console.tell("Error: This is a fault in pnp. Please report it, with the lines above.")
            return OUR_FAULT
    return WRONG_INPUT
