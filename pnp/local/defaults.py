"""The paper and language to print with, when the user names none."""

import locale
import os
import re
import sys
from collections.abc import Callable, Collection

from pnp.common.errors import choose, concerning
from pnp.languages import SOURCE, language_folders, language_meant
from pnp.press.paper import LETTER_COUNTRIES, PAPERS


def paper_name() -> str:
    """The default paper: the one in PNP_PAPER, or else the usual one in the user's country."""
    if setting := _chosen("PNP_PAPER", PAPERS):
        return setting
    country = re.search(r"[_-]([A-Z]{2})\b", _locale_name())
    return "letter" if country and country[1] in LETTER_COUNTRIES else "a4"


def language_name() -> str:
    """The code of the default language: the one in PNP_LANGUAGE, or else English."""
    return _chosen("PNP_LANGUAGE", language_folders(), language_meant) or SOURCE


def _chosen(variable: str, known: Collection[str], read: Callable[[str], str] = str) -> str:
    """The known word in this environment variable, once `read` has tidied it, or "" if unset."""
    setting = os.environ.get(variable, "").strip()
    with concerning(place=variable):
        return setting and choose(read(setting), known)


def _locale_name() -> str:
    """The name of the locale that decides the paper, such as "en_US.UTF-8"."""
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return locale.setlocale(locale.LC_CTYPE)
