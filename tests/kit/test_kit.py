import re

from tests.minocard.reading import pillars
from tests.pdfs import Pdf


def test_the_kit_holds_a_whole_game_night_and_its_cover_tells_the_truth(pnp):
    report = pnp.json("kit --seed friday")
    pdf = Pdf(report["files"][0])
    parts = {title: page for level, title, page in pdf.bookmarks if level == 0}
    assert parts == {
        "How to print this kit": 1,
        "The Minocard: rules": 2,
        "The Minocard: cards": 8,
        "Shoot the Moon: rules": 10,
        "Shoot the Moon: map": 16,
        "Shoot the Moon: board": 17,
    }
    for title, page in list(parts.items())[1:]:
        assert re.search(rf"Pages? {page}(–\d+)? {title}", pdf.pages[0].text)

    cards, sheets = report["cards"], pdf.pages[7:9]
    assert [(card["par"], card["scripted"]) for card in cards[1:]] == [(6, False)] * 2
    assert cards[0]["par"] == 5
    assert [len(pillars(sheet)) for sheet in sheets] == [210, 210]
    assert [sum(sheet.text.count(card["id"]) for sheet in sheets) for card in cards] == [4, 4, 4]
    assert all(report["maps"][0]["id"] in page.text for page in pdf.pages[15:])
    assert "Pawns:" in pdf.pages[16].text


def test_the_books_run_two_pages_to_a_sheet_in_reading_order(printed):
    pages = printed("rules moon").pages
    for index, sheet in enumerate(printed("kit --seed friday").pages[9:15]):
        left, right = pages[2 * index : 2 * index + 2]
        assert sorted(sheet.text.replace(" ", "")) == sorted(
            (left.text + right.text).replace(" ", "")
        )
        assert sheet.raw.rotation == 90


def test_any_text_is_a_seed_even_if_the_fonts_lack_it(pnp):
    assert pnp.json("kit --seed", "迷/宮: 🎲")["files"][0].isascii()
