"""Where a document goes and in what format. It loads a writer only when one is needed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from pnp.common.errors import PnpError, check_range, choose
from pnp.common.files import Batch
from pnp.common.workers import Progress, quiet
from pnp.press.default_paper import paper_name
from pnp.press.ink import Ink
from pnp.press.paper import PAPERS, Size

if TYPE_CHECKING:
    from pnp.press.pages import Document, Page

FORMATS = ("pdf", "svg", "png")
DPI = range(1, 1201)
DEFAULT_FOLDER = Path("output")


@dataclass(frozen=True)
class Output:
    """The checked choices that every printing job shares."""

    path: Path
    is_folder: bool
    paper_name: str
    ink: Ink
    format: str
    dpi: int

    @classmethod
    def chosen(
        cls,
        path: str | os.PathLike[str] | None = None,
        paper: str | None = None,
        ink: str = "color",
        format: str | None = None,
        dpi: int = 300,
    ) -> "Output":
        check_range("The dpi", dpi, DPI)
        format = choose("format", format, FORMATS) if format else None
        typed = os.path.expanduser(path or DEFAULT_FOLDER)
        if typed == "-":
            raise PnpError("Pages cannot go to standard output. Name a file or a folder.")
        suffix = Path(typed).suffix[1:].lower()
        is_folder = not suffix or typed.endswith(("/", os.sep)) or os.path.isdir(typed)
        if not is_folder:
            if suffix not in FORMATS:
                raise PnpError(f"{typed} must end in .pdf, .svg or .png, or name a folder.")
            if format not in (None, suffix):
                raise PnpError(f"{typed} ends in .{suffix}, but the format is {format}. Drop one.")
            format = suffix
        chosen_ink = Ink(choose("ink", ink, list(Ink)))
        return cls(Path(typed), is_folder, paper_name(paper), chosen_ink, format or "pdf", dpi)

    @property
    def paper(self) -> Size:
        return PAPERS[self.paper_name]

    def require_pdf(self, what: str) -> None:
        if self.format != "pdf":
            raise PnpError(f"{what} can only be a PDF, not {self.format.upper()}. Choose pdf.")

    def write(self, document: "Document", batch: Batch, progress: Progress = quiet) -> None:
        """One PDF, or else a file for each page."""
        pages = _announced(document, progress)
        ahead = list(islice(pages, 2))
        one_file = len(ahead) == 1 or (self.format == "pdf" and not ahead[0].name)
        if one_file:
            with batch.open(self._file(document, "")) as file:
                self._encode(replace(document, pages=chain(ahead, pages)), file)
            return
        for number, page in enumerate(chain(ahead, pages), 1):
            ending = page.name if page.name and self.is_folder else str(number)
            with batch.open(self._file(document, f"-{ending}")) as file:
                self._encode(replace(document, pages=[page]), file)

    def _file(self, document: "Document", ending: str) -> Path:
        if not self.is_folder:
            return self.path.with_stem(self.path.stem + ending)
        ink = "-mono" if self.ink.is_mono else ""
        return self.path / f"{document.file_stem}{ink}{ending}.{self.format}"

    def _encode(self, document: "Document", file: BinaryIO) -> None:
        if self.format == "pdf":
            from pnp.press.writers.pdf import write_pdf

            write_pdf(document, file)
            return
        (page,) = document.pages
        if self.format == "svg":
            from pnp.press.writers.svg import svg_bytes

            file.write(svg_bytes(page, document.title, document.credit))
        else:
            from pnp.press.writers.png import write_png

            write_png(page, self.dpi, self.ink, file)


def _announced(document: "Document", progress: Progress) -> Iterator["Page"]:
    for number, page in enumerate(document.pages, 1):
        progress(f"Drawing page {number:,}")
        yield page
