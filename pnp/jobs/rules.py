"""Rulebooks: the games' own, or one from a user's text."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from pnp.common.errors import PnpError, concerning, suggestion
from pnp.common.textfile import Source
from pnp.common.words import quoted
from pnp.jobs.host import Host
from pnp.jobs.kinds import File
from pnp.jobs.option import option
from pnp.jobs.printing import Printing, booklet_option
from pnp.jobs.result import Result
from pnp.rulebook import LIMIT_MB

if TYPE_CHECKING:
    from pnp.press.pages import Document

# Each is a package with an `art.book.RULEBOOK`.
GAMES = ("minocard", "moon")
TEXT = File(LIMIT_MB, "[minocard|moon|FILE]", lambda: GAMES, has_pictures=True)
FONT = File(limit_mb=200)


@dataclass(frozen=True, kw_only=True)
class RulesRequest(Printing):
    """Lay out a game's rulebook, or any Markdown or plain text."""

    command = "rules"
    title = "Rulebook"
    examples: ClassVar = {
        "": "both games' books, for a screen",
        "minocard --booklet": "to fold and staple",
        "my-game.md --booklet": "your own rules as a booklet",
    }

    text: str | Source | None = option(
        TEXT,
        None,
        "One of the games, or a text of your own. Without it, both games' books.",
        positional=True,
        prominent=True,
        label="Game or file",
    )
    booklet: bool = booklet_option()
    font: tuple[Source, ...] = option(
        FONT, (), "A font for characters that ours lack.", repeats=True
    )

    @property
    def needs_folder(self) -> bool:
        return self.text is None

    def check(self) -> None:
        if isinstance(self.text, str) and self.text.lower() not in GAMES:
            hint = suggestion(self.text, GAMES)
            raise PnpError(
                f"{quoted(self.text)} is neither a game nor a file. {hint}", option="text"
            )
        if self.font and not isinstance(self.text, Source):
            raise PnpError(
                "It is for a text of your own. Name its file, or drop it.", option="font"
            )

    def run(self, host: Host) -> Result:
        if isinstance(self.text, Source):
            documents = [self._own_book(self.text, host)]
        else:
            games = [self.text.lower()] if self.text else GAMES
            books = [import_module(f"pnp.{game}.art.book").RULEBOOK for game in games]
            documents = [book.document(self.sheet, self.inks, self.booklet) for book in books]
        return Result(self, advice=[self.book_advice(self.booklet)], documents=documents)

    def _own_book(self, text: Source, host: Host) -> "Document":
        from pnp.rulebook.own_text import own_document

        host.progress("Setting the text")
        find_picture = partial(host.find_picture, text)
        with concerning(option="text"):
            return own_document(text, self.font, find_picture, self.sheet, self.inks, self.booklet)


REQUEST = RulesRequest
