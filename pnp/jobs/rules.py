"""`pnp rules`: the games' own rulebooks, or a book made from a user's text."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from pnp.common.errors import PnpError, concerning, unknown
from pnp.common.textfile import Source
from pnp.common.words import Series, Term, Verbatim, Wording, Words
from pnp.jobs.host import Host
from pnp.jobs.kinds import Choice, DiskPath, File, Flag, Kind
from pnp.jobs.option import option
from pnp.jobs.printing import (
    SYSTEM_FONT,
    Printing,
    booklet_option,
    large_print_option,
    named_as_large,
)
from pnp.jobs.request import Values
from pnp.jobs.result import Result
from pnp.rulebook import LIMIT_MB

if TYPE_CHECKING:
    from pnp.rulebook.built_in import Rulebook
    from pnp.rulebook.own_text import OwnBook

# The games that have a rulebook. Each is a package of pnp with an `art.book.RULEBOOK`.
GAMES = ("minocard", "moon")
TEXT = File(LIMIT_MB, "[minocard|moon|FILE]", lambda: GAMES, has_pictures=True)
FONT = File(limit_mb=200)
LINE_BREAKS = {
    "auto": Term("line breaks", "Decide for me"),
    "keep": Term("line breaks", "Keep every line as I typed it"),
    "join": Term("line breaks", "Run lines together into paragraphs"),
}


def rulebook_of(game: str) -> "Rulebook":
    """The built-in rulebook of one of the `GAMES`."""
    found: Rulebook = import_module(f"pnp.{game}.art.book").RULEBOOK
    return found


@dataclass(frozen=True, kw_only=True)
class RulesRequest(Printing):
    command = "rules"
    title = Words("Rulebook")
    about = Words("Lay out a game's rulebook, or any Markdown or plain text.")
    examples: ClassVar = {
        "": "both games' books, for a screen",
        "minocard --booklet": "to fold and staple",
        "my-game.md --booklet": "your own rules as a booklet",
        "moon --large-print": "in large print",
    }

    text: str | Source | None = option(
        TEXT,
        None,
        Words("Game or file"),
        Words("One of the games, or a text of your own. Without it, both games' books."),
        unset=Words("Both games"),
        positional=True,
        prominent=True,
    )
    booklet: bool = booklet_option()
    large_print: bool = large_print_option()
    line_breaks: str = option(
        Choice(LINE_BREAKS),
        "auto",
        Words("Line breaks"),
        Words("Whether each new line in your text starts a new line in the book."),
    )
    font: tuple[Source, ...] = option(
        FONT, (), Words("Extra fonts"), Words("A font for characters that ours lack."), repeats=True
    )
    pictures: str | None = option(
        DiskPath(),
        None,
        Verbatim("Pictures"),
        Verbatim("A folder in which pictures may also lie. It is the root for /img/...."),
        terminal_only=True,
    )
    encoding: str | None = option(
        Kind(),
        None,
        Words("Encoding"),
        Words("The text's encoding, such as cp1251, if it is guessed wrong."),
    )
    strict: bool = option(
        Flag(), False, Words("Stop at any warning"), Words("Make any warning an error.")
    )

    @classmethod
    def idle_options(cls, values: Values) -> dict[str, Wording]:
        idle = super().idle_options(values)
        if not isinstance(values["text"], Source):
            why = Words("It is only for a text of your own.")
            idle |= dict.fromkeys(("line_breaks", "font", "encoding", "strict"), why)
        return idle

    @property
    def needs_folder(self) -> bool:
        return self.text is None

    def check(self) -> None:
        if isinstance(self.text, str) and self.text.lower() not in GAMES:
            raise unknown(Words("{word} is neither a game nor a file."), self.text, GAMES, "text")
        is_given = {
            "font": self.font,
            "pictures": self.pictures,
            "encoding": self.encoding,
            "line_breaks": self.line_breaks != "auto",
        }
        for name, value in is_given.items():
            if value and not isinstance(self.text, Source):
                fault = Words("It is for a text of your own. Name its file, or drop it.")
                raise PnpError(fault, option=name)

    def run(self, host: Host) -> Result:
        warnings: list[Wording] = []
        installed: list[str] = []
        if isinstance(self.text, Source):
            document, warnings, installed = self._own_book(self.text, host)
            documents = [document]
        else:
            games = [self.text.lower()] if self.text else GAMES
            documents = [
                book.document(
                    self.sheet, self.inks, self.pages_language, self.booklet, self.large_print
                )
                for book in map(rulebook_of, games)
            ]
        if self.strict and warnings:
            raise PnpError(Series(warnings, Term("one below another", "{before}\n{after}")))
        return Result(
            facts={"warnings": list(map(str, warnings)), "system_fonts": installed},
            warnings=warnings,
            advice=[self.book_advice(self.booklet, self.large_print)],
            documents=list(map(named_as_large, documents)) if self.large_print else documents,
            notes=[SYSTEM_FONT.filled(font=font) for font in installed],
        )

    def _own_book(self, text: Source, host: Host) -> "OwnBook":
        """Lay out the user's text as a book, with its warnings and the system fonts it used."""
        from pnp.rulebook.own_text import OwnText

        host.progress(Words("Setting the text"))
        own = OwnText(
            source=text,
            encoding=self.encoding,
            line_breaks=self.line_breaks,
            fonts=self.font,
            find_picture=partial(host.find_picture, text),
            find_fonts=host.find_fonts,
        )
        with concerning(option="text"):
            return own.book(self.sheet, self.inks, self.booklet, self.large_print)


REQUEST = RulesRequest
