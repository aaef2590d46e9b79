"""Finding a font for every character that a text prints."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnp.common.errors import PnpError, concerning, line_numbered
from pnp.common.textfile import Source
from pnp.common.words import Plural, Setting, Words, listed, quoted
from pnp.press.type import fonts, shaping
from pnp.press.type.characters import described, kind_of
from pnp.rulebook.reading.markup import unescaped

# Gives the files of installed fonts that have some of these characters, the best first.
FontFinder = Callable[[Collection[str]], Iterable[Source]]

# A collection for Chinese, Japanese and Korean has a font for each, marked so in its name.
_REGIONS = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hant": "TC", "zh-hk": "HK"}
MOST_LISTED = 60


class Coverage(NamedTuple):
    own_fonts: tuple[str, ...]
    # The names of those that were found on the system.
    installed: list[str]


def coverage_of(
    texts: Iterable[str], typed: str, given: Sequence[Source], find: FontFinder, language: str
) -> Coverage:
    """The fonts that are needed beyond ours. `typed` is the file, to say where a character is."""
    characters = {character for text in texts for character in text} - {"\n"}
    if backward := [c for c in characters if unicodedata.bidirectional(c) in ("R", "AL")]:
        line, first = min(_places(backward, typed))
        fault = Words("The character {character} reads from right to left, which pnp cannot set.")
        raise PnpError(fault.filled(character=described(first)), place=line_numbered(line))
    lacking = {
        character for character in characters if not shaping.font_with(character, fonts.FALLBACKS)
    }
    region = _region(language, lacking)
    with concerning(option="font"):
        own = [font for file in given for font in _useful(file, lacking, region)]
    installed: list[str] = []
    for file in find(lacking) if lacking else ():
        with suppress(PnpError):  # Its license may forbid embedding it.
            installed += _useful(file, lacking, region)
        if not lacking:
            break
    if lacking:
        raise _no_font_has(lacking, typed)
    return Coverage((*own, *installed), list(map(fonts.full_name, installed)))


def _no_font_has(lacking: set[str], typed: str) -> PnpError:
    places = sorted(_places(lacking, typed))
    named: list[object] = []
    kinds: set[str] = set()
    for line, character in places[:MOST_LISTED]:
        kind = str(kind_of(character))
        is_explained = kind in kinds and character.isprintable()
        name = quoted(character) if is_explained else described(character)
        named.append(Words("{name} in line {line}", name=name, line=line))
        kinds.add(kind)
    if rest := "".join(character for _, character in places[MOST_LISTED:]):
        named.append(rest)
    fault = Plural(
        "No font has {characters}. Replace it, or add a font that has it with {font}.",
        "No font has {characters}. Replace them, or add a font that has them with {font}.",
    )
    return PnpError(fault.filled(count=len(places), characters=listed(named), font=Setting("font")))


def _useful(file: Source, lacking: set[str], region: str) -> list[str]:
    """The file's fonts that supply some of what is lacking, which is then struck off."""
    useful = []
    names = {font: fonts.full_name(font) for font in fonts.own_fonts(file)}

    def rank(font: str) -> tuple[bool, bool]:
        is_for_elsewhere = region not in names[font].split()
        return is_for_elsewhere, "Mono" in names[font]

    for font in sorted(names, key=rank):
        if supplied := {character for character in lacking if fonts.has(font, character)}:
            lacking -= supplied
            useful.append(font)
    return useful


def _region(language: str, characters: Collection[str]) -> str:
    for start, region in _REGIONS.items():
        if language.lower().startswith(start):
            return region
    return "JP" if any("ぁ" <= character <= "ヿ" for character in characters) else "SC"


def _places(characters: Iterable[str], typed: str) -> Iterable[tuple[int, str]]:
    first_lines: dict[str, int] = {}
    for number, line in enumerate(typed.split("\n"), 1):
        for character in set(unescaped(line)):
            first_lines.setdefault(character, number)
    return ((first_lines.get(character, 1), character) for character in characters)
