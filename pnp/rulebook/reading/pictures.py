"""A text's own pictures, made fit to print."""

import re
import warnings
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from PIL import Image

from pnp.common.errors import PnpError
from pnp.common.words import quoted
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import MM_PER_INCH, Size

SCREEN_DPI = 96
# About 300 dpi over a whole page.
MOST_PIXELS = 1400, 2100
# A PNG that is larger than this is a photograph, and is kept as a JPEG.
LARGEST_PNG = 600_000
FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]
MM_PER_UNIT = {
    "": MM_PER_INCH / SCREEN_DPI,
    "mm": 1,
    "cm": 10,
    "in": MM_PER_INCH,
    "pt": MM_PER_INCH / 72,
    "em": 3.8,
}

# How to turn a picture upright, by the orientation in its EXIF.
_UPRIGHT = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_ORIENTATION = 0x0112


class Bitmap(NamedTuple):
    data: bytes
    pixels: tuple[int, int]
    size: Size


# Gives the bytes of the picture at an address, or raises a PnpError that says why not.
PictureFinder = Callable[[str], bytes]


class Pictures:
    def __init__(self, find: PictureFinder, ink: Ink) -> None:
        self._find = find
        self._ink = ink
        self._by_address: dict[str, Bitmap] = {}
        self._by_content: dict[bytes, Bitmap] = {}

    def load(self, source: str) -> Bitmap:
        if source not in self._by_address:
            data = self._bytes(source)
            if (key := sha256(data).digest()) not in self._by_content:
                self._by_content[key] = self._read(
                    data,
                    "the picture"
                    if source.startswith("data:")
                    else f"the picture {quoted(source)}",
                )
            self._by_address[source] = self._by_content[key]
        return self._by_address[source]

    def _bytes(self, source: str) -> bytes:
        if not hasattr(Image, "open"):  # Pyodide has no Pillow.
            raise PnpError("pictures need pnp installed on a computer.")
        if source.startswith("data:"):
            with suppress(ValueError):
                return _embedded(source)
        if re.match(r"[A-Za-z][\w+.-]+:|[/\\]{2}", source) or "\0" in source:
            raise PnpError(
                f"the picture {quoted(source)} is not a local file. Save it beside the text."
            )
        return self._find(source)

    def _read(self, data: bytes, name: str) -> Bitmap:
        size = None
        if b"<svg" in data[:4000]:
            data, size = _drawn_svg(data, name)
        try:
            with warnings.catch_warnings(action="ignore"):
                warnings.simplefilter("error", Image.DecompressionBombWarning)
                bitmap = self._prepared(data)
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            raise PnpError(f"{name} has too many pixels. Shrink it.") from None
        except Exception:  # A damaged file can trip its decoder anywhere.
            raise PnpError(f"{name} cannot be read. Save it as PNG or JPEG.") from None
        return bitmap._replace(size=size or bitmap.size)

    def _prepared(self, original: bytes) -> Bitmap:
        """Upright and on white, since printers mishandle transparency."""
        file = Image.open(BytesIO(original), formats=FORMATS)
        size, turn = _true_size(file), None
        with suppress(Exception):  # Odd EXIF is no reason to lose a picture.
            turn = _UPRIGHT.get(file.getexif().get(_ORIENTATION, 1))
        is_sideways = turn in [_UPRIGHT[number] for number in (5, 6, 7, 8)]
        most = MOST_PIXELS[::-1] if is_sideways else MOST_PIXELS
        scale = min(1, most[0] / file.width, most[1] / file.height)
        file.draft(None, (max(1, int(scale * file.width)), max(1, int(scale * file.height))))
        image: Image.Image = file
        if image.mode.startswith("I"):  # Sixteen-bit gray would be clipped, not scaled.
            image = image.point(lambda value: value / 256).convert("L")
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((most[0], most[1]))
        if turn:
            image = image.transpose(Image.Transpose[turn])
        flat = Image.new("L" if self._ink.is_mono else "RGB", image.size, WHITE)
        flat.paste(image, mask=image if image.mode == "RGBA" else None)
        data = BytesIO()
        if file.format not in ("JPEG", "MPO"):
            flat.save(data, "PNG", compress_level=3)
        if not 0 < data.tell() <= LARGEST_PNG:
            flat.save(data := BytesIO(), "JPEG", quality=85)
        return Bitmap(data.getvalue(), flat.size, Size(*reversed(size)) if is_sideways else size)


def length_mm(typed: str, whole: float) -> float | None:
    """A length as HTML or SVG gives one. A percentage is of the whole."""
    found = re.fullmatch(r"(\d{1,6}(?:\.\d{1,9})?) *(?:px|(mm|cm|in|pt|em|%))?", typed.strip())
    if not found or not float(found[1]):
        return None
    return float(found[1]) * (whole / 100 if found[2] == "%" else MM_PER_UNIT[found[2] or ""])


def _true_size(image: Image.Image) -> Size:
    """By its own dpi, if it has one that is likely."""
    dpi = SCREEN_DPI
    with suppress(TypeError, ValueError, ZeroDivisionError, OverflowError):
        dpi = round(float(image.info.get("dpi", [0])[0]))
    # Pillow says 72 for a JPEG that has EXIF and no dpi.
    if dpi == 72 and image.format == "JPEG" and not image.info.get("jfif_unit"):
        dpi = SCREEN_DPI
    dpi = dpi if 30 <= dpi <= 4800 else SCREEN_DPI
    return Size(*(pixels / dpi * MM_PER_INCH for pixels in image.size))


def _embedded(address: str) -> bytes:
    kind, comma, data = address.partition(",")
    if not (kind.startswith("data:") and comma):
        raise ValueError
    return b64decode(unquote(data) + "==") if kind.endswith("base64") else unquote_to_bytes(data)


def _drawn_svg(data: bytes, name: str) -> tuple[bytes, Size]:
    """As a PNG, with its size. That takes the system's Cairo."""
    try:
        from cairosvg import svg2png
        from cairosvg.parser import Tree

        if re.search(rb"""(href *= *["']|url\( *["']?|@import)(?!["']?(#|data:))""", data):
            raise ValueError("It needs another file.")
        root = Tree(bytestring=data)
        box = [
            float(number) * MM_PER_UNIT[""]
            for number in re.split("[ ,]+", root.get("viewBox", "0 0 300 150").strip())
        ]
        width = length_mm(root.get("width", ""), box[2]) or box[2]
        size = Size(width, length_mm(root.get("height", ""), box[3]) or width * box[3] / box[2])
        scale = min(MOST_PIXELS[0] / size.width, MOST_PIXELS[1] / size.height, 24)
        pixels = {
            "output_width": max(1, round(scale * size.width)),
            "output_height": max(1, round(scale * size.height)),
        }
        return svg2png(data, **pixels), size
    except Exception:
        raise PnpError(f"{name} is an SVG that cannot be drawn here. Save it as PNG.") from None
