"""Runs a job on this computer: reads its files, shares out its work, and writes its result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.work import Progress, quiet
from pnp.jobs.host import Host
from pnp.jobs.printing import Printing
from pnp.jobs.request import Request
from pnp.jobs.result import Result
from pnp.local.batch import Batch
from pnp.local.defaults import language_name, paper_name
from pnp.local.destination import Destination
from pnp.local.inputs import Inputs
from pnp.local.pool import map_on_cores
from pnp.local.system_fonts import installed_fonts

# What this computer lends to any job: its installed fonts.
LOCAL_HOST = Host(find_fonts=installed_fonts)


class Delivery:
    """One run of a job, which writes its pages to `output`: a file, a folder or the default."""

    def __init__(self, output: object = None) -> None:
        self.inputs = Inputs()
        self._pages = Destination.for_pages(output)
        self._batch = Batch(self.inputs.paths)

    @property
    def written(self) -> list[Path]:
        return self._batch.written

    @property
    def replaced(self) -> list[Path]:
        """The written files that took the place of a file with other contents."""
        return self._batch.replaced

    @property
    def replaced_unasked(self) -> list[Path]:
        """The replaced files whose names pnp chose, as it does in an output folder."""
        return [path for path in self.replaced if path != self._pages.path]

    def printing_options(self, asked: Mapping[str, Any]) -> dict[str, Any]:
        """The language, paper and format to print with, given the options that were asked.

        Any that was not asked for comes from the environment, the locale or the output's name.
        """
        return {
            "language": asked.get("language") or language_name(),
            "paper": asked.get("paper") or paper_name(),
            "format": self._pages.format(asked.get("format")),
        }

    def run(
        self, request: Request, workers: int = 1, progress: Progress = quiet, pages: bool = True
    ) -> Result:
        """Run a request that is already `seeded`, write its files, and return its result."""
        if isinstance(request, Printing):
            self._check_places(request, pages)
        mapper = partial(map_on_cores, workers=workers)
        host = Host(progress, mapper, find_fonts=installed_fonts, wants_pages=pages)
        if isinstance(text := getattr(request, "text", None), Source):
            finder = self.inputs.picture_finder(text, getattr(request, "pictures", None))
            host = replace(host, find_picture=finder)
        result = request.run(host)
        self.write(request, result, progress)
        return result

    def write(self, request: Request, result: Result, progress: Progress = quiet) -> list[Path]:
        """Write the result's documents and layout file, all or none, and return the paths."""
        if not isinstance(request, Printing):
            return []
        with self._batch as batch:
            if result.documents:
                for path, data in self._pages.placed(request.files(result.documents, progress)):
                    batch.write(path, data)
            if result.layout_file and (place := _layout_place(request)):
                for path, data in place.placed([result.layout_file]):
                    batch.write(path, data)
        return self.written

    def _check_places(self, request: Printing, pages: bool) -> None:
        """Raise now if the output cannot be written, since the work may take long."""
        if request.needs_folder and not self._pages.is_folder:
            fault = (
                f"That makes unlike files, which need a folder, not the file {self._pages.path}."
            )
            raise PnpError(fault, option="output")
        places = [self._pages if pages else None, _layout_place(request)]
        with Batch(self.inputs.paths) as trial:
            trial.discard()
            for place in filter(None, places):
                trial.write(place.trial_path, b"", shown=place.path)


def replacement_warning(replaced: Sequence[Path]) -> str:
    """The warning that these files, of which there is at least one, held something else before."""
    first, *others = replaced
    if not others:
        return f"Replaced {first}, which had different contents."
    return f"Replaced {first} and {len(others):,} more, which had different contents."


def _layout_place(request: Printing) -> Destination | None:
    """Where `--save` asks for the layout file to go, or None if it was not given."""
    save = getattr(request, "save", None)
    return None if save is None else Destination.for_layout(save)
