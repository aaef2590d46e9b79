"""Finds a font for every character that a text prints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.common.errors import PnpError, concerning, line_numbered
from pnp.common.textfile import Source
from pnp.common.words import Plural, Setting, Words, listed, quoted
from pnp.press.type import extra_fonts, fonts
from pnp.press.type.characters import described, kind_of
from pnp.press.type.extra_fonts import FontFinder
from pnp.rulebook.reading.markup import unescaped

MOST_LISTED = 60


class Coverage(NamedTuple):
    """The fonts that a text needs besides the bundled ones."""

    own_fonts: tuple[str, ...]
    # The full names of the fonts that were found on the system, rather than given.
    installed: list[str]


def coverage_of(
    texts: Iterable[str], typed: str, given: Sequence[Source], find: FontFinder, language: str
) -> Coverage:
    """Choose fonts for the characters that ours lack: first those given, then the system's.

    It raises a PnpError for a character that no font has, or that reads from right to left.
    `typed` is the file's text, which gives the error its lines.
    """
    characters = {character for text in texts for character in text} - {"\n"}
    if backward := list(filter(extra_fonts.reads_right_to_left, characters)):
        line, first = min(_first_lines(backward, typed))
        fault = extra_fonts.RIGHT_TO_LEFT.filled(character=described(first))
        raise PnpError(fault, place=line_numbered(line))
    lacking = extra_fonts.lacking_from_ours(characters)
    region = extra_fonts.region_of(language, lacking)
    with concerning(option="font"):
        own = [font for file in given for font in extra_fonts.take_from(file, lacking, region)]
    installed = extra_fonts.take_installed(find, lacking, region)
    if lacking:
        raise _no_font_has(lacking, typed)
    return Coverage((*own, *installed), list(map(fonts.full_name, installed)))


def _no_font_has(lacking: set[str], typed: str) -> PnpError:
    """The error that names each of these characters, and the line where it first appears."""
    places = sorted(_first_lines(lacking, typed))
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


def _first_lines(characters: Iterable[str], typed: str) -> Iterable[tuple[int, str]]:
    """Each character with the number of the first line that holds it, as (line, character)."""
    first_lines: dict[str, int] = {}
    for number, line in enumerate(typed.split("\n"), 1):
        for character in set(unescaped(line)):
            first_lines.setdefault(character, number)
    return ((first_lines.get(character, 1), character) for character in characters)
