"""What a command says when its job is done."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from pnp.common.shell import command_line
from pnp.common.words import abridged
from pnp.jobs.printing import Printing
from pnp.jobs.result import Result

IS_WINDOWS = os.name == "nt"


def warn(warning: str) -> None:
    click.echo(f"Warning: {warning}", err=True)


def finish(result: Result, files: Sequence[Path], output: str | None, as_json: bool) -> None:
    for warning in result.warnings:
        warn(warning)
    if as_json:
        written = {"files": list(map(str, files))} if isinstance(result.request, Printing) else {}
        click.echo(json.dumps({**written, **result.facts}))
    else:
        click.echo("\n".join(_lines(result, files, output)))


def show(files: Sequence[Path]) -> None:
    shown = files[0] if len(files) == 1 else files[0].parent
    if click.launch(str(shown.absolute())):
        warn(f"no viewer would open {shown}.")


def _lines(result: Result, files: Sequence[Path], output: str | None) -> Iterator[str]:
    yield from result.report
    if files and "" in result.report:
        yield ""
    yield from abridged([f"Wrote {file}" for file in files], "more file")
    yield from result.advice
    if result.documents:
        words = [*result.request.words(), *(["--output", output] if output else [])]
        yield f"To make it again: {command_line(words, IS_WINDOWS)}"
