"""What running a request gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.common.textfile import Source
from pnp.common.words import Language, Wording

if TYPE_CHECKING:
    from pnp.minocard.card import Card
    from pnp.moon.labyrinth import Labyrinth
    from pnp.press.pages import Document, Page


@dataclass(frozen=True, kw_only=True)
class Result:
    # The JSON.
    facts: Mapping[str, object] = field(default_factory=dict)
    # The same for people.
    summary: Sequence[Wording] = ()
    # A fuller account for a terminal, which shows it in place of the summary.
    transcript: Sequence[str] = ()
    # For a screen, where there are no pages to show.
    illustration: Callable[[Language], "Page"] | None = None
    warnings: Sequence[Wording] = ()
    # What is not wrong, but could be better.
    notes: Sequence[Wording] = ()
    documents: Sequence["Document"] = ()
    # How to print the documents.
    advice: Sequence[Wording] = ()
    # The card or the labyrinth as a file to edit, if there is just one.
    layout_file: Source | None = None
    # What it is about, for a screen to offer a game on.
    cards: Sequence["Card"] = ()
    labyrinths: Sequence["Labyrinth"] = ()
    unwinnable: bool = False
