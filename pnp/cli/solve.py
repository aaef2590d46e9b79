"""pnp solve"""

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.group import UNWINNABLE, examples
from pnp.cli.job import Job, wrote
from pnp.cli.status import status_line
from pnp.common.files import Batch


@click.command(
    epilog=examples(
        ("pnp solve classic", "the designers' maze"),
        ("pnp solve C3ERKVMK -o solution.pdf", "a sheet for the card with that ID"),
        ("pnp solve classic --daedalus-actions 3", "what if Daedalus were quicker?"),
        ("pnp solve classic --save mine.toml", "a layout file to edit"),
    )
)
@click.argument("layout")
@options.max_turns
@click.option("--minotaur-actions", default=3, metavar="N", help="A variant: 1 to 5, default 3.")
@click.option("--daedalus-actions", default=2, metavar="N", help="A variant: 0 to 4, default 2.")
@click.option("--save", type=click.Path(path_type=Path), help="Write the card as a layout file.")
@options.printing
def solve(
    job: Job,
    layout: str,
    max_turns: int,
    minotaur_actions: int,
    daedalus_actions: int,
    save: Path | None,
) -> None:
    """Prove a Minocard's par, and show how to make it.

    LAYOUT is a built-in name, a card's ID or a layout file. With -o, --format or --open, this also
    writes a solution sheet.
    """
    from pnp.minocard import layouts, rules
    from pnp.minocard.report import facts as as_json
    from pnp.minocard.report import terminal
    from pnp.minocard.solver import questions as solver

    variant = rules.Variant(minotaur_actions, daedalus_actions)
    card = layouts.load_card(layout)
    with status_line() as progress, Batch([Path(layout)]) as batch:
        solution = solver.Solver(card, variant, progress).solution(max_turns)
        with_sheet = solution.verdict.winnable and any(
            map(options.given, ("output", "format", "open"))
        )
        if with_sheet:
            from pnp.minocard.art.solution_sheet import solution_document

            job.output.write(solution_document(solution, job.output.paper, job.output.ink), batch)
        if save:
            batch.write_text(save, layouts.format_card(card))
    lines = list(terminal.report(solution))
    if batch.paths:
        lines += ["", *wrote(batch.paths)]
    if with_sheet:
        lines += [job.advice(), job.again()]
    job.finish(batch.paths, as_json.solution_json(solution), lines)
    if not solution.verdict.winnable:
        click.get_current_context().exit(UNWINNABLE)
