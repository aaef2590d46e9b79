"""Where on the disk a result goes."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pnp.common.errors import PnpError, concerning
from pnp.common.textfile import Source
from pnp.jobs.printing import numbered
from pnp.local.inputs import path_text
from pnp.press.writers.formats import FORMATS

DEFAULT_FOLDER = "output"


@dataclass(frozen=True)
class Destination:
    """Where files go: a folder, in which they keep their default names, or a file's name."""

    path: Path
    is_folder: bool

    @classmethod
    def for_pages(cls, given: object) -> "Destination":
        """The destination that `--output` names. A path without an extension is a folder."""
        with concerning(option="output"):
            typed = _expanded(DEFAULT_FOLDER if given in (None, "") else given)
            suffix = Path(typed).suffix[1:].lower()
            is_folder = not suffix or _is_folder(typed)
            if not is_folder and suffix not in FORMATS:
                raise PnpError(f"{typed} must end in .pdf, .svg or .png, or name a folder.")
            return cls(Path(typed), is_folder)

    @classmethod
    def for_layout(cls, given: str) -> "Destination":
        """The destination that `--save` names."""
        with concerning(option="save"):
            typed = _expanded(given)
            if not typed:
                raise PnpError("Name a file or a folder.")
            return cls(Path(typed), _is_folder(typed))

    def format(self, asked: object) -> object:
        """The format to write: the file's extension, or in a folder the one asked for.

        It raises if the format that was asked for differs from the extension.
        """
        if self.is_folder:
            return asked or FORMATS[0]
        suffix = self.path.suffix[1:].lower()
        if asked and str(asked).lower() != suffix:
            fault = f"{self.path} ends in .{suffix}, but the format is {asked}. Drop one."
            raise PnpError(fault, option="format")
        return suffix

    @property
    def trial_path(self) -> Path:
        """A path to try writing to, to learn whether the results can be written here."""
        return self.path / f".pnp-{os.urandom(6).hex()}" if self.is_folder else self.path

    def placed(self, files: Iterable[Source]) -> Iterator[tuple[Path, bytes]]:
        """Each file's path and bytes. Several files that must share a name get -1, -2 and so on."""
        if self.is_folder:
            yield from ((self.path / name, data) for name, data in files)
        else:
            for ending, data in numbered(file.data for file in files):
                yield self.path.with_stem(self.path.stem + ending), data


def _expanded(given: object) -> str:
    """The path as text, with ~ expanded. It refuses "-", which means standard output."""
    typed = os.path.expanduser(path_text(given))
    if typed == "-":
        raise PnpError("A file cannot go to standard output. Name a file or a folder.")
    return typed


def _is_folder(typed: str) -> bool:
    return typed.endswith(("/", os.sep)) or os.path.isdir(typed)
