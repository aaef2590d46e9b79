"""The result of running a request."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.common.textfile import Source
from pnp.common.words import Language, Wording

if TYPE_CHECKING:
    from pnp.minocard.card import Card
    from pnp.moon.labyrinth import Labyrinth
    from pnp.press.pages import Document, Length, Page


@dataclass(frozen=True, kw_only=True)
class Result:
    """All that a job produced: facts, messages and documents. Each front end shows what it can."""

    # What `--json` prints.
    facts: Mapping[str, object] = field(default_factory=dict)
    # The main facts, as sentences for people.
    summary: Sequence[Wording] = ()
    # A fuller account for a terminal, which shows it in place of the summary.
    transcript: Sequence[str] = ()
    # Draws a picture for the studio to show, for a job that has no pages.
    illustration: Callable[[Language], "Page"] | None = None
    warnings: Sequence[Wording] = ()
    # Remarks on what is not wrong, but could be better.
    notes: Sequence[Wording] = ()
    documents: Sequence["Document"] = ()
    # Counts the whole run's pages, for a job whose run may be too long to count by drawing it.
    length: Callable[[], "Length"] | None = None
    # How to print the documents.
    advice: Sequence[Wording] = ()
    # The card or the labyrinth as a file to edit, if there is just one.
    layout_file: Source | None = None
    # The cards and labyrinths that the job made or read, so that the studio can offer a game.
    cards: Sequence["Card"] = ()
    labyrinths: Sequence["Labyrinth"] = ()
    unwinnable: bool = False
