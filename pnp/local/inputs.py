"""The files that a job is given, read from the disk."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from pnp.common.errors import PnpError
from pnp.common.textfile import MEGABYTE, Source
from pnp.jobs.kinds import File, wrong_type
from pnp.local.pictures import PictureFolders


class Inputs:
    """Reads a job's input files, and lists their paths so that no result overwrites one."""

    def __init__(self) -> None:
        self.paths: list[Path] = []

    def fetch(self, given: object, kind: File) -> str | Source:
        """The file that `given` names, read from disk. A built-in name or an ID stays as text."""
        if isinstance(given, str) and kind.names:
            is_path = re.search(r"[./\\]", given) or os.path.isfile(given)
            if given.lower() in kind.names() or not is_path:
                return given
        name = path_text(given)
        return Source(name, self._read(Path(name), kind.limit_mb * MEGABYTE + 1))

    def picture_finder(self, text: Source, wider: str | None) -> Callable[[Source, str], bytes]:
        """A function that reads a text's pictures from its own folder, or from `wider`."""
        folders = PictureFolders(Path(text.name), wider and os.path.expanduser(wider))
        return lambda _, address: self._read(folders.find(address))

    def _read(self, path: Path, most_bytes: int = -1) -> bytes:
        self.paths.append(path)
        try:
            with path.open("rb") as file:
                return file.read(most_bytes)
        except OSError as error:
            raise PnpError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def path_text(given: object) -> str:
    """The path as a string. It raises if the value is not a path."""
    if not isinstance(given, str | os.PathLike):
        raise wrong_type(given, "a name or a path")
    text = os.fsdecode(given)
    if "\0" in text:
        raise PnpError("A path cannot hold a null character.")
    return text
