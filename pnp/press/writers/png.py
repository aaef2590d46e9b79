"""Writes a page as PNG, through cairosvg, or through pypdfium2 where the system has no Cairo.

Both render in bands, so that memory holds the page's pixels only once.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image

from pnp.press.ink import Ink
from pnp.press.pages import Document, Page
from pnp.press.paper import MM_PER_INCH
from pnp.press.writers.pdf import pdf_bytes
from pnp.press.writers.svg import svg_bytes

BAND_PIXELS = 4_000_000

# Renders one band of a page, given its top row, its width and its height in pixels.
Renderer = Callable[[int, int, int], Image.Image]


def png_bytes(page: Page, dpi: int, ink: Ink) -> bytes:
    width, height = (max(1, round(length / MM_PER_INCH * dpi)) for length in page.size)
    image = Image.new("L" if ink.is_mono else "RGB", (width, height))
    rows = BAND_PIXELS // width
    with (_with_cairo if has_cairo() else _with_pdfium)(page, dpi) as render:
        for top in range(0, height, rows):
            image.paste(render(top, width, min(rows, height - top)), (0, top))
    file = BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


@cache
def has_cairo() -> bool:
    try:
        import cairosvg  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


@contextmanager
def _with_cairo(page: Page, dpi: int) -> Iterator[Renderer]:
    """Give a function that renders bands of the page with Cairo."""
    from cairosvg.parser import Tree
    from cairosvg.surface import PNGSurface, cairo

    class Recording(PNGSurface):  # type: ignore[misc]
        """A surface that keeps drawing commands, not pixels, to replay for each band."""

        def _create_surface(self, width: float, height: float) -> tuple[Any, float, float]:
            return cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, None), width, height

    drawing = Recording(Tree(bytestring=svg_bytes(page)), None, dpi).cairo

    def render(top: int, width: int, height: int) -> Image.Image:
        band = cairo.ImageSurface(cairo.FORMAT_RGB24, width, height)
        context = cairo.Context(band)
        context.set_source_rgb(1, 1, 1)
        context.paint()
        context.set_source_surface(drawing, 0, -top)
        context.paint()
        band.flush()
        return Image.frombytes("RGB", (width, height), bytes(band.get_data()), "raw", "BGRX")

    yield render


@contextmanager
def _with_pdfium(page: Page, dpi: int) -> Iterator[Renderer]:
    """Give a function that renders bands of the page with PDFium.

    Everything is closed here, so that no finalizer enters PDFium from another thread.
    """
    from pypdfium2 import PdfBitmap, PdfDocument, raw

    pdf = PdfDocument(pdf_bytes(Document("", "", lambda: [page], "")))
    drawing = pdf[0]
    scale = dpi / 72

    def render(top: int, width: int, height: int) -> Image.Image:
        band = PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
        band.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        matrix, clip = raw.FS_MATRIX(scale, 0, 0, scale, 0, -top), raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(band, drawing, matrix, clip, 0)
        image: Image.Image = band.to_pil()
        band.close()
        return image

    with closing(pdf):
        yield render
