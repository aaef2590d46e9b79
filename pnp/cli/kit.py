"""pnp kit"""

import click

from pnp.cli import options
from pnp.cli.group import examples
from pnp.cli.job import Job, wrote
from pnp.cli.status import status_line
from pnp.common.chance import new_seed
from pnp.common.files import Batch
from pnp.common.workers import all_cores


@click.command(
    epilog=examples(
        ("pnp kit", "a new game night"),
        ("pnp kit --seed friday --ink mono", "the same every time, in black"),
    )
)
@options.seed
@options.printing
def kit(job: Job, seed: str | None) -> None:
    """Print a whole game night: both games, with their rules."""
    from pnp.kit.contents import assemble, kit_document
    from pnp.minocard.report import facts as as_json
    from pnp.minocard.report import words
    from pnp.moon import report as maps

    job.output.require_pdf("The kit")
    seed = new_seed() if seed is None else seed
    with status_line() as progress, Batch() as batch:
        contents = assemble(seed, all_cores(), progress)
        job.output.write(kit_document(contents, job.output.paper, job.output.ink), batch, progress)
    facts = {
        "seed": seed,
        "cards": list(map(as_json.card_json, contents.verdicts)),
        "maps": [maps.map_json(contents.forecast)],
    }
    summaries = [*map(words.summary, contents.verdicts), maps.summary(contents.forecast)]
    job.finish(
        batch.paths, facts, [*summaries, *wrote(batch.paths), job.advice(), job.again(seed=seed)]
    )
