"""What all commands share as click commands: examples in their help, and errors as exit codes."""

import gc
import signal
import sys
from collections.abc import Mapping
from typing import Any

import click

from pnp.common.errors import PnpError, UnwinnableError
from pnp.jobs.option import flag_of

UNWINNABLE, WRONG_INPUT, INTERRUPTED = 1, 2, 130


class Group(click.Group):
    def main(self, *arguments: Any, **settings: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):  # Escape what a console cannot show.
                stream.reconfigure(errors="backslashreplace")
        # A run makes many small objects and next to no cycles, so looking for them is a waste.
        gc.set_threshold(200_000)
        # On Windows, click would expand a seed such as "*" as if it were a file pattern.
        settings["windows_expand_args"] = False
        return super().main(*arguments, **settings)

    def invoke(self, context: click.Context) -> Any:
        # Being told to stop is handled like Ctrl-C, so that drafts and workers are cleared away.
        handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            context.obj = {}
            context.exit(super().invoke(context) or 0)
        except PnpError as error:
            click.echo(f"Error: {error.told(error.option and flag_of(error.option))}", err=True)
            context.exit(UNWINNABLE if isinstance(error, UnwinnableError) else WRONG_INPUT)
        except KeyboardInterrupt:
            click.echo("Stopped. Nothing was written.", err=True)
            context.exit(INTERRUPTED)
        finally:
            signal.signal(signal.SIGTERM, handler)

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)


def examples(purposes: Mapping[str, str]) -> str:
    """An epilog that click leaves as it is laid out."""
    width = max(map(len, purposes))
    lines = (f"  {command:<{width}}  {purpose}" for command, purpose in purposes.items())
    return "\n".join(["\b", "Examples:", *lines])
