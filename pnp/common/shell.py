"""A command as it must be typed."""

import re
import shlex
from collections.abc import Sequence

LONGEST_PRINTED = 100
_PLAIN = re.compile(r"[\w.:/\\-]+")
# Between double quotes, PowerShell reads these where Command Prompt does not, or the reverse.
_READ_DIFFERENTLY = re.compile('[$`%"“”„]')


def command_line(words: Sequence[str]) -> str:
    """For a Unix shell."""
    return shlex.join(words)


def printable_line(words: Sequence[str]) -> str:
    """The same for a page: short, and with escapes for what our fonts may lack."""

    def escaped(character: str) -> str:
        is_plain = character.isascii() and character.isalnum()
        return character if is_plain else f"\\U{ord(character):08x}"

    def spelled(word: str) -> str:
        if len(word) > LONGEST_PRINTED:
            return "..."
        if all(" " <= each <= "~" or "À" <= each <= "ÿ" for each in word) and "  " not in word:
            return shlex.quote(word)
        return f"$'{''.join(map(escaped, word))}'"

    return " ".join(map(spelled, words))


def windows_lines(words: Sequence[str]) -> dict[str, str]:
    """The line for each shell by name, or one unnamed line if it suits both."""
    line = " ".join(map(_for_command_prompt, words))
    if not any(map(_READ_DIFFERENTLY.search, words)):
        return {"": line}
    return {"Command Prompt": line, "PowerShell": " ".join(map(_for_powershell, words))}


def _for_command_prompt(word: str) -> str:
    if _PLAIN.fullmatch(word):
        return word
    # A percent sign can be escaped only outside the quotes.
    return "^%".join(piece and _double_quoted(piece) for piece in word.split("%")) or '""'


def _double_quoted(text: str) -> str:
    """Backslashes before a quote would escape it, unless they are doubled."""
    text = re.sub(r'(\\+)(?="|$)', r"\1\1", text)
    return '"' + text.replace('"', '""') + '"'


def _for_powershell(word: str) -> str:
    return word if _PLAIN.fullmatch(word) else "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
