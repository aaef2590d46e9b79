"""What the page asks, and the forms that pictures, files and errors take on the way back."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from pnp.common.errors import PnpError, choose
from pnp.common.textfile import Source
from pnp.common.words import Language, Setting, Term, Wording, Words, as_flag
from pnp.jobs import NAMES, request_type
from pnp.jobs.kinds import Choice
from pnp.jobs.option import dashed
from pnp.jobs.request import Request
from pnp.languages import SOURCE, language_folders, language_meant

if TYPE_CHECKING:
    from pnp.press.pages import Page

Answer = dict[str, Any]


class Question:
    """Its options are those of a link. No name in it is ever looked for on a disk."""

    def __init__(self, text: str, report: Callable[[str], None]) -> None:
        self._report = report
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
        """The one whose options these are. Play and Design have those of a hint."""
        return request_type(choose(self.detail("job") or "hint", NAMES))

    def detail(self, name: str) -> str:
        """What is asked beyond the link, such as the space that was tapped."""
        return self._details.get(name, "")

    def take(self, name: str, default: str = "") -> str:
        """The value of an option that is the screen's own, and no request's."""
        return str(self.options.get(name, [default])[-1])

    def without(self, *names: str) -> dict[str, list[str | Source]]:
        """The other options, such as those that a request knows."""
        return {name: texts for name, texts in self.options.items() if name not in names}

    def progress(self, words: Wording) -> None:
        self._report(self.language.say(words))

    def _add(self, name: str, value: str | Source) -> None:
        self.options.setdefault(name.replace("-", "_"), []).append(value)

    def _field_name(self, setting: Setting) -> Wording:
        option = self.job.options().get(setting.option)
        if option is None or option.terminal_only:
            return as_flag(setting)
        if setting.value and isinstance(option.kind, Choice):
            choice = option.kind.choices[setting.value]
            return Term("a field, set", "“{label}: {choice}”", label=option.label, choice=choice)
        return Term("a field", "“{label}”", label=option.label)


def complaint(error: PnpError) -> Answer:
    return {"error": error.told(), "option": dashed(error.option)}


def picture(page: "Page", is_clear: bool = False) -> str:
    """An address for an image. As an image, an SVG can run no script."""
    from pnp.press.writers.svg import svg_bytes

    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(page, is_clear=is_clear)).decode()}"


def attachment(file: Source) -> Answer:
    return {"name": file.name, "data": b64encode(file.data).decode()}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.encode(errors="replace").decode()
