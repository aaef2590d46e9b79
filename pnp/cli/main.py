"""The `pnp` command. Each subcommand imports its game only when it runs, so help is quick."""

import click

from pnp.cli.calibrate import calibrate
from pnp.cli.group import Group, examples
from pnp.cli.kit import kit
from pnp.cli.minocard import minocard
from pnp.cli.moon import moon
from pnp.cli.rules import rules
from pnp.cli.solve import solve


@click.group(
    "pnp",
    cls=Group,
    commands=[minocard, moon, rules, kit, solve, calibrate],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        ("pnp minocard --copies 3", "start here: one sheet, three games for two"),
        ("pnp moon --board", "a labyrinth for four players of Hearts"),
        ("pnp kit", "both games and their rules in one PDF"),
        ("pnp minocard --help", "more about one command"),
    ),
)
@click.version_option(package_name="pnp-labyrinths", prog_name="pnp")
@click.pass_context
def main(context: click.Context) -> None:
    """Print-and-play sheets for two small games: The Minocard, and Shoot the Moon."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
