"""Characters to glyphs, with kerning and ligatures, in the first font that has them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import category

import uharfbuzz

from pnp.common.errors import PnpError
from pnp.common.words import quoted
from pnp.press.type import fonts

# They join or vary their neighbors, and need no glyph of their own.
JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_FLAG_HALVES = ("\U0001f1e6", "\U0001f1ff")
_SKIN_TONES = ("\U0001f3fb", "\U0001f3ff")
_WORD_OR_SPACE = re.compile("[^ ]+| ")


class Glyph(NamedTuple):
    """Lengths are ems. The first glyph of a cluster has all its text, and any others none."""

    number: int
    text: str
    advance: float
    right: float
    up: float


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its accents, or a whole emoji."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for character in text:
        if found and _joins(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


@lru_cache(maxsize=20_000)
def font_with(cluster: str, choices: tuple[str, ...]) -> str | None:
    if len(cluster) > 1 and ("\u200d" in cluster or "\u20e3" in cluster):
        choices = (fonts.EMOJI, *choices)
    needed = JOINERS.sub("", cluster)
    return next((font for font in choices if all(fonts.has(font, each) for each in needed)), None)


def runs(text: str, choices: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with its font."""
    if text.isascii() and text.isprintable():
        yield choices[0], text
        return
    for font, group in groupby(_with_fonts(text, choices), lambda pair: pair[0]):
        yield font, "".join(piece for _, piece in group)


def glyphs(text: str, font: str, is_tracked: bool) -> Iterator[Glyph]:
    """Word by word, since words repeat. Spaced-out letters take no ligatures."""
    for word in _WORD_OR_SPACE.findall(text):
        yield from _shaped(word.replace("\xa0", " "), font, is_tracked)


@lru_cache(maxsize=20_000)
def _shaped(word: str, font: str, is_tracked: bool) -> tuple[Glyph, ...]:
    shaper, buffer = fonts.loaded(font), uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, word)))
    buffer.language = "und"  # Or it would be the machine's, and the bytes with it.
    buffer.direction = "ltr"
    buffer.guess_segment_properties()
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    is_plain = is_tracked or font in (fonts.CODE, fonts.WIDE_CODE)
    uharfbuzz.shape(shaper, buffer, {"liga": not is_plain, "calt": not is_plain})
    infos, em = buffer.glyph_infos, shaper.face.upem
    starts = sorted({info.cluster for info in infos})
    texts = {
        start: word[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)
    }
    return tuple(
        Glyph(
            info.codepoint,
            texts.pop(info.cluster, ""),
            at.x_advance / em,
            at.x_offset / em,
            at.y_offset / em,
        )
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )


def _with_fonts(text: str, choices: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for cluster in clusters(text):
        if font := font_with(cluster, choices):
            yield font, cluster
            continue
        for character in JOINERS.sub("", cluster):
            if not (font := font_with(character, choices)):
                lacking = fonts.describe(character)
                raise PnpError(f"The fonts lack {lacking}. Replace it in {quoted(text)}.")
            yield font, character


def _joins(cluster: str, character: str) -> bool:
    if character < "\u0300" or len(cluster) > 30:
        return False
    first, last = _FLAG_HALVES
    return (
        category(character)[0] == "M"
        or cluster[-1] == "\u200d"
        or bool(JOINERS.match(character))
        or _SKIN_TONES[0] <= character <= _SKIN_TONES[1]
        or (len(cluster) == 1 and first <= cluster <= last and first <= character <= last)
    )
