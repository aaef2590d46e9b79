"""Read a text file as people really save one: any common encoding and line ending."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from pnp.common.errors import PnpError

MEGABYTE = 2**20

# UTF-32's marks come first, since one of them begins with one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# What word processors and web pages leave in place of nothing, and of a space.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_END = re.compile("(?<!\r)\r++\n|[\r\f\v\x85\u2028\u2029]")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


class Source(NamedTuple):
    """A file as a job gets it: its bytes, and the name that the user knows it by."""

    name: str
    data: bytes


def read_text(source: Source, limit_mb: int) -> str:
    """The file's text, composed (NFC), with plain newlines and spaces, and nothing invisible."""
    name, data = source
    if len(data) > limit_mb * MEGABYTE:
        raise PnpError(f"{name} is over the limit of {limit_mb} MB. Is it the right file?")
    text = _decode(data)
    if text is None or _is_binary(text):
        raise PnpError(f"{name} is not a text file. Save it as plain text, in UTF-8.")
    text = tidied(text)
    if stray := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        fault = f"there is a control character (U+{ord(stray[0]):04X}). Remove it."
        raise PnpError(fault, file=name, place=f"line {line}")
    if not text.strip():
        raise PnpError(f"{name} is empty. Is it the right file, and was it saved?")
    return text


def tidied(text: str) -> str:
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text))


def _decode(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding).rstrip("\x1a")  # DOS editors end a file with Ctrl-Z.
        except UnicodeDecodeError:
            continue
    return None


def _is_binary(text: str) -> bool:
    start = text[:4000]
    return start.startswith(("%PDF-", "{\\rtf")) or (
        len(_CONTROL_CHARACTER.findall(start)) > len(start) / 30
    )


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # Unmarked UTF-16 shows in the zero half of its Latin letters.
    if data[1::2].count(0) > len(data) / 4:
        return ["utf-16-le"]
    if data[0::2].count(0) > len(data) / 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
