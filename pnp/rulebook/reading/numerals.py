"""The numbers, letters and Roman numerals that count a list's items."""

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _ROMAN_UNITS][1:]
_LETTERS = list("abcdefghijklmnopqrstuvwxyz")
# By HTML's name for each kind of list.
NUMERALS = {
    "a": _LETTERS,
    "A": list(map(str.upper, _LETTERS)),
    "i": _ROMAN,
    "I": list(map(str.upper, _ROMAN)),
}


def numeral(number: int, kind: str) -> str:
    """The number as a list of this kind shows it: 2 is "b" for "a", and "II" for "I".

    It is in digits for any other kind, and past z or xxxix.
    """
    numerals = NUMERALS.get(kind, [])
    return numerals[number - 1] if 1 <= number <= len(numerals) else str(number)
