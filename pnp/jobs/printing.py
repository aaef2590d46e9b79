"""What all jobs that print share: paper, ink, language and format, and their files' names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pnp.common.chance import new_seed
from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Language, Setting, Term, Verbatim, Wording, Words, sentences
from pnp.common.work import Progress, quiet
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, DiskPath, Flag, LanguageChoice, Number, Seed, as_typed
from pnp.jobs.option import option
from pnp.jobs.request import Request, Values, only_with
from pnp.jobs.result import Result
from pnp.languages import SOURCE, language_folders
from pnp.press.ink import Ink
from pnp.press.paper import PAPERS, Size
from pnp.press.writers.formats import FORMATS, encode

if TYPE_CHECKING:
    from pnp.press.pages import Document

# A preview makes at least this many layouts or puzzles, so a shorter run is made whole.
SHORT_RUN = 3
RUN_SIZE = Number(1, 10_000)
PAPER_NAMES = {
    "a4": Term("a paper", "A4"),
    "letter": Term("a paper", "US Letter"),
    "a3": Term("a paper", "A3"),
    "legal": Term("a paper", "US Legal"),
    "tabloid": Term("a paper", "Tabloid"),
}
PAPER_HELP = Words("What your printer holds. It starts as what is usual in your country.")
INK_NAMES = {"color": Term("an ink", "Color"), "mono": Term("an ink", "Black and white")}

LARGE_PRINT = Words("Large print")
NO_PAPER = Words("These files are not laid out on sheets of paper.")
SYSTEM_FONT = Words("Some characters are set in {font}, from this computer.")
ONE_SIDE = Words('Print on {paper} paper, on one side, at 100% (not "fit to page").')
LONG_EDGE = Words(
    'Print on {paper} paper, on both sides, flipped on the long edge, at 100% (not "fit to page").'
)
SHORT_EDGE = Words(
    'Print on {paper} paper, on both sides, flipped on the short edge, at 100% (not "fit to page").'
)


@dataclass(frozen=True, kw_only=True)
class Printing(Request):
    """A request for printed pages, with options for the paper, ink, language and format."""

    # True for a job that is useful without pages, and so makes them only when they are asked for.
    pages_are_optional: ClassVar[bool] = False

    paper: str = option(
        Choice(PAPER_NAMES), None, Words("Paper"), PAPER_HELP, prominent=True, pages_only=True
    )
    ink: str = option(
        Choice(INK_NAMES),
        "color",
        Words("Ink"),
        Words("Nothing is lost without color."),
        prominent=True,
        pages_only=True,
    )
    language: str = option(
        LanguageChoice(as_typed([SOURCE, *language_folders()]).choices),
        SOURCE,
        Words("Language"),
        Words("The language of the pages."),
        pages_only=True,
    )
    format: str = option(
        as_typed(FORMATS),
        "pdf",
        Words("Kind of file"),
        Words("PDF is for printing. An SVG or a PNG is a picture of one page."),
        pages_only=True,
    )
    dpi: int = option(
        Number(1, 1200),
        300,
        Words("Dots per inch"),
        Words("How sharp a PNG is."),
        pages_only=True,
    )
    # No option sets these: `with_fonts_for` finds them.
    extra_fonts: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        return {} if values["format"] == "png" else {"dpi": only_with(Setting("format", "png"))}

    @property
    def sheet(self) -> Size:
        """The size of the chosen paper, or of A4 if none was chosen."""
        return PAPERS[self.paper or "a4"]

    @property
    def inks(self) -> Ink:
        return Ink(self.ink)

    @property
    def pages_language(self) -> Language:
        return Language(self.language, extra_fonts=self.extra_fonts)

    @property
    def needs_folder(self) -> bool:
        """Whether the output must be a folder, since no one file name would suit the documents."""
        return False

    def with_fonts_for(self, texts: Iterable[str], host: Host) -> Self:
        """A copy of this request that can print these words of the user's, such as a maze's name.

        It takes installed fonts for the characters that the bundled fonts lack.
        """
        from pnp.press.type.extra_fonts import installed_fonts_for

        found = installed_fonts_for("".join(texts), host.find_fonts)
        return replace(self, extra_fonts=tuple(dict.fromkeys([*self.extra_fonts, *found])))

    def with_font_notes(self, result: Result) -> Result:
        """The result, with the installed fonts that this request took named in it."""
        names = []
        if self.extra_fonts:
            from pnp.press.type.fonts import full_name

            names = list(map(full_name, self.extra_fonts))
        notes = [*result.notes, *(SYSTEM_FONT.filled(font=name) for name in names)]
        return replace(result, facts={**result.facts, "system_fonts": names}, notes=notes)

    def advice(self, sides: Words = ONE_SIDE) -> Wording:
        """The sentence that says how to print, with the chosen paper filled in to `sides`."""
        return sides.filled(paper=PAPER_NAMES[self.paper or "a4"])

    def book_advice(self, as_booklet: bool, is_large: bool) -> Wording:
        """The advice on how to print a book: to fold, in large print, or in reading order."""
        if is_large:
            return self.advice()
        if as_booklet:
            return sentences(self.advice(SHORT_EDGE), Words("Fold and staple."))
        return Words(
            "The pages are half size, in reading order. To fold them, choose {booklet}.",
            booklet=Setting("booklet"),
        )

    def files(
        self, documents: Sequence["Document"], progress: Progress = quiet
    ) -> Iterator[Source]:
        """Encode the documents in the chosen format, and yield each file with its default name."""
        mono = "mono" if self.inks.is_mono else ""
        language = "" if self.language == SOURCE else self.language
        for document in documents:
            stem = "-".join(filter(None, [document.file_stem, mono, language, document.part]))
            files = encode(document, self.format, self.dpi, self.inks, progress)
            for number, data in numbered(files):
                yield Source(f"{stem}{number}.{self.format}", data)


def numbered(files: Iterator[bytes]) -> Iterator[tuple[str, bytes]]:
    """Pair each file with a suffix for its name: "-1", "-2" and so on, or "" if it is alone."""
    ahead = list(islice(files, 2))
    for number, data in enumerate(chain(ahead, files), 1):
        yield (f"-{number}" if len(ahead) > 1 else ""), data


def left_out_field() -> Any:
    """Declare the field in which a preview's request counts the layouts that it does not make."""
    return field(default=0, repr=False)


def copies_option(needs: tuple[str, ...] = (), default: int = 1) -> Any:
    about = Words("Print each one this many times.")
    return option(
        RUN_SIZE, default, Words("Copies"), about, needs=needs, prominent=True, pages_only=True
    )


def booklet_option() -> Any:
    about = Words("Put the pages in the order for folding and stapling.")
    return option(Flag(), False, Words("Booklet"), about, prominent=True, pages_only=True)


def large_print_option() -> Any:
    about = Words("Text at 16 pt, and nothing under 12 pt, on whole sheets. It takes more pages.")
    traits = {"excludes": ("booklet",), "prominent": True, "pages_only": True}
    return option(Flag(), False, LARGE_PRINT, about, **traits)


def named_as_large(document: "Document") -> "Document":
    """The document, with a file name that says that it is in large print."""
    return replace(document, file_stem=f"{document.file_stem}-large-print")


def seed_option() -> Any:
    about = Words("Any word or phrase. The same one prints the same again.")
    return option(Seed(), None, Term("for random choices", "Seed"), about)


def save_option() -> Any:
    about = Verbatim("Also write it as a layout file.")
    return option(DiskPath(), None, about, about, terminal_only=True, pages_only=True)


def or_new(seed: str | None) -> str:
    """The given seed, or a new random one if it is None."""
    return new_seed() if seed is None else seed


def check_run(different: int, copies: int, save: str | None) -> None:
    """Refuse a run of too many copies in all, or one that would save several layouts to a file."""
    if different * copies > RUN_SIZE.most:
        fault = Words("That makes {count:,} in all, and a run holds {most:,} at most.")
        raise PnpError(fault.filled(count=different * copies, most=RUN_SIZE.most), option="copies")
    if save is not None and different > 1:
        raise PnpError("A layout file holds one layout. Save each by its ID.", option="save")
