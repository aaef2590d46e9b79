import re
from pathlib import Path

import pytest

import pnp as api
from pnp.moon.cards import DECK
from tests.minocard.reading import pillars
from tests.pdfs import MM, Pdf

MOON = "box moon --layout W369EVCA"
MINOCARD = "box minocard --layout classic --layout theseus"


def test_the_moons_box_has_all_its_parts_on_the_pages_that_the_first_names(pnp):
    report = pnp.json(MOON)
    pieces = {part["name"]: part["pieces"] for part in report["parts"]}
    assert pieces == {"cards": 52, "tiles": 54, "rules": 8, "pawns": 5, "box": 1}
    pdf = Pdf(*report["files"])
    assert len(pdf.data) < 2 * 2**20
    for _, title, page in pdf.bookmarks[1:]:
        assert re.search(rf"\b{page}(–\d+)? {title}", pdf.pages[0].text)
    for rule in ("Follow suit", "all who lost it may move", "top card", "Map W369EVCA", "variant"):
        assert rule in " ".join(page.written for page in pdf.pages[-4:-2])


@pytest.mark.slow
def test_the_minocards_box_has_nine_rising_mazes_twice_each(pnp):
    report = pnp.json("box minocard --seed friday --part cards")
    assert [card["par"] for card in report["cards"]] == [5] * 3 + [6] * 3 + [7] * 3
    assert report["parts"] == [{"name": "cards", "pieces": 18}]
    pages = Pdf(*report["files"]).pages
    assert sum(len(pillars(page)) for page in pages) == 18 * 70
    stars = [
        len(s.strokes)
        for page in pages
        for s in page.shapes
        if s.commands.startswith("m" + "l" * 9 + "h")
    ]
    assert stars == [1] * 6 + [2] * 6 + [3] * 6


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_pillar_meets_its_twin_across_the_fold(pnp, paper):
    (page,) = pnp.pdf(f"{MINOCARD} --part cards --paper {paper}").pages
    centers = [
        pillar.bounds.center
        for pillar in page.shapes
        if pillar.is_circle and pillar.bounds.size[0] > 6
    ]
    fronts = sorted((round(y, 1), x) for x, y in centers if x < page.width / 2)
    backs = sorted((round(y, 1), page.width - x) for x, y in centers if x > page.width / 2)
    assert len(fronts) == 4 * 35
    assert [n for pair in backs for n in pair] == pytest.approx(
        [n for pair in fronts for n in pair], abs=0.05
    )


def test_on_both_sides_every_part_begins_a_sheet_and_the_box_has_a_blank_back(pnp):
    pdf = pnp.pdf(f"{MINOCARD} --duplex")
    assert pdf.preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert [page for _, _, page in pdf.bookmarks] == [1, 3, 5, 7, 9]
    assert [len(page.shapes) for page in (pdf.pages[1], pdf.pages[-1])] == [0, 0]


def test_a_shop_gets_a_file_for_each_part_with_bleed(pnp):
    files = {
        Path(file).stem.split("-")[-1]: Pdf(file) for file in pnp.json(f"{MOON} --shop")["files"]
    }
    counts = {name: len(pdf.pages) for name, pdf in files.items()}
    assert counts == {"cards": 53, "tiles": 55, "rules": 16, "pawns": 2, "box": 2}
    for pdf in files.values():
        for page in pdf.pages:
            _, _, width, height = media = [float(n) * MM for n in page.raw.mediabox]
            trim = [3.175, 3.175, width - 3.175, height - 3.175]
            assert [float(n) * MM for n in page.raw.bleedbox] == pytest.approx(media, abs=0.01)
            assert [float(n) * MM for n in page.raw.trimbox] == pytest.approx(trim, abs=0.01)
    assert files["pawns"].pages[1].raw.rotation == 90
    for part in ("tiles", "cards", "rules"):
        for page in files[part].pages:
            ink, (width, height) = page.inked(dpi=200)
            from_edge = min(ink.left, ink.top, width - ink.right, height - ink.bottom)
            assert from_edge == 0 or from_edge > 2 * 3.175 - 0.13, part  # Less one pixel.
    ranks = [page.words[0].text for page in files["cards"].pages[:52]]
    assert [rank[0] for rank in ranks] == [card[0] for card in DECK]


def test_a_shops_pictures_sort_in_the_decks_order(pnp):
    deck = pnp.json(f"{MOON} --shop --part cards --format svg")["files"]
    assert deck == sorted(deck)
    assert [Path(file).stem.split("-")[-2:] for file in deck] == [
        *([card, "front"] for card in DECK),
        ["all", "back"],
    ]
    mazes = pnp.json(f"{MINOCARD} --copies 3 --shop --part cards --format svg")["files"]
    assert mazes == sorted(mazes)
    assert [Path(file).stem.split("-")[-1] for file in mazes] == ["front", "back"] * 6


def test_the_api_writes_what_the_command_does(pnp):
    (file,) = api.write_box("minocard", output="api", layout="classic", part=["box"], thickness=0.4)
    assert (
        file.read_bytes()
        == pnp.pdf("box minocard --layout classic --part box --thickness 0,4").data
    )
    with pytest.raises(api.PnpError, match="'players' is not an option"):
        api.write_box("minocard", players=3)
