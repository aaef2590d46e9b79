"""IDs to read off paper: a version character, a number in base 23, and a check character."""

import re
from collections.abc import Mapping

from pnp.common.errors import PnpError
from pnp.common.words import listed

# No two of these look alike. Their count is prime, so the check character catches every
# single wrong character and every swap of two.
ALPHABET = "234679ACDEFHJKMNPRTVWXY"
BASE = len(ALPHABET)
DIGITS = 6
LENGTH = DIGITS + 2


def encode(version: str, number: int) -> str:
    body = version + "".join(ALPHABET[number // BASE**i % BASE] for i in reversed(range(DIGITS)))
    return body + _check_character(body)


def decode(text: str, counts: Mapping[str, int], what: str) -> tuple[str, int]:
    """An ID's version and number. `counts` has each known version, with how many IDs it has."""
    code = _tidy(text)
    number = 0
    if len(code) != LENGTH:
        fault = f"it has {len(code)} characters, not {LENGTH}"
    elif strangers := [character for character in code if character not in ALPHABET]:
        fault = f"IDs never hold '{strangers[0]}'"
    elif code[-1] != _check_character(code[:-1]):
        fault = "its check character does not match, so there is a typo"
    elif code[0] not in counts:
        fault = (
            f"those start with {listed(counts, 'or')}, so this is for another game or a newer pnp"
        )
    else:
        for character in code[1:-1]:
            number = number * BASE + ALPHABET.index(character)
        if number < counts[code[0]]:
            return code[0], number
        fault = "its number is out of range"
    raise PnpError(f"'{text}' is not the ID of a {what}: {fault}. Compare it with the printed ID.")


def resembles_id(text: str) -> bool:
    """Whether this was more likely meant as an ID than as the name of a file."""
    code = _tidy(text)
    return code.isalnum() and abs(len(code) - LENGTH) <= 2


def _tidy(text: str) -> str:
    return re.sub(r"[\s-]", "", text).upper()


def _check_character(body: str) -> str:
    total = sum(place * ALPHABET.index(character) for place, character in enumerate(body, 1))
    return ALPHABET[total % BASE]
