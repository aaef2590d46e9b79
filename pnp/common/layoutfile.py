"""Read and write the TOML of both games' layout files. Reading forgives common slips."""

import re
import tomllib
from collections.abc import Collection, Iterable
from contextlib import suppress

from pnp.common.errors import PnpError, line_numbered, unknown
from pnp.common.textfile import Source, read_text, tidied
from pnp.common.words import Words, quoted, sentences

LIMIT_MB = 1
# The most characters in a name or a credit. No sheet has room for so many.
LONGEST_VALUE = 5000

_CURLY_BLOCK_QUOTES = re.compile("[\"“”„]{3}|['‘’]{3}")
_CODE_FENCE = re.compile("^```.*", re.M)
_LOOSE_SETTING = re.compile(r"""^([ \t]*+\w++[ \t]*+=[ \t]*+)(?![\s"'\[])(.+)""", re.M)
# A curly-quoted value runs to the first closing quote that only a comment, or nothing, follows.
_CURLY_VALUE = re.compile(r"""[“„‘”](.*?)[”“’‘"](?:[ \t]*+#.*)?""")
# In a value with no quotes, "Maze #2" holds a number and no comment.
_COMMENT = re.compile(r"[ \t]#(?!\d)")
_ESCAPES = {'"': '\\"', "\\": "\\\\"}
# The TOML parser takes quadratic time over a key with many dots.
MOST_DOTS = 5000
# The parser's errors are in English only. This maps how each begins to words that we translate.
_CAUSES = {
    "Cannot overwrite|Cannot declare": Words("A key is given twice."),
    "Unterminated string|Illegal character|Found invalid character|Expected \"'": Words(
        "A quote is never closed."
    ),
    "Unescaped|Invalid hex|Escaped character": Words("A backslash in quotes must be doubled."),
    "Unclosed": Words("A bracket is never closed, or a comma is missing."),
    "Expected newline": Words("Something follows the end of a value."),
    "Expected '='|Invalid statement|Invalid initial": Words("This line is not a setting."),
}


def read_fields(
    source: Source, required: Collection[str], optional: Collection[str]
) -> dict[str, str]:
    """Read a layout file as a map from each key, in lower case, to its text.

    A key that is unknown, doubled, or required and missing raises a `PnpError`.
    """
    known = [*required, *optional]
    fields: dict[str, str] = {}
    for typed, value in _parse(read_text(source, LIMIT_MB)).items():
        key = typed.lower()
        if key not in known:
            raise unknown(Words("{word} is not a known key."), typed, known)
        if key in fields:
            raise PnpError(Words("{key} is given twice. Remove one.", key=quoted(key)))
        rows = value if isinstance(value, list) else [value]
        if not all(isinstance(row, str) for row in rows):
            raise PnpError(Words("{key} must be text. Put it in quotes.", key=quoted(key)))
        fields[key] = "\n".join(map(str, rows))
        if key not in required and len(one_line(fields[key])) > LONGEST_VALUE:
            fault = Words("{key} is too long. Keep it to {most:,} characters.")
            raise PnpError(fault.filled(key=quoted(key), most=LONGEST_VALUE))
    for key in required:
        if key not in fields:
            fault = Words('{key} is missing. Add {name} = """, its rows, and """.')
            raise PnpError(fault.filled(key=quoted(key), name=key))
    return fields


def rows_of(block: str) -> list[list[str]]:
    """Split a block of text into rows of words, leaving out blank rows and `#` comments.

    Spaces, commas, semicolons and bars all separate words.
    """
    lines = tidied(block).split("\n")
    rows = (re.findall(r"[^\s,;|]+", line.partition("#")[0]) for line in lines)
    return [row for row in rows if row]


def one_line(text: str) -> str:
    """The text with each run of spaces and line breaks made a single space."""
    return " ".join(text.split())


def format_fields(**fields: str) -> str:
    """A line of TOML, `key = "value"`, for each field that is not empty."""
    return "".join(f"{key} = {_toml_string(value)}\n" for key, value in fields.items() if value)


def format_block(key: str, rows: Iterable[str]) -> str:
    """The TOML that sets `key` to these rows, as one string in triple quotes."""
    return "\n".join([f'{key} = """', *rows, '"""\n'])


def _toml_string(text: str) -> str:
    """The text as a quoted TOML string that reads back exactly.

    Whatever TOML forbids, or reading a file would tidy away, is escaped.
    """
    is_tidy = tidied(text) == text

    def spelled(character: str) -> str:
        is_safe = character.isprintable() and (is_tidy or character.isascii())
        return _ESCAPES.get(character, character if is_safe else f"\\U{ord(character):08X}")

    return f'"{"".join(map(spelled, text))}"'


def _parse(text: str) -> dict[str, object]:
    """Parse strict TOML or, failing that, TOML in a code fence or with curly or missing quotes."""
    if text.count(".") > MOST_DOTS:
        raise PnpError(Words("It holds over {most:,} dots. Is it the right file?", most=MOST_DOTS))
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    text = _CURLY_BLOCK_QUOTES.sub('"""', _CODE_FENCE.sub("", text))
    text = _LOOSE_SETTING.sub(lambda found: found[1] + _toml_string(_unquoted(found[2])), text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _not_toml(str(error), text) from None


def _not_toml(reason: str, text: str) -> PnpError:
    """Turn the TOML parser's error message into a `PnpError` in our words, with the line."""
    causes = (words for opening, words in _CAUSES.items() if re.match(opening, reason))
    fault = sentences(
        Words("This is not valid TOML."),
        next(causes, Words("A value cannot be read.")),
        Words('Write each setting once, as key = "value", and put rows between two lines of """.'),
    )
    if found := re.search(r"\(at line (\d+), column \d+\)$", reason):
        return PnpError(fault, place=line_numbered(int(found[1])))
    if reason.endswith("(at end of document)"):
        return PnpError(fault, place=line_numbered(text.rstrip().count("\n") + 1))
    return PnpError(fault)


def _unquoted(value: str) -> str:
    """A value that was typed with curly quotes or none, without those quotes or its comment."""
    if curly := _CURLY_VALUE.fullmatch(value.rstrip()):
        return curly[1]
    return _COMMENT.split(value)[0].strip().lstrip("“„‘")
