"""Turns characters into glyphs, with kerning and ligatures, in the first font that has them."""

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

# Characters that join or vary their neighbors, and need no glyph of their own.
JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
# The most characters in a cluster. No real one is longer, and a line must be able to break within
# an endless pile of accents.
LONGEST_CLUSTER = 32
# HarfBuzz gathers clusters before it looks at any font, and far faster than uniseg does.
_NO_GLYPHS = uharfbuzz.Font(uharfbuzz.Face(b""))
# Matches text in which each character stands alone: Latin, Greek, Cyrillic, punctuation, symbols.
_ALL_SINGLE = re.compile(r"[\0-\u02ff\u0370-\u0482\u2010-\u205e\u2100-\u2bff]*")
_WORD_OR_SPACE = re.compile("[^ ]+| ")


class Glyph(NamedTuple):
    """One shaped glyph, with its advance and its offsets in ems.

    The first glyph of a cluster holds all the cluster's text, and any others hold none.
    """

    number: int
    text: str
    advance: float
    right: float
    up: float


def clusters(text: str) -> list[str]:
    """The text split into what a reader sees as characters, such as a letter with its accents.

    A whole emoji is one too, however many code points it has.
    """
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
    """The first of the fonts that can print the whole cluster, or None."""
    if len(cluster) > 1 and ("\u200d" in cluster or "\u20e3" in cluster):
        choices = (fonts.EMOJI, *choices)
    needed = JOINERS.sub("", cluster)
    return next((font for font in choices if all(fonts.has(font, each) for each in needed)), None)


def runs(text: str, choices: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """The text split into (font, text) pieces, each in the first of the fonts that can print it."""
    if text.isascii() and text.isprintable():
        yield choices[0], text
        return
    for font, group in groupby(_with_fonts(text, choices), lambda pair: pair[0]):
        yield font, "".join(piece for _, piece in group)


def glyphs(text: str, font: str, is_tracked: bool) -> Iterator[Glyph]:
    """The glyphs that print the text in this font. Tracked, or spaced-out, text has no ligatures.

    It is shaped word by word, since words repeat and can be cached.
    """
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
    """The text of each shaped cluster, by the index at which it starts."""
    starts = sorted({info.cluster for info in shaped})
    return {start: text[start:end] for start, end in pairwise([*starts, len(text)])}


def _with_fonts(text: str, choices: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each cluster of the text, after the font to print it in. It raises if no font can."""
    for cluster in clusters(text):
        if font := font_with(cluster, choices):
            yield font, cluster
            continue
        for character in JOINERS.sub("", cluster):
            if not (font := font_with(character, choices)):
                fault = Words("The fonts lack {character}. Replace it in {text}.")
                raise PnpError(fault.filled(character=described(character), text=quoted(text)))
            yield font, character
