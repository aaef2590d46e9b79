"""A text's own pictures, made fit to print."""

import re
import warnings
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from pnp.common.errors import PnpError
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import MM_PER_INCH, Size

# A picture is shown at screen size if that fits, and kept at about 400 dpi across a page.
SCREEN_DPI = 96
MOST_PIXELS = 2400


class Bitmap(NamedTuple):
    data: bytes
    size: Size


# Gives the bytes of the picture at an address, or raises a PnpError that says why not.
PictureFinder = Callable[[str], bytes]


class Pictures:
    def __init__(self, find: PictureFinder, ink: Ink) -> None:
        self._find = find
        self._ink = ink
        self._loaded: dict[str, Bitmap] = {}

    def load(self, source: str) -> Bitmap:
        if re.match(r"[A-Za-z][\w+.-]+:|//", source) or "\0" in source:
            raise PnpError(
                f"the picture '{source:.80}' is not a local file. Save it beside the text."
            )
        if source not in self._loaded:
            try:
                self._loaded[source] = self._prepared(self._find(source))
            except (Image.DecompressionBombError, Image.DecompressionBombWarning):
                raise PnpError(f"the picture '{source}' has too many pixels. Shrink it.") from None
            except (OSError, SyntaxError, ValueError):
                raise PnpError(f"the picture '{source}' is not a readable PNG or JPEG.") from None
        return self._loaded[source]

    def _prepared(self, original: bytes) -> Bitmap:
        """Upright and on white, since printers mishandle transparency."""
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(BytesIO(original), formats=["PNG", "JPEG"]) as file,
        ):
            format = "PNG" if file.format == "PNG" else "JPEG"
            file.draft(None, (MOST_PIXELS, MOST_PIXELS))
            image = ImageOps.exif_transpose(file)
        size = Size(*(pixels / SCREEN_DPI * MM_PER_INCH for pixels in image.size))
        if image.mode.startswith("I"):  # Sixteen-bit gray would be clipped, not scaled.
            image = image.point(lambda value: value / 256).convert("L")
        image = image.convert("RGBA")
        image.thumbnail((MOST_PIXELS, MOST_PIXELS))
        flat = Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image)
        data = BytesIO()
        flat.convert("L" if self._ink.is_mono else "RGB").save(data, format, quality=92)
        return Bitmap(data.getvalue(), size)
