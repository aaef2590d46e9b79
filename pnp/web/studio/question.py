"""Reads a question from the page, and puts pictures, files and errors into an answer."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from pnp.common.errors import PnpError, choose
from pnp.common.textfile import Source
from pnp.common.words import Language, Setting, Term, Verbatim, Wording, Words, as_flag
from pnp.common.work import Mapper, one_by_one
from pnp.jobs import NAMES, request_type
from pnp.jobs.kinds import Choice
from pnp.jobs.option import dashed
from pnp.jobs.request import Request
from pnp.languages import SOURCE, language_folders, language_meant

if TYPE_CHECKING:
    from pnp.press.pages import Page

Answer = dict[str, Any]


class Question:
    """A message from the page: the function to call, a link's options, and any uploaded files.

    No file name in it is ever looked for on a disk.
    """

    def __init__(self, text: str, report: Callable[[str], None]) -> None:
        self._report = report
        self.mapper: Mapper = one_by_one
        self.last_progress: Wording = Verbatim("")
        self.options: dict[str, list[str | Source]] = {}
        try:
            sent = json.loads(text)
            self.function = _text(sent["do"])
            code = language_meant(_text(sent.get("language", SOURCE)))
            for name, value in sent.get("options", []):
                self._add(name, _text(value))
            for name, file_name, data in sent.get("files", []):
                base_name = PurePosixPath(_text(file_name).replace("\\", "/")).name
                self._add(name, Source(base_name, b64decode(data)))
            self._details = {name: _text(value) for name, value in sent.get("details", {}).items()}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise PnpError(
                Words("The message from the page is damaged. Reload the page.")
            ) from None
        code = code if code == SOURCE else choose(code, language_folders())
        self.language = Language(code, self._field_name)

    @property
    def job(self) -> type[Request]:
        """The job that the options belong to. For Play and Design, it is the hint job."""
        return request_type(choose(self.detail("job") or "hint", NAMES))

    def detail(self, name: str) -> str:
        """A value that is not part of the link, such as the tapped space. Empty if not sent."""
        return self._details.get(name, "")

    def take(self, name: str, default: str = "") -> str:
        """The last value of an option that belongs to the screen, and not to a job."""
        return str(self.options.get(name, [default])[-1])

    def without(self, *names: str) -> dict[str, list[str | Source]]:
        """All options but the named ones, such as a screen's own, which a job would refuse."""
        return {name: texts for name, texts in self.options.items() if name not in names}

    def progress(self, words: Wording) -> None:
        self.last_progress = words
        self._report(self.language.say(words))

    def _add(self, name: str, value: str | Source) -> None:
        self.options.setdefault(name.replace("-", "_"), []).append(value)

    def _field_name(self, setting: Setting) -> Wording:
        option = self.job.options().get(setting.option)
        if option is None or option.terminal_only:
            return as_flag(setting)
        if setting.value:
            labels = option.kind.choices if isinstance(option.kind, Choice) else {}
            choice = labels.get(setting.value, setting.value)
            return Term("a field, set", "“{label}: {choice}”", label=option.label, choice=choice)
        return Term("a field", "“{label}”", label=option.label)


def complaint(error: PnpError) -> Answer:
    return {"error": error.told(), "option": dashed(error.option)}


def picture(page: "Page", is_clear: bool = False) -> str:
    """The page as an SVG in a data address, for an <img>, where it can run no script."""
    from pnp.press.writers.svg import svg_bytes

    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(page, is_clear=is_clear)).decode()}"


def attachment(file: Source) -> Answer:
    return {"name": file.name, "data": b64encode(file.data).decode()}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.encode(errors="replace").decode()
