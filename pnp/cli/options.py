"""The options that several commands share, and the kinds of value that they take."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from pnp.cli.job import Job
from pnp.common.errors import PnpError, choose
from pnp.press.ink import Ink
from pnp.press.output import FORMATS, Output
from pnp.press.paper import PAPERS, Offset

Command = Callable[..., None]


class OneOf(click.Choice[str]):
    """A choice in any letter case, which suggests the nearest one to a typo."""

    def convert(
        self, value: Any, option: click.Parameter | None, context: click.Context | None
    ) -> str:
        try:
            return choose("choice", str(value).replace("×", "x"), self.choices)
        except PnpError as error:
            self.fail(str(error), option, context)


def read_offset(context: click.Context, option: click.Parameter, text: str | None) -> Offset | None:
    if text is None:
        return None
    try:
        right, down = map(float, text.replace("−", "-").replace("mm", "").split(","))
    except ValueError:
        right = down = math.nan
    if not math.isfinite(right + down):
        raise click.BadParameter(f"'{text}' is not two numbers of millimeters, as in -0.75,1.5.")
    return Offset(right, down)


def given(name: str) -> bool:
    """Whether the user typed this option."""
    source = click.get_current_context().get_parameter_source(name)
    return source is click.core.ParameterSource.COMMANDLINE


def refuse_together(name: str, *others: str, because: str) -> None:
    for other in others:
        if given(name) and given(other):
            raise PnpError(f"--{name} and --{other} cannot go together: {because}. Drop one.")


copies = click.option("--copies", default=1, metavar="N", help="Print each one N times.")
seed = click.option("--seed", metavar="TEXT", help="Any text. The same seed prints the same again.")
max_turns = click.option(
    "--max-turns",
    default=7,
    metavar="N",
    help="Look for a forced win this far: 1 to 12, default 7.",
)

_PRINTING = (
    click.option("-o", "--output", type=click.Path(), help="A file or a folder. Default: output/."),
    click.option("--paper", type=OneOf(PAPERS), help="Default: PNP_PAPER, else your country's."),
    click.option(
        "--ink", type=OneOf([ink.value for ink in Ink]), default="color", help="Default: color."
    ),
    click.option("--format", type=OneOf(FORMATS), help="Default: as -o ends, else pdf."),
    click.option("--dpi", default=300, metavar="N", help="For PNG: up to 1200, default 300."),
    click.option("--json", is_flag=True, help="Report as one JSON object."),
    click.option("--open", is_flag=True, help="Show the result in the system's viewer."),
)


def printing(command: Command) -> Command:
    """Give a command the printing options, gathered into a `Job` as its first argument."""

    @wraps(command)
    def with_job(json: bool, open: bool, **options: Any) -> None:
        chosen = (options.pop(name) for name in ("output", "paper", "ink", "format", "dpi"))
        command(Job(Output.chosen(*chosen), json, open), **options)

    decorated: Command = with_job
    for option in reversed(_PRINTING):
        decorated = option(decorated)
    return decorated
