"""Write files so that a failed run leaves nothing behind and harms nothing."""

import errno
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from pnp.common.errors import PnpError
from pnp.local.interrupts import signals_deferred


class Batch:
    """Writes a set of files all at once when its `with` block ends, or none after an error.

    It refuses to write over any of the `inputs`.
    """

    def __init__(self, inputs: Sequence[Path] = ()) -> None:
        self.written: list[Path] = []
        # Those of the written files that took the place of one with other contents.
        self.replaced: list[Path] = []
        self._inputs = inputs
        self._paths: list[Path] = []
        self._drafts: dict[Path, Path] = {}
        self._changed: set[Path] = set()
        self._is_trial = False
        self._taken: set[str] = set()
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with signals_deferred():
            try:
                if failure is None and not self._is_trial:
                    self._commit()
            finally:
                self._clear_away()

    def write(self, path: Path, data: bytes, shown: Path | None = None) -> None:
        """Write the data to a draft, which takes this path when the block ends.

        Missing folders are made. An error names `shown`, if it is given, instead of the path.
        """
        _require_working_folder()
        with _explaining_errors(shown or path):
            target = Path(os.path.realpath(path))
            for folder in reversed(target.parents):
                if not _exists(folder):
                    self._new_folders.append(folder)
                    folder.mkdir(exist_ok=True)
            self._check(path, target)
            draft = self._drafts[target] = target.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
            with draft.open("xb") as file:
                file.write(data)
            if _exists(target):
                shutil.copymode(target, draft)
                if target.stat().st_size != len(data) or target.read_bytes() != data:
                    self._changed.add(path)
        self._paths.append(path)

    def discard(self) -> None:
        """Make this batch a trial: when the block ends, nothing is written."""
        self._is_trial = True

    def _commit(self) -> None:
        """Rename each draft to its real name."""
        for path, (target, draft) in zip(self._paths, self._drafts.items(), strict=True):
            with _explaining_errors(path):
                draft.replace(target)
            self.written.append(path)
            if path in self._changed:
                self.replaced.append(path)

    def _clear_away(self) -> None:
        """Delete the drafts that are left, and the new folders that stayed empty."""
        for draft in self._drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):  # Only an empty folder goes.
                folder.rmdir()

    def _check(self, path: Path, target: Path) -> None:
        """Refuse a target that is used twice, is an input, or cannot be written over."""
        if str(target).casefold() in self._taken:  # Most disks ignore letter case.
            raise PnpError(f"Two of the results would both be {path}. Give one another name.")
        self._taken.add(str(target).casefold())
        if not _exists(target):
            return
        if any(source.exists() and target.samefile(source) for source in self._inputs):
            raise PnpError(f"{path} is an input, and is never overwritten. Choose another name.")
        if not target.is_file():
            raise PnpError(f"Cannot write {path}: it is a folder or a device. Name a file.")
        target.open("r+b").close()  # Fail now if it is read-only or locked, not half way through.


def _exists(path: Path) -> bool:
    """Whether the path exists. Unlike `Path.exists`, it raises for a name that the disk refuses."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def _require_working_folder() -> None:
    try:
        Path.cwd()
    except OSError:
        raise PnpError("The working folder has been deleted. Change to another one.") from None


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    """Turn an OSError into a PnpError that names the path and says what to do."""
    try:
        yield
    except OSError as error:
        advice = "Choose another place."
        if isinstance(error, PermissionError):
            advice = "Choose another place, or close the program that has it open."
        elif error.errno == errno.ENAMETOOLONG:
            advice = "Choose a shorter name."
        raise PnpError(f"Cannot write {path}: {error.strerror}. {advice}") from None
