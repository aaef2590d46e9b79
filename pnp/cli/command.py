"""Any job as a command: options in, files and words out."""

from functools import partial
from typing import Any

import click

from pnp.cli import console, reply
from pnp.cli.group import UNWINNABLE, Invocation, examples
from pnp.cli.parameters import parameter
from pnp.cli.status import status_line
from pnp.common.errors import concerning
from pnp.common.textfile import Source
from pnp.common.words import quoted
from pnp.jobs.kinds import File
from pnp.jobs.option import flag_of
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request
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
        job.command,
        params=[*map(parameter, options), *others, *extras],
        callback=partial(_run, job),
        help="\n\n".join(about),
        epilog=examples({f"pnp {job.command} {line}": why for line, why in job.examples.items()}),
    )


def _run(job: type[Request], json: bool, open: bool = False, **given: Any) -> int:
    typed = {name: _texts(value) for name, value in given.items() if value not in (None, (), False)}
    _warn_of_repeats(job, typed)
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
    request = _request(job, typed, delivery).settled()
    with status_line() as progress:
        result = delivery.run(request, all_cores(), progress, pages)
    reply.finish(request, result, delivery.written, output and str(output), json)
    if open and delivery.written:
        reply.show(delivery.written)
    return UNWINNABLE if result.unwinnable else 0


def _texts(value: bool | str | tuple[str, ...]) -> list[Any]:
    if isinstance(value, tuple):
        return list(value)
    return ["1" if value is True else value]


def _warn_of_repeats(job: type[Request], typed: dict[str, list[Any]]) -> None:
    repeatable = {name for name, option in job.options().items() if option.repeats}
    for name, texts in typed.items():
        if len(texts) > 1 and name not in repeatable:
            last = quoted(texts[-1])
            console.warn(f"{flag_of(name)} is given {len(texts)} times. The last, {last}, is used.")
            del texts[:-1]


def _request(job: type[Request], typed: dict[str, list[Any]], delivery: Delivery) -> Request:
    values: dict[str, list[str | Source]] = dict(typed)
    for name, texts in typed.items():
        if isinstance(kind := job.options()[name].kind, File):
            with concerning(option=name):
                values[name] = [delivery.inputs.fetch(text, kind) for text in texts]
    if issubclass(job, Printing):
        printing = delivery.printing({name: texts[-1] for name, texts in typed.items()})
        values["paper"] = [printing["paper"]]
        for name in ("language", "format"):
            if printing[name] != job.options()[name].default:
                values[name] = [printing[name]]
    return job.from_typed(values)
