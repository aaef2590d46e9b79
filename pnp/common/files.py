"""Write files so that a failed run leaves nothing behind and harms nothing."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from pnp.common.chance import hashed
from pnp.common.errors import PnpError


class Batch:
    """Files that appear together when the `with` block ends well, or else not at all."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self.paths: list[Path] = []
        self._inputs = list(inputs)
        self._drafts: dict[Path, Path] = {}
        self._taken: set[str] = set()
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                for target, draft in self._drafts.items():
                    with _explained(target):
                        draft.replace(target)
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):
                    draft.unlink()
            for folder in reversed(self._new_folders):
                with suppress(OSError):  # Only an empty folder goes.
                    folder.rmdir()

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        with _explained(path):
            target = Path(os.path.realpath(path))
            self._check(path, target)
            for folder in reversed(target.parents):
                if not folder.exists():
                    folder.mkdir(exist_ok=True)
                    self._new_folders.append(folder)
            draft = self._drafts[target] = target.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
            with draft.open("xb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
        self.paths.append(path)

    def write_text(self, path: Path, text: str) -> None:
        with self.open(path) as file:
            file.write(text.encode())

    def _check(self, path: Path, target: Path) -> None:
        if str(target).casefold() in self._taken:  # Most disks ignore letter case.
            raise PnpError(f"Two of the results would both be {path}. Give one another name.")
        self._taken.add(str(target).casefold())
        if not target.exists():
            return
        if any(source.exists() and target.samefile(source) for source in self._inputs):
            raise PnpError(f"{path} is an input, and is never overwritten. Choose another name.")
        if not target.is_file():
            raise PnpError(f"Cannot write {path}: it is a folder or a device. Name a file.")
        target.open("r+b").close()  # Fail now if it is read-only or locked, not half way through.


def slug(text: str) -> str:
    """As much of the text as is safe in a file name on every system."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower()))[:40]


def fingerprinted(name: str, content: str) -> str:
    """A slug that differs for different contents, even where their names do not."""
    return f"{slug(name) or 'custom'}-{hashed(content) % 16**6:06x}"


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        locked = (
            ", or close the program that has it open" if isinstance(error, PermissionError) else ""
        )
        raise PnpError(
            f"Cannot write {path}: {error.strerror}. Choose another place{locked}."
        ) from None
