"""pnp calibrate"""

import click

from pnp.cli import options
from pnp.cli.group import examples
from pnp.cli.job import Job, wrote
from pnp.common.files import Batch


@click.command(
    epilog=examples(
        ("pnp calibrate", "print it, and read X and Y"),
        ("pnp minocard --duplex --offset -0.75,1.5", "then use them like this"),
    )
)
@options.printing
def calibrate(job: Job) -> None:
    """Measure how far your printer's two sides miss each other."""
    from pnp.press.imposition.calibration import calibration_document

    with Batch() as batch:
        job.output.write(calibration_document(job.output.paper), batch)
    advice = job.advice("on both sides, flipped on the long edge")
    reading = "Hold it up to the light, and read off the --offset for pnp minocard --duplex."
    job.finish(batch.paths, {}, [*wrote(batch.paths), advice, reading, job.again()])
