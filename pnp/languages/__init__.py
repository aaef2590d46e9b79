"""Find each language's folder, and read its catalog and its books. See docs/languages.md."""

import gettext
import os
import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

# The language that messages are written in, which therefore has no catalog.
SOURCE = "en"
# This variable names a folder of more languages, so a translator can try one without changing pnp.
# The static site puts the visitor's language there.
MORE = "PNP_LANGUAGES"
# The line under each heading of a translated book, which says what English its section came from.
# scripts/words.py writes and checks these.
FINGERPRINT = re.compile(r"^<!-- translates (\w+) --> *\n", re.MULTILINE)


def language_folders() -> dict[str, Traversable]:
    """Each language's folder, by its code, with English first."""
    found = list(files(__name__).iterdir())
    if more := os.environ.get(MORE):
        found += Path(more).glob("*")
    # Only a language's folder has books.
    folders = {each.name: each for each in found if (each / "minocard.md").is_file()}
    return {
        code: folders[code] for code in sorted(folders, key=lambda code: (code != SOURCE, code))
    }


def language_meant(typed: str) -> str:
    """The code of our language that a tag or a locale means, such as "pt" for "pt-BR".

    Text that means none of them comes back as it is.
    """
    known = {code.lower(): code for code in [SOURCE, *language_folders()]}
    # A locale may end in an encoding and a modifier, as de_DE.UTF-8@euro does.
    parts = re.split("[-_]", re.split("[.@]", typed.lower())[0])
    shorter = ("_".join(parts[:count]) for count in range(min(len(parts), 3), 0, -1))
    return next((known[code] for code in shorter if code in known), typed)


@cache
def catalog(code: str) -> gettext.NullTranslations:
    """The translations of all messages into the language with this code."""
    if code == SOURCE:
        return gettext.NullTranslations()
    with (language_folders()[code] / "words.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def read_book(code: str, name: str) -> str:
    """The Markdown of one of our books in this language, without its sections' fingerprints."""
    text = (language_folders()[code] / f"{name}.md").read_text(encoding="utf-8")
    return FINGERPRINT.sub("", text)
