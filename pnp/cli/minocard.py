"""pnp minocard"""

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
from pnp.press.paper import NO_OFFSET, Offset


@click.command(
    epilog=examples(
        ("pnp minocard --copies 3", "a new duel, three times"),
        ("pnp minocard --layout classic --copies 3", "the designers' maze"),
        ("pnp minocard --mazes 3 --difficulty easy", "three mazes to learn on"),
        ("pnp minocard --copies 6 --duplex", "for card stock"),
        ("pnp minocard --faces --format png", "for a print shop"),
    )
)
@options.copies
@click.option("--mazes", default=1, metavar="N", help="Make N different mazes.")
@options.seed
@click.option(
    "--difficulty",
    type=OneOf(["easy", "standard", "hard"]),
    default="standard",
    help="Par 5; a duel of par 6 (default); or a duel of par 7.",
)
@click.option("--layout", metavar="LAYOUT", help="A built-in name, a card's ID or a layout file.")
@options.max_turns
@click.option("--size", type=OneOf(["poker", "large"]), default="poker", help="Default: poker.")
@click.option("--duplex", is_flag=True, help="Print on both sides, instead of folding.")
@click.option(
    "--offset",
    metavar="X,Y",
    callback=options.read_offset,
    help="Move duplex backs right and down, in mm.",
)
@click.option("--faces", is_flag=True, help="Write each face as a file, with bleed.")
@click.option(
    "--save", type=click.Path(path_type=Path), help="Also write the card as a layout file."
)
@click.option(
    "--list", "listing", is_flag=True, help="List the built-in layouts, and print nothing."
)
@options.printing
def minocard(
    job: Job,
    copies: int,
    mazes: int,
    seed: str | None,
    difficulty: str,
    layout: str | None,
    max_turns: int,
    size: str,
    duplex: bool,
    offset: Offset | None,
    faces: bool,
    save: Path | None,
    listing: bool,
) -> None:
    """Print Minocard mazes, each proved winnable and graded."""
    if listing:
        _list_built_ins(job)
        return
    from pnp.minocard import layouts
    from pnp.minocard.art import sheet
    from pnp.minocard.generator import seeds as generator
    from pnp.minocard.report import facts as as_json
    from pnp.minocard.report import words
    from pnp.minocard.solver import questions as solver

    options.refuse_together(
        "layout", "seed", "mazes", "difficulty", because="a layout is one fixed maze"
    )
    if options.given("max_turns") and layout is None:
        raise PnpError("--max-turns goes with --layout. A new card's par comes from --difficulty.")
    if save and mazes > 1:
        raise PnpError("--save writes one card. Drop --mazes, or save each by its ID.")
    out = job.output
    printing = sheet.Printing(out.paper, out.ink, copies, size, duplex, offset or NO_OFFSET, faces)
    printing.check(mazes)
    with status_line() as progress, Batch([Path(layout)] if layout else []) as batch:
        if layout is None:
            seed = new_seed() if seed is None else seed
            verdicts = generator.generate(seed, difficulty, mazes, all_cores(), progress)
        else:
            verdicts = [
                solver.Solver(layouts.load_card(layout), progress=progress).verdict(max_turns)
            ]
        out.write(sheet.card_document(verdicts, printing), batch, progress)
        if save:
            batch.write_text(save, layouts.format_card(verdicts[0].card))
    if faces:
        advice = "Each face has 1/8 in of bleed. Give the shop the front and the back as they are."
    elif duplex:
        advice = job.advice("on both sides, flipped on the long edge") + " Cut from the front."
    else:
        advice = job.advice() + " Fold on the dotted line, glue, then cut."
    summaries = abridged([words.summary(verdict) for verdict in verdicts], "more maze")
    facts = {"seed": seed, "cards": [as_json.card_json(verdict) for verdict in verdicts]}
    job.finish(batch.paths, facts, [*summaries, *wrote(batch.paths), advice, job.again(seed=seed)])


def _list_built_ins(job: Job) -> None:
    from pnp.minocard.layouts import catalog

    entries = catalog()
    rows = [("Name", "ID", "Par", "Difficulty", "About"), *entries]
    lines = ["{:<10}{:<10}{:<5}{:<12}{}".format(*row) for row in rows]
    lines.append("\nPrint one with: pnp minocard --layout NAME --copies 3")
    job.finish([], {"layouts": [entry._asdict() for entry in entries]}, lines)
