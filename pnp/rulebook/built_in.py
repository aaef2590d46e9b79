"""A game's own rulebook: the rules.md beside its art, set in its theme."""

from dataclasses import dataclass
from importlib.resources import files

from pnp.press.ink import Ink
from pnp.press.pages import Document
from pnp.press.paper import Size
from pnp.rulebook.reading.markdown import read_markdown
from pnp.rulebook.setting.book import Book
from pnp.rulebook.theme import Theme


@dataclass(frozen=True)
class Rulebook:
    package: str
    title: str
    credit: str
    theme: Theme

    def book(self, paper: Size, ink: Ink) -> Book:
        text = (files(f"{self.package}.art") / "rules.md").read_text(encoding="utf-8")
        return Book(read_markdown(text), self.theme, paper, ink)

    def document(self, paper: Size, ink: Ink, as_booklet: bool) -> Document:
        stem = f"{self.package.rpartition('.')[2]}-rules"
        return self.book(paper, ink).document(f"{self.title}: rules", self.credit, stem, as_booklet)
