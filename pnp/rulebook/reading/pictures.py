"""Loads the pictures in a user's text, and makes them fit to print."""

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
from pnp.common.textfile import Source
from pnp.common.words import Wording, Words, quoted
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import MM_PER_INCH, Size
from pnp.rulebook.pillow import has_pillow
from pnp.rulebook.reading.lengths import MOST_PIXELS, SCREEN_DPI
from pnp.rulebook.reading.svg import drawn_svg

# A picture that takes more bytes than this as a PNG is a photograph, and is stored as a JPEG.
LARGEST_PNG = 600_000
FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]
LIKELY_DPI = range(30, 4801)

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
    """A picture that is ready to print: its PNG or JPEG bytes, and its size in pixels and in mm."""

    data: bytes
    pixels: tuple[int, int]
    size: Size


# A function that gives the bytes of the picture at an address, or raises a PnpError to say why not.
PictureFinder = Callable[[str], bytes]


class Pictures:
    """Loads the pictures of one text. Each is decoded once, however often it is used."""

    def __init__(self, find: PictureFinder, ink: Ink) -> None:
        self._find = find
        self._ink = ink
        # Each picture, or why it cannot be had.
        self._by_address: dict[str, Bitmap | Wording] = {}
        self._by_content: dict[bytes, Bitmap] = {}

    def load(self, source: str) -> Bitmap:
        """The picture at this address. It raises a PnpError that says why, if it cannot be had."""
        if source not in self._by_address:
            try:
                self._by_address[source] = self._first_load(source)
            except PnpError as error:
                self._by_address[source] = error.words
        if isinstance(found := self._by_address[source], Wording):
            raise PnpError(found)
        return found

    def _first_load(self, source: str) -> Bitmap:
        data = self._bytes(source)
        if (key := sha256(data).digest()) not in self._by_content:
            name = f"{source.partition(',')[0]},..." if source.startswith("data:") else source
            self._by_content[key] = _read(data, quoted(name), self._ink)
        return self._by_content[key]

    def _bytes(self, source: str) -> bytes:
        """The bytes of an embedded picture or of a local file. An address on the web is refused."""
        _require_pillow()
        if source.startswith("data:"):
            with suppress(ValueError):
                return _embedded(source)
        if re.match(r"[A-Za-z][\w+.-]+:|[/\\]{2}", source) or "\0" in source:
            fault = Words("The picture {name} is not a local file. Save it beside the text.")
            raise PnpError(fault.filled(name=quoted(source)))
        return self._find(source)


def read_picture(file: Source, ink: Ink) -> Bitmap:
    """Make a picture file ready to print, or raise a PnpError that says why it cannot be."""
    _require_pillow()
    return _read(file.data, quoted(file.name), ink)


def _require_pillow() -> None:
    if not has_pillow():
        raise PnpError(Words("Pictures need pnp installed on a computer."))


def _read(data: bytes, name: Wording, ink: Ink) -> Bitmap:
    """Decode a picture of any format that we take. `name` is what an error calls it."""
    size = None
    if b"<svg" in data[:4000]:
        try:
            data, size = drawn_svg(data)
        except Exception:
            fault = Words("The picture {name} is an SVG that cannot be drawn here. Save it as PNG.")
            raise PnpError(fault.filled(name=name)) from None
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            bitmap = _printable(data, ink)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        fault = Words("The picture {name} has too many pixels. Shrink it.")
        raise PnpError(fault.filled(name=name)) from None
    except Exception:  # A damaged file can trip its decoder anywhere.
        fault = Words("The picture {name} cannot be read. Save it as PNG or JPEG.")
        raise PnpError(fault.filled(name=name)) from None
    return bitmap._replace(size=size or bitmap.size)


def _printable(original: bytes, ink: Ink) -> Bitmap:
    """The picture upright, no finer than print needs, and gray if the ink is mono.

    It is laid on white, since printers mishandle transparency.
    """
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
    flat = Image.new("L" if ink.is_mono else "RGB", image.size, WHITE)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    data = BytesIO()
    if file.format not in ("JPEG", "MPO"):
        flat.save(data, "PNG", compress_level=3)
    if not 0 < data.tell() <= LARGEST_PNG:
        flat.save(data := BytesIO(), "JPEG", quality=85)
    return Bitmap(data.getvalue(), flat.size, Size(*reversed(size)) if is_sideways else size)


def _true_size(image: Image.Image) -> Size:
    """The picture's size in mm, by its own dpi if that is plausible, and else by a screen's."""
    dpi = SCREEN_DPI
    with suppress(TypeError, ValueError, ZeroDivisionError, OverflowError):
        dpi = round(float(image.info.get("dpi", [0])[0]))
    # Pillow says 72 for a JPEG that has EXIF and no dpi.
    if dpi == 72 and image.format == "JPEG" and not image.info.get("jfif_unit"):
        dpi = SCREEN_DPI
    dpi = dpi if dpi in LIKELY_DPI else SCREEN_DPI
    return Size(*(pixels / dpi * MM_PER_INCH for pixels in image.size))


def _embedded(address: str) -> bytes:
    """The bytes in a `data:` address. It raises ValueError if the address is malformed."""
    kind, comma, data = address.partition(",")
    if not (kind.startswith("data:") and comma):
        raise ValueError
    return b64decode(unquote(data) + "==") if kind.endswith("base64") else unquote_to_bytes(data)
