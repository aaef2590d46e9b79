"""Read a text file as people really save one: any common encoding and line ending."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from pnp.common.errors import PnpError, line_numbered
from pnp.common.words import Wording, Words, quoted

MEGABYTE = 2**20

# UTF-32's marks come first, since one of them begins with one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Invisible characters that word processors and web pages leave behind.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
# The invisible characters to keep: they shape a keycap, an emoji, or letters that join.
_JOINERS = (
    "\ufe0f(?=\u20e3)|(?<=[\u0600-\u1fff\u2100-\ufdff\U0001f000-\U0001ffff])[\u200c\u200d\ufe0f]++"
)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_END = re.compile("(?<!\r)\r++\n|[\r\f\v\x85\u2028\u2029]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_OTHER_SCRIPTS = ["cp1251", "cp1253", "koi8_r", "cp932", "gb18030", "big5", "cp949", "cp1252"]
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")


class Source(NamedTuple):
    """A file held in memory: the name that the user knows it by, and its bytes."""

    name: str
    data: bytes


class Reading(NamedTuple):
    """A file's decoded text, with a warning if its encoding had to be guessed."""

    text: str
    doubt: Wording | None = None


def check_size(source: Source, limit_mb: int) -> None:
    """Raise a `PnpError` if the file is larger than `limit_mb` megabytes."""
    if len(source.data) > limit_mb * MEGABYTE:
        fault = Words("It is over the limit of {most} MB. Is it the right file?", most=limit_mb)
        raise PnpError(fault, file=source.name)


def read_text(source: Source, limit_mb: int) -> str:
    """Decode a file and tidy its text: NFC, plain newlines and spaces, no invisible characters.

    Invisible characters that shape an emoji or join letters are kept.
    """
    text = read_typed(source, limit_mb).text
    return _plain(re.sub(f"({_JOINERS})|{_INVISIBLE.pattern}", r"\1", text))


def read_typed(source: Source, limit_mb: int, encoding: str | None = None) -> Reading:
    """Decode a file and make its newlines plain, but leave the rest as it was typed.

    The encoding is guessed unless it is given. A file that is too large, empty or not text raises a
    `PnpError`.
    """
    name, data = source
    check_size(source, limit_mb)
    reading = _decoded_as(source, encoding) if encoding else _decoded(data)
    if reading is None or _is_binary(reading.text):
        raise PnpError(Words("It is not a text file. Save it as plain text, in UTF-8."), file=name)
    text = _LINE_END.sub("\n", reading.text.rstrip("\x1a"))  # DOS editors end a file with Ctrl-Z.
    if stray := _CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        fault = Words("There is a control character (U+{code:04X}). Remove it.", code=ord(stray[0]))
        raise PnpError(fault, file=name, place=line_numbered(line))
    if not _INVISIBLE.sub("", text).strip():
        raise PnpError(Words("It is empty. Is it the right file, and was it saved?"), file=name)
    return reading._replace(text=text)


def tidied(text: str) -> str:
    """The text made ready to parse: NFC, plain newlines and spaces, and nothing invisible."""
    return _plain(_INVISIBLE.sub("", text))


def _plain(text: str) -> str:
    """The text in NFC, with every kind of line ending and space made the plain one."""
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))


def _decoded_as(source: Source, encoding: str) -> Reading:
    """Decode the file in the encoding that the user named, or raise a `PnpError`."""
    try:
        return Reading(source.data.decode(encoding).encode().decode())
    except UnicodeError:
        fault = Words("{file} is not in {encoding}.", file=source.name, encoding=encoding)
        raise PnpError(fault, option="encoding") from None
    except (LookupError, ValueError):
        fault = Words("{name} is not an encoding. Try utf-8, cp1252 or cp1251.")
        raise PnpError(fault.filled(name=quoted(encoding)), option="encoding") from None


def _decoded(data: bytes) -> Reading | None:
    """Decode bytes in the encoding that they seem to have. None if they are broken UTF-16 or 32."""
    encoding = _unicode_encoding(data)
    with suppress(UnicodeDecodeError):
        return Reading(data.decode(encoding))
    if encoding != "utf-8":
        return None
    # Each byte that is not UTF-8 becomes a surrogate.
    text = data.decode(errors="surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if len(re.findall("[^\0-\x7f\udc80-\udcff]", text)) >= strays:
        line = text.count("\n", 0, next(_STRAY_BYTE.finditer(text)).start()) + 1
        doubt = Words("It is UTF-8, but line {line} has a stray byte, which was read as cp1252.")
        return Reading(_STRAY_BYTE.sub(_as_western, text), doubt.filled(line=line))
    guess = _legacy_encoding(data)
    text = _from_cp1252(data) if guess == "cp1252" else data.decode(guess, errors="replace")
    return Reading(text, Words("It is not UTF-8, and was read as {encoding}.", encoding=guess))


def _as_western(stray: re.Match[str]) -> str:
    """Read a matched stray byte, which is not valid UTF-8, as a Windows-1252 character."""
    return _from_cp1252(stray[0].encode(errors="surrogateescape"))


def _from_cp1252(data: bytes) -> str:
    return data.decode("cp1252", errors="replace")


def _legacy_encoding(data: bytes) -> str:
    """Guess the encoding of bytes that are not Unicode.

    In Western text, accented letters stand singly among plain ones. Other scripts give long runs of
    high bytes.
    """
    runs = re.findall(rb"[\x80-\xff]+", data)
    if sum(map(len, runs)) < 2 * len(runs):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else "cp1252"


def _is_binary(text: str) -> bool:
    start = text[:4000]
    return start.startswith(("%PDF-", "{\\rtf")) or (
        len(_CONTROL_CHARACTER.findall(start)) > len(start) / 30
    )


def _unicode_encoding(data: bytes) -> str:
    """Tell UTF-16 or UTF-32 by a byte order mark or by zero bytes. Anything else is "utf-8"."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows in the zero half of its Latin letters.
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    if data[0::2].count(0) > len(data) / 4:
        return "utf-16-be"
    return "utf-8"
