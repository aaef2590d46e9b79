import re
from dataclasses import replace
from pathlib import Path

import pytest

from pnp.moon.art.book import RULEBOOK
from pnp.press.paper import Size
from tests.pdfs import Pdf

pytestmark = pytest.mark.slow

GAMES = ["minocard", "moon"]


def halves(page):
    """The words on the left and on the right of a sheet's side."""
    return [
        [w.text for w in page.words if (w.bounds.left > page.width / 2) == r] for r in (False, True)
    ]


def folded_booklet(pdf):
    """Print both sides flipped on the short edge, stack the sheets, fold, and turn the pages."""
    leaves = []
    for outside, inside in reversed(list(zip(pdf.pages[::2], pdf.pages[1::2], strict=True))):
        (last, first), (second, next_to_last) = halves(outside), halves(inside)
        leaves = [first, second, *leaves, next_to_last, last]
    return leaves


@pytest.mark.parametrize("paragraphs", [1, 12, 20, 40, 55, 70, 95])
def test_a_printed_and_folded_booklet_reads_in_order(pnp, paragraphs):
    Path("text.md").write_text("".join(f"p{n} {'word ' * 50}\n\n" for n in range(paragraphs)))
    pages = len(pnp.pdf("rules text.md").pages)
    pdf = pnp.pdf("rules text.md --booklet")
    leaves = folded_booklet(pdf)
    assert len(leaves) == pages + -pages % 4
    assert [next(filter(str.isdigit, leaf)) for leaf in leaves[:pages]] == [
        str(n + 1) for n in range(pages)
    ]
    assert not any(leaves[pages:])
    marks = [word for leaf in leaves for word in leaf if re.fullmatch(r"p\d+", word)]
    assert marks == [f"p{n}" for n in range(paragraphs)]
    assert "flipped" not in pdf.text
    assert "flipped on the short edge" in pnp.run("rules text.md --booklet").stdout


def test_padding_leaves_the_back_cover_last(pnp, monkeypatch):
    shorter = replace(RULEBOOK, theme=replace(RULEBOOK.theme, block=Size(113, 165)))
    monkeypatch.setattr("pnp.moon.art.book.RULEBOOK", shorter)
    leaves = folded_booklet(pnp.pdf("rules moon --booklet"))
    assert (leaves[-2][0], leaves[-1][:2]) == ("Notes", ["Quick", "reference"])


@pytest.mark.parametrize(("game", "sheets"), [("minocard", 3), ("moon", 4)])
def test_a_book_has_all_its_parts_and_fills_its_sheets(printed, game, sheets):
    pdf = printed(f"rules {game}")
    pages = {title: page for _, title, page in pdf.bookmarks}
    parts = {"The goal", "What you need", "Set-up", "The end", "A worked example", "Our rulings"}
    assert parts <= pages.keys()
    assert pages["Quick reference"] == len(pdf.pages) == 4 * sheets
    assert all(title in pdf.pages[page - 1].text for title, page in pages.items())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_page_of_a_book_is_mostly_empty(printed, game, paper):
    for page in printed(f"rules {game} --paper {paper}").pages:
        body = [word.bounds.bottom for word in page.words if word.bounds.bottom < page.height - 16]
        assert max(body) > 0.58 * page.height


def test_the_designers_link_is_live(printed):
    assert printed("rules moon").links == ["https://adambell.games"]


def test_with_no_game_named_both_books_are_made(pnp):
    titles = [Pdf(file).reader.metadata.title for file in pnp.json("rules")["files"]]
    assert titles == ["The Minocard: rules", "Shoot the Moon or, Die in the Labyrinth: rules"]
