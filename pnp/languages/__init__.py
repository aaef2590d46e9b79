"""A folder for each language: its catalog, and its books. See docs/languages.md."""

import gettext
import os
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

# The code is written in it, so it has no catalog.
SOURCE = "en"
# Names a folder of more languages, so that a translator can try one without changing pnp.
# The static site puts the visitor's language there.
MORE = "PNP_LANGUAGES"


def language_folders() -> dict[str, Traversable]:
    """By each language's code, with English first."""
    found = list(files(__name__).iterdir())
    if more := os.environ.get(MORE):
        found += Path(more).glob("*")
    # Only a language's folder has books.
    folders = {each.name: each for each in found if (each / "minocard.md").is_file()}
    return {
        code: folders[code] for code in sorted(folders, key=lambda code: (code != SOURCE, code))
    }


@cache
def catalog(code: str) -> gettext.NullTranslations:
    if code == SOURCE:
        return gettext.NullTranslations()
    with (language_folders()[code] / "words.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def read_book(code: str, name: str) -> str:
    return (language_folders()[code] / f"{name}.md").read_text(encoding="utf-8")
