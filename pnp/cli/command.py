"""Make a command of any job: read its options, run it, write its files and report."""

from functools import partial
from typing import Any

import click

from pnp.cli import console, reply
from pnp.cli.group import UNWINNABLE, Invocation, examples
from pnp.cli.parameters import parameter
from pnp.cli.status import status_line
from pnp.common.errors import concerning
from pnp.common.words import quoted
from pnp.jobs.kinds import File
from pnp.jobs.option import flag_of
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request, Typed
from pnp.local.delivery import Delivery
from pnp.local.pool import all_cores

OUTPUT = click.Option(
    ["-o", "--output"],
    type=click.Path(readable=False),
    multiple=True,
    help="A folder, or a file whose extension chooses the format. Default: output/.",
)
OPEN = click.Option(["--open"], is_flag=True, help="Show the result in the system's viewer.")
JSON = click.Option(["--json"], is_flag=True, help="Report as one JSON object.")


def job_command(job: type[Request]) -> click.Command:
    """The click command that runs this job, with its options, help and examples."""
    options = job.options().values()
    about = [str(job.about)]
    about += [f"{each.kind.metavar}: {each.help}" for each in options if each.positional]
    extras = [JSON]
    if issubclass(job, Printing):
        extras = [OUTPUT, OPEN, JSON]
        if job.pages_are_optional:
            about.append("With -o, --format or --open, this also writes a sheet.")
    others = [
        click.Option([flag_of(name)], is_flag=True, help=str(other.about))
        for name, other in job.instead.items()
    ]
    return click.Command(
        job.command.split()[-1],
        params=[*map(parameter, options), *others, *extras],
        callback=partial(_run, job),
        help="\n\n".join(about),
        epilog=examples({f"pnp {job.command} {line}": why for line, why in job.examples.items()}),
    )


def _run(job: type[Request], json: bool, open: bool = False, **from_click: Any) -> int:
    """Run a job with the arguments that click gathered, report on it, and return the exit code."""
    typed = _typed(job, from_click)
    for flag in job.instead.keys() & typed.keys():
        job, typed = job.instead[flag], {}
    output = typed.pop("output", [None])[-1]
    delivery = Delivery(output)
    invocation: Invocation = click.get_current_context().obj
    invocation.written = delivery.written
    invocation.arguments = [name for name, option in job.options().items() if option.positional]
    pages = False
    if issubclass(job, Printing):
        asked_for = open or output is not None or "format" in typed
        pages = asked_for or not job.pages_are_optional
    files, printing = _files(job, typed, delivery), _printing_options(job, typed, delivery)
    request = job.from_typed({**typed, **files, **printing}).seeded()
    with status_line() as progress:
        result = delivery.run(request, all_cores(), progress, pages)
    reply.finish(request, result, delivery, output and str(output), json)
    if open and delivery.written:
        reply.show(delivery.written)
    return UNWINNABLE if result.unwinnable else 0


def _typed(job: type[Request], from_click: dict[str, Any]) -> dict[str, list[str]]:
    """The texts given for each option on the command line: all if it repeats, or else the last."""
    repeatable = {name for name, option in job.options().items() if option.repeats}
    typed = {}
    for name, value in from_click.items():
        if texts := _texts(value):
            typed[name] = texts if name in repeatable else [_last(name, texts)]
    return typed


def _texts(value: bool | str | tuple[str, ...] | None) -> list[str]:
    """One of click's values as a list of texts: none if it is unset, and "1" for a flag."""
    if value is None or value is False:
        return []
    if value is True:
        return ["1"]
    return list(value) if isinstance(value, tuple) else [value]


def _last(name: str, texts: list[str]) -> str:
    """The last of the texts given for an option. Warns if there were several."""
    if len(texts) > 1:
        last = quoted(texts[-1])
        console.warn(f"{flag_of(name)} is given {len(texts)} times. The last, {last}, is used.")
    return texts[-1]


def _files(job: type[Request], typed: dict[str, list[str]], delivery: Delivery) -> Typed:
    """Read the files that the typed options name, and return those options' values."""
    files = {}
    for name, texts in typed.items():
        if isinstance(kind := job.options()[name].kind, File):
            with concerning(option=name):
                files[name] = [delivery.inputs.fetch(text, kind) for text in texts]
    return files


def _printing_options(job: type[Request], typed: dict[str, list[str]], delivery: Delivery) -> Typed:
    """The paper, language and format to print with, where they differ from the job's defaults.

    They come from what was typed, this computer's settings and the output's extension.
    """
    if not issubclass(job, Printing):
        return {}
    chosen = delivery.printing_options({name: texts[-1] for name, texts in typed.items()})
    return {name: [text] for name, text in chosen.items() if text != job.options()[name].default}
