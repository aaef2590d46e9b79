"""What all commands share: examples in their help, and each way to end as an exit code."""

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
    """What the last word on a run needs to know of its command."""

    # None, for a command that writes no files.
    written: list[Path] | None = None
    # The options that it takes without a flag.
    arguments: list[str] = field(default_factory=list)


class JobGroup(click.Group):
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
    """An epilog that click leaves as it is laid out."""
    width = max(map(len, purposes))
    lines = (f"  {command:<{width}}  {purpose}" for command, purpose in purposes.items())
    return "\n".join(["\b", "Examples:", *lines])


def _last_word(written: list[Path] | None) -> str:
    if written is None:
        return "Stopped."
    if not written:
        return "Stopped. Nothing was written."
    return f"Stopped. Files that had been written: {len(written):,}."


def _explain(failure: BaseException, invocation: Invocation) -> int:
    """Say why the run ended, and give its exit code."""
    if stopping.was_asked() or isinstance(failure, click.Abort | KeyboardInterrupt):
        console.tell(_last_word(invocation.written))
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
        case SystemExit():  # This is how click meets a broken pipe.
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
