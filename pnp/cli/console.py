"""Write to standard output and error, which may be closed, full, or short of a character."""

import os
import sys
from contextlib import suppress
from typing import TextIO

import click

from pnp.common.errors import PnpError


def prepare() -> None:
    """Make both streams safe: a missing one discards, and an unknown character is escaped."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        with suppress(AttributeError):
            getattr(sys, name).reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    """Print a line on standard output, or raise a `PnpError` if it cannot be written."""
    try:
        click.echo(text)
    except OSError as error:
        abandon(sys.stdout)
        raise PnpError(f"Cannot write to standard output: {error.strerror}.") from None


def tell(text: str, end: str = "\n") -> None:
    """Print on standard error. If that cannot be written, carry on without it."""
    try:
        click.echo(text + end, err=True, nl=False)
    except OSError:
        abandon(sys.stderr)


def warn(warning: object) -> None:
    tell(f"Warning: {warning}")


def abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device.

    Otherwise Python would try to flush it again as it exits, and change the exit code.
    """
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
