"""Choosing fonts for the characters that the bundled fonts lack."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.words import Words
from pnp.press.type import fonts, shaping
from pnp.press.type.characters import described

# Gives the files of installed fonts that have some of these characters, the best first.
FontFinder = Callable[[Collection[str]], Iterable[Source]]

RIGHT_TO_LEFT = Words("The character {character} reads from right to left, which pnp cannot set.")
# A collection for Chinese, Japanese and Korean has a font for each, marked so in its name.
_REGIONS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hant": "TC", "zh-hk": "HK"}


def installed_fonts_for(text: str, find: FontFinder) -> list[str]:
    """The installed fonts that supply the characters of this text that ours lack.

    A character that no font has is left for the drawing to report.
    """
    if backward := next(filter(reads_right_to_left, text), None):
        raise PnpError(RIGHT_TO_LEFT.filled(character=described(backward)))
    lacking = lacking_from_ours(text)
    return take_installed(find, lacking, region_of("", lacking))


def reads_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def lacking_from_ours(characters: Iterable[str]) -> set[str]:
    """Those of the characters that no bundled font has."""
    return {each for each in characters if not shaping.font_with(each, fonts.FALLBACKS)}


def take_installed(find: FontFinder, lacking: set[str], region: str) -> list[str]:
    """The installed fonts that supply characters in `lacking`, which loses those characters."""
    taken: list[str] = []
    for file in find(lacking) if lacking else ():
        with suppress(PnpError):  # Its license may forbid embedding it.
            taken += take_from(file, lacking, region)
        if not lacking:
            break
    return taken


def take_from(file: Source, lacking: set[str], region: str) -> list[str]:
    """The file's fonts that supply characters in `lacking`, which loses those characters."""
    taken = []
    names = {font: fonts.full_name(font) for font in fonts.own_fonts(file)}

    def rank(font: str) -> tuple[bool, bool]:
        is_for_elsewhere = region not in names[font].split()
        return is_for_elsewhere, "Mono" in names[font]

    for font in sorted(names, key=rank):
        if supplied := {character for character in lacking if fonts.has(font, character)}:
            lacking -= supplied
            taken.append(font)
    return taken


def region_of(language: str, characters: Collection[str]) -> str:
    """Which font of a Chinese, Japanese and Korean collection suits a text, such as "JP".

    The language decides. Failing that, kana mean Japanese, and all else Simplified Chinese.
    """
    for start, region in _REGIONS.items():
        if language.lower().startswith(start):
            return region
    return "JP" if any("ぁ" <= character <= "ヿ" for character in characters) else "SC"
