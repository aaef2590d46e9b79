"""The `pnp` command."""

from collections.abc import Iterator, Mapping

import click

from pnp.cli.command import job_command
from pnp.cli.group import JobGroup, examples
from pnp.cli.web import web
from pnp.jobs import NAMES, request_type

_FIRST_WORDS = dict.fromkeys(name.partition("-")[0] for name in NAMES)
_BOXES = {"pnp box minocard": "mazes and rules", "pnp box moon": "a deck, tiles, pawns and rules"}


def _box_group() -> click.Command:
    jobs = (request_type(name) for name in NAMES if name.startswith("box-"))
    about = "Print a game as a gift, with a box that fits it."
    return click.Group("box", list(map(job_command, jobs)), help=about, epilog=examples(_BOXES))


class _Commands(Mapping[str, click.Command]):
    """The commands of `pnp` by name. Each is built on demand, so a run imports only its own job."""

    def __getitem__(self, name: str) -> click.Command:
        if name == "web":
            return web
        if name == "box":
            return _box_group()
        if name not in _FIRST_WORDS:
            raise KeyError(name)
        return job_command(request_type(name))

    def __iter__(self) -> Iterator[str]:
        return iter([*_FIRST_WORDS, "web"])

    def __len__(self) -> int:
        return len(list(iter(self)))


@click.group(
    "pnp",
    cls=JobGroup,
    commands=_Commands(),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        {
            "pnp minocard --copies 3": "start here: one sheet, three games for two",
            "pnp moon --board": "a labyrinth for four players of Hearts",
            "pnp web": "all of it in a browser, with games against the computer",
            "pnp kit": "both games and their rules in one PDF",
            "pnp box moon": "a deck, tiles, pawns and rules, in a box to give",
            "pnp puzzles --booklet": "a puzzle book for one",
            "pnp minocard --help": "more about one command",
        }
    ),
)
@click.version_option(package_name="pnp-labyrinths", prog_name="pnp")
@click.pass_context
def main(context: click.Context) -> None:
    """Print-and-play sheets for two small games: The Minocard, and Shoot the Moon."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
