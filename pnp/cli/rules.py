"""pnp rules"""

from importlib import import_module
from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.group import examples
from pnp.cli.job import Job, wrote
from pnp.cli.status import status_line
from pnp.common.errors import PnpError, suggestion
from pnp.common.files import Batch
from pnp.common.layoutfile import names_a_file

# Each is a package with a `book.RULEBOOK`.
GAMES = ("minocard", "moon")


@click.command(
    epilog=examples(
        ("pnp rules", "both games' books, for a screen"),
        ("pnp rules minocard --booklet", "to fold and staple"),
        ("pnp rules my-game.md --booklet", "your own rules as a booklet"),
    )
)
@click.argument("text", required=False, metavar="[minocard|moon|FILE]")
@click.option("--booklet", is_flag=True, help="Impose the pages to be folded and stapled.")
@click.option(
    "--font",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="FILE.ttf",
    help="A font for characters in FILE that ours lack. May be repeated.",
)
@options.printing
def rules(job: Job, text: str | None, booklet: bool, font: tuple[Path, ...]) -> None:
    """Lay out a game's rulebook, or any Markdown or plain text."""
    out = job.output
    out.require_pdf("A rulebook")
    if text is None and not out.is_folder:
        raise PnpError(f"Two books need a folder, not the file {out.path}. Or name one game.")
    inputs: list[Path] = []
    with status_line() as progress:
        if text is None or text.lower() in GAMES:
            if font:
                raise PnpError("--font is for a text of your own. Name its file, or drop --font.")
            books = (
                import_module(f"pnp.{game}.art.book")
                for game in ([text.lower()] if text else GAMES)
            )
            documents = [book.RULEBOOK.document(out.paper, out.ink, booklet) for book in books]
        elif names_a_file(text):
            from pnp.rulebook.own_text import own_document

            progress("Setting the text")
            document, inputs = own_document(Path(text), font, out.paper, out.ink, booklet)
            documents = [document]
        else:
            raise PnpError(f"'{text}' is neither a game nor a file. {suggestion(text, GAMES)}")
        with Batch(inputs) as batch:
            for document in documents:
                out.write(document, batch, progress)
    if booklet:
        advice = job.advice("on both sides, flipped on the short edge") + " Fold and staple."
    else:
        advice = "The pages are half size, in reading order. To print and fold them, add --booklet."
    job.finish(batch.paths, {}, [*wrote(batch.paths), advice, job.again()])
