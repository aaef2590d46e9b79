"""What the page asks, and the forms that pictures and files take on the way back."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Hashable
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, TypeVar

from pnp.common.errors import PnpError
from pnp.common.textfile import Source
from pnp.common.work import Progress

if TYPE_CHECKING:
    from pnp.press.pages import Page

T = TypeVar("T")
Answer = dict[str, Any]

REMEMBERED = 12
_memory: dict[Hashable, Any] = {}


class Message:
    """Its options are those of a link. No name in it is ever looked for on a disk."""

    def __init__(self, text: str, progress: Progress) -> None:
        self.progress = progress
        self.options: dict[str, list[str | Source]] = {}
        try:
            sent = json.loads(text)
            self.function = _text(sent["do"])
            for name, value in sent.get("options", []):
                self._add(name, _text(value))
            for name, file_name, data in sent.get("files", []):
                base_name = PurePosixPath(_text(file_name).replace("\\", "/")).name
                self._add(name, Source(base_name, b64decode(data)))
            self._details = {name: _text(value) for name, value in sent.get("details", {}).items()}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise PnpError("The message from the page is damaged. Reload the page.") from None

    def detail(self, name: str) -> str:
        """What is asked beyond the link, such as the space that was tapped."""
        return self._details.get(name, "")

    def take(self, name: str, default: str = "") -> str:
        """Remove an option that is the screen's own, and no request's."""
        return str(self.options.pop(name, [default])[-1])

    def _add(self, name: str, value: str | Source) -> None:
        self.options.setdefault(name.replace("-", "_"), []).append(value)


def recall(key: Hashable, work: Callable[[], T]) -> T:
    """A `Memory` of the last few things that were worked out."""
    outcome: T = _memory.pop(key) if key in _memory else work()
    _memory[key] = outcome
    if len(_memory) > REMEMBERED:
        del _memory[next(iter(_memory))]
    return outcome


def picture(page: "Page", is_clear: bool = False) -> str:
    from pnp.press.writers.svg import svg_bytes

    return svg_bytes(page, is_clear=is_clear).decode()


def attachment(file: Source) -> Answer:
    return {"name": file.name, "data": b64encode(file.data).decode()}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value.encode(errors="replace").decode()
