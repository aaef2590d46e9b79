"""The options that every job with pages shares, and its documents as named files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, ClassVar

from pnp.common.chance import new_seed
from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.work import Progress, quiet
from pnp.jobs.kinds import Choice, Flag, Number, Place, Seed
from pnp.jobs.option import option
from pnp.jobs.request import Request
from pnp.press.ink import Ink
from pnp.press.paper import PAPERS, Size
from pnp.press.writers.formats import FORMATS, encode

if TYPE_CHECKING:
    from pnp.press.pages import Document

RUN_SIZE = Number(1, 10_000)
LONG_EDGE = "on both sides, flipped on the long edge"


@dataclass(frozen=True, kw_only=True)
class Printing(Request):
    # Whether the job is of use with no pages, and so makes them only when they are asked for.
    pages_are_optional: ClassVar[bool] = False

    paper: str = option(
        Choice(PAPERS), None, "Default: what is usual in your country.", prominent=True
    )
    ink: str = option(Choice(list(Ink)), "color", "Mono is black on white.", prominent=True)
    format: str = option(Choice(FORMATS), "pdf", "An SVG or a PNG holds one page.")
    dpi: int = option(Number(1, 1200), 300, "The resolution of a PNG.", label="Dots per inch")

    @property
    def sheet(self) -> Size:
        """A4, if the front end did not say."""
        return PAPERS[self.paper or "a4"]

    @property
    def inks(self) -> Ink:
        return Ink(self.ink)

    @property
    def needs_folder(self) -> bool:
        """Whether its documents are too unlike to share one name."""
        return False

    def advice(self, sides: str = "on one side") -> str:
        return (
            f'Print on {(self.paper or "a4").title()} paper, {sides}, at 100% (not "fit to page").'
        )

    def book_advice(self, as_booklet: bool) -> str:
        if as_booklet:
            return f"{self.advice('on both sides, flipped on the short edge')} Fold and staple."
        return "The pages are half size, in reading order. To fold them, choose --booklet."

    def files(
        self, documents: Sequence["Document"], progress: Progress = quiet
    ) -> Iterator[Source]:
        """The documents' bytes under their default names, made one at a time."""
        for document in documents:
            mono = "mono" if self.inks.is_mono else ""
            stem = "-".join(filter(None, [document.file_stem, mono, document.part]))
            for number, data in numbered(
                encode(document, self.format, self.dpi, self.inks, progress)
            ):
                yield Source(f"{stem}{number}.{self.format}", data)


def numbered(files: Iterator[bytes]) -> Iterator[tuple[str, bytes]]:
    """Each file with the ending that tells it from the others, of which a lone file needs none."""
    ahead = list(islice(files, 2))
    for number, data in enumerate(chain(ahead, files), 1):
        yield (f"-{number}" if len(ahead) > 1 else ""), data


def copies_option() -> Any:
    return option(RUN_SIZE, 1, "Print each one this many times.", prominent=True)


def booklet_option() -> Any:
    return option(Flag(), False, "Impose the pages to be folded and stapled.", prominent=True)


def seed_option() -> Any:
    return option(Seed(), None, "Any text. The same seed prints the same again.")


def save_option() -> Any:
    return option(Place(), None, "Also write it as a layout file.", terminal_only=True)


def or_new(seed: str | None) -> str:
    return new_seed() if seed is None else seed


def check_run(noun: str, different: int, copies: int, save: str | None) -> None:
    if different * copies > RUN_SIZE.most:
        fault = f"A run holds {RUN_SIZE.limits} {noun}s, not {different * copies:,}."
        raise PnpError(fault, option="copies")
    if save is not None and different > 1:
        raise PnpError(f"A layout file holds one {noun}. Save each by its ID.", option="save")
