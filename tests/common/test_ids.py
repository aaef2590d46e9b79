from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.common import ids
from pnp.common.errors import PnpError
from pnp.common.words import Language, Words

COUNT = ids.BASE**ids.DIGITS


def read(code):
    return ids.decode(code, {"C": COUNT}, Words("{text} is no card."))[1]


def test_no_two_characters_look_alike():
    for alike in ("0OQD", "1IL", "5S", "2Z", "8B", "6G", "UV"):
        assert sum(character in ids.ALPHABET for character in alike) <= 1


@given(st.integers(0, COUNT - 1))
def test_an_id_reads_back_however_it_is_spaced_or_capitalized(number):
    code = ids.encode("C", number)
    assert read(code) == read(f" {code[:4].lower()}-{code[4:]}") == number


@given(st.integers(0, COUNT - 1))
def test_every_wrong_dropped_or_swapped_character_is_caught(number):
    code = ids.encode("C", number)
    typos = {code[:i] + c + code[i + 1 :] for i in range(8) for c in [*ids.ALPHABET, "", "O"]}
    typos |= {
        code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :]
        for i, j in combinations(range(8), 2)
    }
    for typo in typos - {code}:
        with pytest.raises(PnpError):
            read(typo)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pt"])
def test_an_id_may_be_typed_with_the_label_that_is_printed_before_it(language):
    printed = Language(language).say(Words("ID {code}"), code=ids.encode("C", 7))
    for typed in (printed, printed.lower(), printed.replace(" ", ": ")):
        assert ids.resembles_id(typed)
        assert read(typed) == 7
