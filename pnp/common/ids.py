"""IDs that are easy to read off paper: a version, a number in base 23, and a check character."""

import re
from collections.abc import Mapping

from pnp.common.errors import PnpError
from pnp.common.words import Plural, Wording, Words, either, quoted, sentences

# No two of these look alike. Their count is prime, so the check character catches every
# single wrong character and every swap of two.
ALPHABET = "234679ACDEFHJKMNPRTVWXY"
BASE = len(ALPHABET)
DIGITS = 6
LENGTH = DIGITS + 2
# What our languages print before an ID. Each has a letter that no ID holds.
_LABEL = re.compile(rf"^(ID|CODE):?(?=.{{{LENGTH - 1}}})")


def encode(version: str, number: int) -> str:
    """The eight-character ID for this version character and number."""
    body = version + "".join(ALPHABET[number // BASE**i % BASE] for i in reversed(range(DIGITS)))
    return body + _check_character(body)


def decode(text: str, counts: Mapping[str, int], refusal: Words) -> tuple[str, int]:
    """Read an ID as its version character and its number, or raise a `PnpError` that says why not.

    `counts` maps each known version to how many IDs it has. `refusal` is the error's first
    sentence, and has a blank named `text`.
    """
    code = _normalized(text)
    if fault := _fault(code, counts):
        advice = Words("Compare it with the printed ID.")
        raise PnpError(sentences(refusal.filled(text=quoted(text)), fault, advice))
    return code[0], _number(code)


def resembles_id(text: str) -> bool:
    """Whether the text was more likely meant as an ID than as the name of a file."""
    code = _normalized(text)
    return code.isalnum() and abs(len(code) - LENGTH) <= 2


def _fault(code: str, counts: Mapping[str, int]) -> Wording | None:
    """What is wrong with this ID, or None if it is valid."""
    if len(code) != LENGTH:
        return Plural(
            "It has {count} character, not {length}.",
            "It has {count} characters, not {length}.",
            count=len(code),
            length=LENGTH,
        )
    if strangers := [character for character in code if character not in ALPHABET]:
        return Words("IDs never hold {character}.", character=quoted(strangers[0]))
    if code[-1] != _check_character(code[:-1]):
        return Words("Its check character does not match, so there is a typo.")
    if code[0] not in counts:
        return Words(
            "Those start with {letters}, so this is for another game or a newer pnp.",
            letters=either(counts),
        )
    return Words("Its number is out of range.") if _number(code) >= counts[code[0]] else None


def _number(code: str) -> int:
    """The number that an ID's six middle characters spell in base 23."""
    number = 0
    for character in code[1:-1]:
        number = number * BASE + ALPHABET.index(character)
    return number


def _normalized(text: str) -> str:
    """The ID in capitals, without spaces, hyphens or the label that is printed before it."""
    return _LABEL.sub("", re.sub(r"[\s-]", "", text).upper())


def _check_character(body: str) -> str:
    total = sum(place * ALPHABET.index(character) for place, character in enumerate(body, 1))
    return ALPHABET[total % BASE]
