"""A command as it must be typed."""

import re
import shlex
from collections.abc import Iterable


def command_line(words: Iterable[str], on_windows: bool = False) -> str:
    if on_windows:
        return " ".join(map(_quoted_for_windows, words))
    return shlex.join(words)


def _quoted_for_windows(word: str) -> str:
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else '"' + word.replace('"', '""') + '"'
