"""Quote a command's words so that they can be typed into a shell."""

import re
import shlex
from collections.abc import Sequence

LONGEST_PRINTED = 100
_PLAIN = re.compile(r"[\w.:/\\-]+")
# Between double quotes, PowerShell reads these where Command Prompt does not, or the reverse.
_READ_DIFFERENTLY = re.compile('[$`%"“”„]')


def command_line(words: Sequence[str]) -> str:
    """The words as one command line, quoted for a Unix shell."""
    return shlex.join(words)


def printable_line(words: Sequence[str]) -> str:
    """The words as a Unix command line that can be printed on a page.

    A very long word becomes "...", and characters that our fonts may lack are escaped.
    """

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
    """The words as a Windows command line, keyed by shell: Command Prompt and PowerShell.

    If one line suits both, it is the only entry, and its key is "".
    """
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
    """The text in double quotes for Windows. Quotes, and backslashes before a quote, double."""
    text = re.sub(r'(\\+)(?="|$)', r"\1\1", text)
    return '"' + text.replace('"', '""') + '"'


def _for_powershell(word: str) -> str:
    return word if _PLAIN.fullmatch(word) else "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
