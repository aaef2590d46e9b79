"""Plain words for a character that cannot be printed, which a screen may not show either."""

import unicodedata

from pnp.common.words import Term, Wording, Words, quoted

_JAPANESE = Words("a Japanese character")
# By the first word of a character's name in Unicode.
_SCRIPTS = {
    "CJK": Words("a Chinese or Japanese character"),
    "IDEOGRAPHIC": Words("a Chinese or Japanese character"),
    "HIRAGANA": _JAPANESE,
    "KATAKANA": _JAPANESE,
    "HANGUL": Words("a Korean character"),
    "ARABIC": Words("an Arabic character"),
    "HEBREW": Words("a Hebrew character"),
    "THAI": Words("a Thai character"),
}
# By how its category in Unicode begins.
_CATEGORIES = {
    "L": Words("a special letter"),
    "M": Words("an accent or a vowel sign"),
    "Co": Words("a symbol from a font like Wingdings"),
    "Cc": Words("an invisible character"),
    "Cf": Words("an invisible character"),
    "Z": Words("a special kind of space"),
}


def kind_of(character: str) -> Words:
    """Words for the sort of character that this is, such as "a Korean character"."""
    script, category = (
        unicodedata.name(character, "").split(" ")[0],
        unicodedata.category(character),
    )
    kinds = (kind for start, kind in _CATEGORIES.items() if category.startswith(start))
    return _SCRIPTS.get(script) or next(kinds, Words("a special symbol"))


def described(character: str) -> Wording:
    """The character in quotes, and then its kind. A box stands for one that no screen shows."""
    shown, kind = character if character.isprintable() else "□", kind_of(character)
    return Term(
        "a character and its kind", "{character} ({kind})", character=quoted(shown), kind=kind
    )
