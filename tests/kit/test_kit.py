import re

import pytest

from tests.minocard.reading import pillars
from tests.pdfs import Pdf
from tests.samples import BOOKS

pytestmark = pytest.mark.slow


def test_the_kit_holds_a_whole_game_night_and_its_cover_tells_the_truth(pnp):
    report = pnp.json("kit --seed friday")
    pdf = Pdf(report["files"][0])
    parts = {title: page for level, title, page in pdf.bookmarks if level == 0}
    assert parts == {
        "How to print this kit": 1,
        "The Minocard: rules": 2,
        "The Minocard: cards": 8,
        "The Minocard: answers": 11,
        "Shoot the Moon: rules": 12,
        "Shoot the Moon: map": 20,
        "Shoot the Moon: board": 21,
        "Shoot the Moon: aids": 22,
        "Two puzzles": 23,
    }
    for title, page in list(parts.items())[1:]:
        assert re.search(rf"Pages? {page}(–\d+)? {title}", pdf.pages[0].text)

    cards, sheets = report["cards"], pdf.pages[8:10]
    assert [(card["par"], card["scripted"]) for card in cards[1:]] == [(6, False)] * 2
    assert cards[0]["par"] == 5
    assert [len(pillars(sheet)) for sheet in sheets] == [210, 210]
    assert [sum(sheet.text.count(card["id"]) for sheet in sheets) for card in cards] == [2, 2, 2]
    assert pdf.pages[7].text.count("Classic") == 4
    assert pdf.pages[10].text.count("The Minotaur wins.") == 4
    assert pdf.pages[10].text.count("Holes at") == 2
    assert "Holes at" not in pdf.pages[22].text
    assert "seen as if it were glass" in pdf.pages[22].text
    assert all(report["maps"][0]["id"] in page.text for page in pdf.pages[19:21])
    for rule in (
        "Pass 3 cards",
        "2♣ leads",
        "Follow suit",
        "lead no heart",
        "trick holds a heart:",
    ):
        assert pdf.pages[21].written.replace(" ", "").count(rule.replace(" ", "")) == 4
    assert pdf.pages[21].text.count("deal again") == 4
    for fact in ("from age 8", "rules for 1 to 5 players", "Print page 8 first"):
        assert fact in pdf.pages[0].text
    assert "Pawns:" in pdf.pages[20].text


@pytest.mark.parametrize(
    ("players", "table", "aids", "last"),
    [(2, "2 players and 1 shade", "Page 22", 23), (5, "5 players", "Pages 22–23", 24)],
)
def test_a_kit_is_for_its_table(pnp, players, table, aids, last):
    report = pnp.json(f"kit --seed friday --shape winding --players {players}")
    (file,), (labyrinth,) = report["files"], report["maps"]
    cover, *pages = Pdf(file).pages
    assert file.endswith(f"-winding-for-{players}.pdf")
    assert labyrinth["players"] == players
    assert f"{table}. Play Hearts" in cover.text
    assert "We estimate {}–{} minutes".format(*labyrinth["estimated_minutes"]) in cover.text
    assert f"{aids} Shoot the Moon: aids" in cover.text
    assert f"Page {last} Two puzzles" in cover.text
    assert "Learn on Classic, the book’s maze. Then play the easy No. 1" in cover.text
    assert all("pnp’s variant" in page.text for page in (cover, *pages[18:-1]))
    assert sum(page.text.count("A hand of Hearts") for page in pages[20:]) == players


def test_the_books_run_two_pages_to_a_sheet_in_reading_order(printed):
    pages = printed("rules moon").pages
    for index, sheet in enumerate(printed(BOOKS["kit"]).pages[11:19]):
        left, right = pages[2 * index : 2 * index + 2]
        assert sorted(sheet.text.replace(" ", "")) == sorted(
            (left.text + right.text).replace(" ", "")
        )
        assert sheet.raw.rotation == 90


def test_any_text_is_a_seed_even_if_the_fonts_lack_it(pnp):
    assert pnp.json("kit --seed", "迷/宮: 🎲")["files"][0].isascii()
