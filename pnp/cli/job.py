"""One run of a command that prints: where its files go, and what it says when it is done."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from pnp.common.words import counted
from pnp.press.output import Output

IS_WINDOWS = os.name == "nt"
MOST_LINES = 6
ONE_SIDE = "on one side"


@dataclass(frozen=True)
class Job:
    output: Output
    as_json: bool
    then_open: bool

    def advice(self, sides: str = ONE_SIDE) -> str:
        paper = self.output.paper_name.title()
        return f'Print on {paper} paper, {sides}, at 100% (not "fit to page").'

    def again(self, **settled: str | None) -> str:
        """The command as it was typed, with what was left to chance or to the locale filled in."""
        context = click.get_current_context()
        values = context.params | {"paper": self.output.paper_name} | settled
        words = ["pnp", str(context.info_name)]
        for parameter in context.command.params:
            value = values.get(str(parameter.name))
            if (
                value is None
                or value is False
                or value == parameter.default
                or parameter.name == "open"
            ):
                continue
            flag = [parameter.opts[-1]] if isinstance(parameter, click.Option) else []
            for each in value if parameter.multiple else [value]:
                words += flag if each is True else [*flag, str(each)]
        return f"To make it again: {_command_line(words)}"

    def finish(
        self, files: Sequence[Path], facts: Mapping[str, object], lines: Iterable[str]
    ) -> None:
        if self.as_json:
            click.echo(json.dumps({"files": [str(file) for file in files], **facts}))
        else:
            click.echo("\n".join(lines))
        if self.then_open and files:
            shown = files[0] if len(files) == 1 else files[0].parent
            if click.launch(str(shown.absolute())):
                click.echo(f"Warning: no viewer would open {shown}.", err=True)


def wrote(files: Sequence[Path]) -> Iterator[str]:
    return abridged([f"Wrote {file}" for file in files], "more file")


def abridged(lines: Sequence[str], more: str) -> Iterator[str]:
    if len(lines) <= MOST_LINES:
        yield from lines
    else:
        yield from lines[: MOST_LINES - 1]
        yield f"...and {counted(len(lines) - MOST_LINES + 1, more)}"


def _command_line(words: list[str]) -> str:
    if IS_WINDOWS:
        return " ".join(map(_quoted_for_windows, words))
    return shlex.join(words)


def _quoted_for_windows(word: str) -> str:
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else '"' + word.replace('"', '""') + '"'
