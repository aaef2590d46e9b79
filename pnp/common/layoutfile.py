"""The TOML that both games' layout files are written in, read forgivingly."""

import json
import re
import tomllib
from collections.abc import Collection, Iterable

from pnp.common.errors import PnpError, suggestion
from pnp.common.textfile import Source, read_text
from pnp.common.words import quoted

LIMIT_MB = 1

_CURLY_BLOCK_QUOTES = re.compile("[\"“”„]{3}|['‘’]{3}")
_CODE_FENCE = re.compile("^```.*", re.M)
_LOOSE_VALUE = re.compile(
    r"""^([ \t]*\w+[ \t]*=[ \t]*)(?![\s"'\[])[“„‘]?(.*?)[”“’]?(?:[ \t]+#.*|[ \t]*)$""", re.M
)


def read_fields(
    source: Source, required: Collection[str], optional: Collection[str]
) -> dict[str, str]:
    """The file's keys, in lower case, with their text."""
    known = [*required, *optional]
    fields: dict[str, str] = {}
    for typed, value in _parse(read_text(source, LIMIT_MB)).items():
        key = typed.lower()
        if key not in known:
            raise PnpError(f"{quoted(typed)} is not a known key. {suggestion(key, known)}")
        if key in fields:
            raise PnpError(f"'{key}' is given twice. Remove one.")
        rows = value if isinstance(value, list) else [value]
        if not all(isinstance(row, str) for row in rows):
            raise PnpError(f"'{key}' must be text. Put it in quotes.")
        fields[key] = "\n".join(map(str, rows))
    for key in required:
        if key not in fields:
            raise PnpError(f'\'{key}\' is missing. Add {key} = """, its rows, and """.')
    return fields


def rows_of(block: str) -> list[list[str]]:
    """The words in each row of a block, whatever separates them, less blank rows and comments."""
    rows = (re.findall(r"[^\s,;|]+", line.partition("#")[0]) for line in block.split("\n"))
    return [row for row in rows if row]


def one_line(text: str) -> str:
    return " ".join(text.split())


def format_fields(**fields: str) -> str:
    """TOML for the fields that are not empty."""
    return "".join(
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in fields.items()
        if value
    )


def format_block(key: str, rows: Iterable[str]) -> str:
    return "\n".join([f'{key} = """', *rows, '"""\n'])


def _parse(text: str) -> dict[str, object]:
    """Read strict TOML, or failing that, TOML pasted in a code fence, or with loose quotes."""
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError):
        text = _CURLY_BLOCK_QUOTES.sub('"""', _CODE_FENCE.sub("", text))
        text = _LOOSE_VALUE.sub(lambda m: m[1] + json.dumps(m[2], ensure_ascii=False), text)
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PnpError(
            f"this is not valid TOML: {error}. Write each setting once, as "
            'key = "value", and put rows between two lines of """.'
        ) from None
