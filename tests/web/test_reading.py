"""The rules on screen are the printed book's: its words, its figures and its page numbers."""

import re

import pytest

from pnp.common.words import Language
from pnp.jobs.rules import GAMES, rulebook_of
from pnp.press.ink import Ink
from pnp.press.paper import PAPERS
from pnp.rulebook.built_in import PAGE_REFERENCE
from tests.web.asking import ask

LANGUAGES = ["en", *(pytest.param(c, marks=pytest.mark.thorough) for c in ("de", "es", "fr", "pt"))]


def nested(data):
    """Every dictionary in an answer, in reading order."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from nested(each)


def words_of(text):
    return re.findall(r"[^\W\d_]+", text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_screen_has_the_books_words_figures_and_pages(game, language):
    book, markdown = ask("read", f"game={game}&language={language}"), Language(language).book(game)
    everything = list(nested(book))
    shown = " ".join([book["title"], *(each["text"] for each in everything if "text" in each)])
    written = re.sub(r"<!--.*?-->|\]\(.*?\)", " ", markdown)
    in_order = iter(words_of(shown))
    assert [word for word in words_of(written) if word not in in_order] == []
    assert not re.search(r"[*{<|]", shown)

    figures = re.findall(r"\(figure:(?!flow|tables)", markdown)
    assert sum(each.get("kind") == "figure" for each in everything) == len(figures)

    printed = rulebook_of(game).book(PAPERS["a4"], Ink.COLOR, Language(language))
    meant = [printed.page_numbers[figure] for _, figure in PAGE_REFERENCE.findall(markdown)]
    links = [each for each in everything if "page" in each]
    assert [(each["page"], int(each["text"].split()[-1])) for each in links] == [
        (page, page) for page in meant
    ]
    assert book["pages"][-1]["number"] == len(list(printed.pages()))
