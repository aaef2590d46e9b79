"""Turns a document into files of any format. A writer is imported only when it is needed."""

from collections.abc import Iterator
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING

from pnp.common.words import Words
from pnp.common.work import Progress, quiet
from pnp.press.ink import Ink

if TYPE_CHECKING:
    from pnp.press.pages import Document, Page

FORMATS = ("pdf", "svg", "png")
# PDFium crashes if two threads are in it.
_ONE_AT_A_TIME = Lock()


def encode(
    document: "Document", format: str, dpi: int, ink: Ink, progress: Progress = quiet
) -> Iterator[bytes]:
    """The bytes of the document's files: one PDF, or an SVG or a PNG for each page."""
    files = _files(document, format, dpi, ink, progress)
    while True:
        with _ONE_AT_A_TIME:
            file = next(files, None)
        if file is None:
            return
        yield file


def _files(
    document: "Document", format: str, dpi: int, ink: Ink, progress: Progress
) -> Iterator[bytes]:
    def pages() -> Iterator["Page"]:
        for number, page in enumerate(document.pages(), 1):
            progress(Words("Drawing page {number:,}", number=number))
            yield page

    if format == "pdf":
        from pnp.press.writers.pdf import pdf_bytes

        yield pdf_bytes(replace(document, pages=pages))
    elif format == "svg":
        from pnp.press.writers.svg import svg_bytes

        yield from (svg_bytes(page, document.title, document.credit) for page in pages())
    else:
        from pnp.press.writers.png import png_bytes

        yield from (png_bytes(page, dpi, ink) for page in pages())
