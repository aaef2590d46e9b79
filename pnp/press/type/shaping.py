"""Characters to glyphs, with kerning and ligatures, in the first font that has them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz

from pnp.common.errors import PnpError
from pnp.common.words import Words, quoted
from pnp.press.type import fonts
from pnp.press.type.characters import described

# They join or vary their neighbors, and need no glyph of their own.
JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# In characters. No real cluster is longer, and a line must be able to break within an unreal one.
LONGEST_CLUSTER = 32
# HarfBuzz gathers clusters before it looks at any font, and far faster than uniseg does.
_NO_GLYPHS = uharfbuzz.Font(uharfbuzz.Face(b""))
# Latin, Greek, Cyrillic, punctuation and symbols, of which none joins another.
_ALL_SINGLE = re.compile(r"[\0-\u02ff\u0370-\u0482\u2010-\u205e\u2100-\u2bff]*")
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
    if _ALL_SINGLE.fullmatch(text):
        return list(text)
    # HarfBuzz sets a non-joiner apart, where Unicode keeps it with its letter like an accent.
    buffer = _buffer(text.replace("\u200c", "\u0301"))
    buffer.script = "Latn"  # Other scripts would gather whole syllables.
    buffer.flags = uharfbuzz.BufferFlags.PRESERVE_DEFAULT_IGNORABLES
    uharfbuzz.shape(_NO_GLYPHS, buffer)
    return [
        cluster[start : start + LONGEST_CLUSTER]
        for cluster in _cluster_texts(text, buffer.glyph_infos).values()
        for start in range(0, len(cluster), LONGEST_CLUSTER)
    ]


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
    shaper, buffer = fonts.loaded(font), _buffer(word)
    buffer.guess_segment_properties()
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    is_plain = is_tracked or font in (fonts.CODE, fonts.WIDE_CODE)
    uharfbuzz.shape(shaper, buffer, {"liga": not is_plain, "calt": not is_plain})
    infos, em = buffer.glyph_infos, shaper.face.upem
    texts = _cluster_texts(word, infos)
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


def _buffer(text: str) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.language = "und"  # Or it would be the machine's, and the bytes with it.
    buffer.direction = "ltr"
    return buffer


def _cluster_texts(text: str, shaped: list[Any]) -> dict[int, str]:
    """By where each starts in the text."""
    starts = sorted({info.cluster for info in shaped})
    return {start: text[start:end] for start, end in pairwise([*starts, len(text)])}


def _with_fonts(text: str, choices: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for cluster in clusters(text):
        if font := font_with(cluster, choices):
            yield font, cluster
            continue
        for character in JOINERS.sub("", cluster):
            if not (font := font_with(character, choices)):
                fault = Words("The fonts lack {character}. Replace it in {text}.")
                raise PnpError(fault.filled(character=described(character), text=quoted(text)))
            yield font, character
