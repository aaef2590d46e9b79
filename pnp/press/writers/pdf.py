"""Writes a document as a tagged PDF, which follows the standard for accessibility, PDF/UA-1."""

from typing import Any

from reportlab.lib.units import mm

from pnp.press.pages import Document, Page
from pnp.press.writers.pdf_insides import PdfFile
from pnp.press.writers.pdf_painter import Painter
from pnp.press.writers.pdf_structure import Structure, metadata
from pnp.press.writers.pdf_tagging import Tagger

# A tagged file must name its language, and this is the name for one that is not known.
UNDETERMINED = "und"


def pdf_bytes(document: Document) -> bytes:
    file, structure = PdfFile(document.language or UNDETERMINED), Structure()
    canvas = file.canvas
    canvas.setTitle(document.title)
    canvas.setAuthor(document.credit)
    canvas.setSubject(document.subject)
    canvas.setCreator("pnp")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", document.sides)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = Painter(file)
    tagger = Tagger(file, painter, structure)
    is_portrait, depth = False, -1
    for number, page in enumerate(document.pages()):
        if number == 0:
            is_portrait = page.size.height > page.size.width
        _begin_page(canvas, page, is_portrait)
        tagger.paint_page(page.art)
        for index, (title, level) in enumerate(page.bookmarks):
            depth, key = min(level, depth + 1), f"bookmark {number} {index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(title, key, depth)
            canvas.showOutline()
        structure.add_page(file.end_page(structure.next_key))
    painter.embed_fonts()
    return file.with_objects(structure.objects(*file.close(metadata(document.title))))


def _begin_page(canvas: Any, page: Page, is_portrait: bool) -> None:
    """Size the canvas for the page, and put the origin at its top left corner.

    A file keeps one sheet shape. A page the other way round is turned on its sheet, and viewers
    turn it back.
    """
    width, height = page.size.width * mm, page.size.height * mm
    turned = is_portrait != (height > width)
    canvas.setPageSize((width, height))
    canvas.setPageRotation(90 if turned else 0)
    if bleed := page.bleed * mm:
        # Like the MediaBox, these describe the sheet before a viewer turns it.
        across, up = (height, width) if turned else (width, height)
        canvas.setBleedBox((0, 0, across, up))
        canvas.setTrimBox((bleed, bleed, across - bleed, up - bleed))
    if turned:
        canvas.rotate(90)
    else:
        canvas.translate(0, height)
