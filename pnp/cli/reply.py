"""Report a finished job: its warnings, its summary or JSON, its files, and how to print them."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from pnp.cli.console import say, warn
from pnp.common.shell import command_line, windows_lines
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request
from pnp.jobs.result import Result
from pnp.local.delivery import Delivery, replacement_warning

IS_WINDOWS = os.name == "nt"
MOST_FILES = 6


def finish(
    request: Request, result: Result, delivery: Delivery, output: str | None, as_json: bool
) -> None:
    """Print a finished job's warnings, and then its report, as lines of text or as JSON."""
    for warning in result.warnings:
        warn(warning)
    files, replaced = delivery.written, delivery.replaced
    if replaced:
        warn(replacement_warning(replaced))
    if as_json:
        paths = {"files": list(map(str, files)), "replaced": list(map(str, replaced))}
        written = paths if isinstance(request, Printing) else {}
        say(json.dumps({**written, **result.facts}))
    else:
        say("\n".join(_lines(request, result, files, output)))


def show(files: Sequence[Path]) -> None:
    """Open a lone file in the system's viewer, or the folder if there are several files."""
    shown = files[0] if len(files) == 1 else files[0].parent
    if click.launch(str(shown.absolute())):
        warn(f"No viewer would open {shown}.")


def _lines(
    request: Request, result: Result, files: Sequence[Path], output: str | None
) -> Iterator[str]:
    """Yield a job's report: its summary, notes, files, advice, and the command to repeat it."""
    yield from result.transcript or map(str, result.summary)
    yield from (f"Note: {note}" for note in result.notes)
    if files and result.transcript:
        yield ""
    named = files if len(files) <= MOST_FILES else files[: MOST_FILES - 1]
    yield from (f"Wrote {file}" for file in named)
    if len(named) < len(files):
        yield f"...and {len(files) - len(named):,} more files"
    yield from map(str, result.advice)
    if result.documents:
        words = [*request.command_words(), *(["--output", output] if output else [])]
        lines = windows_lines(words) if IS_WINDOWS else {"": command_line(words)}
        for shell, line in lines.items():
            yield f"To make it again, in {shell}: {line}" if shell else f"To make it again: {line}"
