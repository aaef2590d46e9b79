"""Imports the modules that a first sheet does not need, from archives that are fetched later."""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class NotFetched(BaseException):
    """A module's archive is not here yet. A library must not take that for a missing module."""

    def __init__(self, archive: str) -> None:
        self.archive = archive


class _Finder:
    def __init__(self, archives: dict[str, list[str]], folder: Path) -> None:
        self._folder = folder
        self._order = list(archives)
        self._archive_of = {module: name for name in archives for module in archives[name]}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (own := self._archive_of.get(name)) is None:
            return None
        # A module may import from any earlier archive, and should not be stopped half way.
        for archive in self._order[: self._order.index(own) + 1]:
            if not (self._folder / archive).exists():
                raise NotFetched(archive)
        packages = name.split(".")[:-1]
        return zipimporter(str(self._folder.joinpath(own, *packages))).find_spec(name)


def import_later(archives: dict[str, list[str]], folder: Path) -> None:
    """Let Python import the modules that are listed for each zip, once it is in the folder."""
    sys.meta_path.insert(0, _Finder(archives, folder))
