"""A text's own pictures: PNG and JPEG files in or under its folder, and nothing else."""

import os
import re
import warnings
from io import BytesIO
from pathlib import Path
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


class Pictures:
    def __init__(self, folder: Path, ink: Ink) -> None:
        self._folder = Path(os.path.realpath(folder))
        self._ink = ink
        self.loaded: dict[Path, Bitmap] = {}

    def load(self, source: str) -> Bitmap:
        if re.match(r"[A-Za-z][\w+.-]+:|//", source) or "\0" in source:
            raise PnpError(
                f"the picture '{source:.80}' is not a local file. Save it beside the text."
            )
        path = Path(os.path.realpath(self._folder / source.replace("\\", "/")))
        if not path.is_relative_to(self._folder):
            raise PnpError(f"the picture '{source}' lies outside the text's folder. Copy it in.")
        if not os.path.isfile(path):
            raise PnpError(f"the picture '{source}' is missing. Check its name and its folder.")
        if path not in self.loaded:
            try:
                self.loaded[path] = self._prepared(path)
            except (Image.DecompressionBombError, Image.DecompressionBombWarning):
                raise PnpError(f"the picture '{source}' has too many pixels. Shrink it.") from None
            except (OSError, SyntaxError, ValueError):
                raise PnpError(f"the picture '{source}' is not a readable PNG or JPEG.") from None
        return self.loaded[path]

    def _prepared(self, path: Path) -> Bitmap:
        """Upright and on white, since printers mishandle transparency."""
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(path, formats=["PNG", "JPEG"]) as file,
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
