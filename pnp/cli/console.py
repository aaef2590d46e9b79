"""Standard output and error, which may be closed, full, or unable to show a character."""

import os
import sys
from contextlib import suppress
from typing import TextIO

import click

from pnp.common.errors import PnpError


def prepare() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        with suppress(AttributeError):
            getattr(sys, name).reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    try:
        click.echo(text)
    except OSError as error:
        abandon(sys.stdout)
        raise PnpError(f"Cannot write to standard output: {error.strerror}.") from None


def tell(text: str, end: str = "\n") -> None:
    """On standard error. If nobody can be told, the run goes on."""
    try:
        click.echo(text + end, err=True, nl=False)
    except OSError:
        abandon(sys.stderr)


def warn(warning: object) -> None:
    tell(f"Warning: {warning}")


def abandon(stream: TextIO) -> None:
    """Or Python would try what is left in it once more as it exits, and change the exit code."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
