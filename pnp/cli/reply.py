"""What a command says when its job is done."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from pnp.cli.console import say, warn
from pnp.common.shell import command_line, windows_lines
from pnp.common.words import abridged
from pnp.jobs.printing import Printing
from pnp.jobs.result import Result

IS_WINDOWS = os.name == "nt"


def finish(result: Result, files: Sequence[Path], output: str | None, as_json: bool) -> None:
    for warning in result.warnings:
        warn(warning)
    if as_json:
        written = {"files": list(map(str, files))} if isinstance(result.request, Printing) else {}
        say(json.dumps({**written, **result.facts}))
    else:
        say("\n".join(_lines(result, files, output)))


def show(files: Sequence[Path]) -> None:
    shown = files[0] if len(files) == 1 else files[0].parent
    if click.launch(str(shown.absolute())):
        warn(f"no viewer would open {shown}.")


def _lines(result: Result, files: Sequence[Path], output: str | None) -> Iterator[str]:
    yield from result.report
    yield from (f"Note: {note}" for note in result.notes)
    if files and "" in result.report:
        yield ""
    yield from abridged([f"Wrote {file}" for file in files], "more file")
    yield from result.advice
    if result.documents:
        words = [*result.request.words(), *(["--output", output] if output else [])]
        lines = windows_lines(words) if IS_WINDOWS else {"": command_line(words)}
        for shell, line in lines.items():
            yield f"To make it again{shell and f', in {shell}'}: {line}"
