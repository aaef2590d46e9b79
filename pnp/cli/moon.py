"""pnp moon"""

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.group import examples
from pnp.cli.job import Job, abridged, wrote
from pnp.cli.options import OneOf
from pnp.cli.status import status_line
from pnp.common.chance import new_seed
from pnp.common.errors import PnpError
from pnp.common.files import Batch
from pnp.common.workers import all_cores


@click.command(
    epilog=examples(
        ("pnp moon", "a map to lay out in cards"),
        ("pnp moon --board --tiles 2x2", "a board on four sheets"),
        ("pnp moon --shape ruins --length long", "a longer game"),
        ("pnp moon --layout HCHC6HNV --save my.toml", "reprint, and save to edit"),
    )
)
@options.copies
@click.option("--maps", default=1, metavar="N", help="Make N different labyrinths.")
@options.seed
@click.option(
    "--shape",
    type=OneOf(["solid", "ruins", "halls"]),
    default="halls",
    help="No blanks; scattered blanks; or chambers and corridors (default).",
)
@click.option(
    "--length",
    type=OneOf(["quick", "standard", "long"]),
    default="standard",
    help="3, 4 (default) or 6 steps to the nearer exit.",
)
@click.option("--layout", metavar="ID|FILE", help="A labyrinth's ID or a layout file.")
@click.option(
    "--match",
    type=OneOf(["card", "rank", "suit"]),
    default="card",
    help="What a step must match. Rank and suit are quick variants.",
)
@click.option("--board", is_flag=True, help="A board to play on, with pawns, instead of a map.")
@click.option("--tiles", type=OneOf(["1x1", "2x2"]), default="1x1", help="The board's sheets.")
@click.option(
    "--save", type=click.Path(path_type=Path), help="Also write the map as a layout file."
)
@options.printing
def moon(
    job: Job,
    copies: int,
    maps: int,
    seed: str | None,
    shape: str,
    length: str,
    layout: str | None,
    match: str,
    board: bool,
    tiles: str,
    save: Path | None,
) -> None:
    """Print fair labyrinths for Shoot the Moon, as a map or a board."""
    from pnp.moon import labyrinth, layouts, report
    from pnp.moon.art import sheet
    from pnp.moon.generator import seeds as generator
    from pnp.moon.simulation import forecast as simulation

    options.refuse_together(
        "layout", "seed", "maps", "shape", "length", because="a layout is one fixed map"
    )
    if save and maps > 1:
        raise PnpError("--save writes one labyrinth. Drop --maps, or save each by its ID.")
    printing = sheet.Printing(job.output.paper, job.output.ink, copies, board, tiles)
    printing.check(maps)
    with status_line() as progress, Batch([Path(layout)] if layout else []) as batch:
        if layout is None:
            seed = new_seed() if seed is None else seed
            codes = generator.generate_ids(seed, shape, length, maps)
            forecasts = simulation.simulate_ids(codes, match, all_cores(), progress)
        else:
            forecasts = [simulation.simulate(layouts.load_labyrinth(layout), match)]
        job.output.write(sheet.labyrinth_document(forecasts, printing), batch, progress)
        if save:
            batch.write_text(save, layouts.format_labyrinth(forecasts[0].labyrinth))
    warnings = list(labyrinth.flaws(forecasts[0].labyrinth))
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    summaries = abridged([report.summary(forecast) for forecast in forecasts], "more map")
    facts = {"seed": seed, "maps": list(map(report.map_json, forecasts)), "warnings": warnings}
    job.finish(
        batch.paths, facts, [*summaries, *wrote(batch.paths), job.advice(), job.again(seed=seed)]
    )
