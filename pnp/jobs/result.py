"""What running a request gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.common.textfile import Source
from pnp.jobs.request import Request

if TYPE_CHECKING:
    from pnp.press.pages import Document


@dataclass(frozen=True)
class Result:
    # With all that was left to chance filled in, so that it gives this result again.
    request: Request
    # The JSON.
    facts: Mapping[str, object] = field(default_factory=dict)
    # The same for people, in lines.
    report: Sequence[str] = ()
    warnings: Sequence[str] = ()
    # How to print the documents.
    advice: Sequence[str] = ()
    documents: Sequence["Document"] = ()
    # The card or the labyrinth as a file to edit, if there is just one.
    layout_file: Source | None = None
    unwinnable: bool = False
    # What is not wrong, but could be better.
    notes: Sequence[str] = ()
