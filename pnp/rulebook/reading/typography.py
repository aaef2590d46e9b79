"""Tidies a typed text: cleans up its odd characters, guesses its language, and curls its quotes."""

import re
import unicodedata
from itertools import islice

from pnp.rulebook.manuscript import Manuscript, Phrase

# Invisible characters to drop. Joiners stay after an emoji or a letter of a script that uses them.
_INVISIBLE = re.compile(
    "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]"
    "|(?<![\u0900-\u1fff\u2100-\U0010ffff])[\u200c\u200d]"
    "|(?<![0-9#*\xa9\xae\u2030-\U0010ffff])[\ufe00-\ufe0f]"
)
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys([*range(0x2000, 0x200B), 0x205F], " ")
    | {0x2007: "\xa0", 0x202F: "\xa0", 0x2010: "-", 0x2011: "-"}
)
# A web page's no-break spaces for indents, after a marker, on a line of their own, or in a tag.
_LAYOUT_SPACES = re.compile(
    r"^[ \xa0]*+(?:(?:[#>*+-]++|\d++[.)])[ \xa0]++)*+|<[A-Za-z][^<>\n]*+>", re.MULTILINE
)
# A list that is pasted from Word has bullets that only the Symbol and Wingdings fonts can show.
_WORD_BULLET = re.compile("^( *)[\uf0a7\uf0b7\uf0d8](?= )", re.MULTILINE)
_ENGLISH = frozenset(
    ["the", "and", "you", "your", "of", "to", "each", "with", "it", "that", "this"]
)
_CURLED = {'"': ("“", "”"), "'": ("‘", "’")}
_OPENS_AFTER = " \n\xa0([{—–/“‘"


def cleaned(text: str) -> str:
    """The text without invisible characters, and with plain spaces, hyphens and Word bullets.

    A no-break space stays, unless it is an indent, or the text or its line has few other spaces.
    """
    text = (
        unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_PLAIN_FORMS).expandtabs(4)
    )
    text = _WORD_BULLET.sub(r"\1•", text)
    if "\xa0" not in text:
        return text
    text = _LAYOUT_SPACES.sub(lambda found: found[0].replace("\xa0", " "), _with_plain_spaces(text))
    return "\n".join(map(_with_plain_spaces, text.split("\n")))


def _with_plain_spaces(text: str) -> str:
    """The text with its no-break spaces made plain, if most of its spaces are of that kind."""
    is_mostly_no_break = text.count("\xa0") > max(3, 2 * text.count(" "))
    return text.replace("\xa0", " ") if is_mostly_no_break else text


def language_of(manuscript: Manuscript) -> str:
    """The text's language tag: the author's own, or "en" if it reads as English, or else ""."""
    if re.fullmatch(r"[A-Za-z]{2,3}([-_]\w{2,8})*", manuscript.language, re.ASCII):
        return manuscript.language.replace("_", "-")
    sample = " ".join(islice(manuscript.texts(), 2000))[:20_000].lower()
    words = re.findall(r"[^\W\d_]+", sample)
    is_latin = sum(map(str.isascii, words)) >= 0.8 * len(words)
    is_english = len(words) < 25 or sum(word in _ENGLISH for word in words) > len(words) / 25
    return "en" if is_latin and is_english else ""


def curl_quotes(phrase: Phrase) -> None:
    """Replace straight quotes with curly ones, in place.

    After a digit, a quote that closes nothing stays straight, as the sign for inches or feet.
    """
    before, is_open = " ", {'"': False, "'": False}
    for index, run in enumerate(phrase):
        text = run.text
        if "code" not in run.looks and "://" not in text and ('"' in text or "'" in text):
            characters = list(text)
            for at in (found.start() for found in re.finditer("[\"']", text)):
                mark, after = text[at], text[at + 1 : at + 4]
                last = characters[at - 1] if at else before
                is_elision = mark == "'" and bool(re.match(r"\d\d|em\b|til", after))
                opens = last in _OPENS_AFTER and not is_elision and not after.startswith(" ")
                if last.isdigit() and not is_open[mark] and after[:1] != "s":
                    continue
                is_open[mark] = opens or (is_open[mark] and after[:1].isalpha())
                opening, closing = _CURLED[mark]
                characters[at] = opening if opens else closing
            text = "".join(characters)
            phrase[index] = run._replace(text=text)
        before = "x" if run.picture else text[-1:] or before


def is_chinese_or_japanese(character: str) -> bool:
    """Whether the character is of a script with no spaces between words: Chinese or Japanese.

    Korean characters are as wide as those, but Korean has spaces.
    """
    is_wide = bool(character) and unicodedata.east_asian_width(character) in ("W", "F")
    return is_wide and character < "\U0001f000" and not "가" <= character <= "힣"
