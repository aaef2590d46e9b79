"""Finds the pictures that a text asks for. Only files in or under its folders are read."""

import os
import re
from functools import cached_property
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from pnp.common.errors import PnpError
from pnp.common.words import Setting, Words, quoted

# How many folders are looked through for a picture that is given by its name alone.
MOST_FOLDERS = 2000


class PictureFolders:
    """The folders in which a text's pictures may lie: its own, and perhaps a wider one.

    The wider folder is then the root for an address such as /img/board.png.
    """

    def __init__(self, text: Path, wider: str | None) -> None:
        if wider is not None and not os.path.isdir(wider):
            raise PnpError(f"{quoted(wider)} is not a folder.", option="pictures")
        self._roots = [Path(os.path.realpath(each)) for each in filter(None, [text.parent, wider])]

    def find(self, address: str) -> Path:
        """The file that a picture's address means. It raises if that is missing or outside."""
        typed = address.replace("\\", "/")
        spellings = dict.fromkeys([typed, re.split("[?#]", typed)[0]])  # As in board.png?raw=true.
        places = [root / each for each in spellings for root in self._roots]
        if typed.startswith("/"):
            places[:0] = [self._roots[-1] / each.lstrip("/") for each in spellings]
        allowed = [path for path in map(self._within_bounds, places) if path]
        if not allowed:
            fault = Words(
                "The picture {name} lies outside the text's folder. "
                "Copy it in, or give its folder with {option}."
            )
            raise PnpError(fault.filled(name=quoted(address), option=Setting("pictures")))
        found = next(filter(os.path.isfile, allowed), None) or self._by_ending(typed)
        if found is None:
            fault = Words(
                "The picture {name} is missing. Check its name, or give its folder with {option}."
            )
            raise PnpError(fault.filled(name=quoted(address), option=Setting("pictures")))
        return found

    def _within_bounds(self, path: Path) -> Path | None:
        """The path with its links followed, or None if it leads outside the folders.

        It is also checked before links are followed, since following one may touch a network.
        """

        def is_inside(place: str) -> bool:
            return any(Path(place).is_relative_to(root) for root in self._roots)

        if is_inside(os.path.normpath(path)) and is_inside(real := os.path.realpath(path)):
            return Path(real)
        return None

    def _by_ending(self, address: str) -> Path | None:
        """The first file in the folders whose path ends in this address, in any letter case.

        Obsidian finds a picture anywhere in its vault, and most editors ignore letter case.
        """
        wanted = folded(f"/{address.removeprefix('./')}")
        alike = self._files.get(wanted.rpartition("/")[2], [])
        paths = (
            self._within_bounds(path) for path in alike if folded(path.as_posix()).endswith(wanted)
        )
        return next((path for path in paths if path and os.path.isfile(path)), None)

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        """The paths of the files in the folders, by each file's `folded` name."""
        files: dict[str, list[Path]] = {}
        for root in self._roots:
            for parent, folders, names in islice(os.walk(root), MOST_FOLDERS):
                folders[:] = sorted(folder for folder in folders if not folder.startswith("."))
                for name in sorted(names):
                    files.setdefault(folded(name), []).append(Path(parent, name))
        return files


def folded(name: str) -> str:
    """The file name in a form for comparing, in which case and Unicode spelling do not count."""
    return normalize("NFC", name).casefold()
