"""Which paper a user means."""

import locale
import os
import re
import sys

from pnp.common.errors import choose
from pnp.press.paper import LETTER_COUNTRIES, PAPERS


def paper_name() -> str:
    """PNP_PAPER, else what is usual in the user's country."""
    if setting := os.environ.get("PNP_PAPER", "").strip():
        return choose("paper (set by PNP_PAPER)", setting, PAPERS)
    country = re.search(r"[_-]([A-Z]{2})\b", _locale_name())
    return "letter" if country and country[1] in LETTER_COUNTRIES else "a4"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)
