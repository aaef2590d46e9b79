"""`pnp moon --bare`: the labyrinth alone, as a picture."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import pnp as api
from tests.pdfs import Pdf
from tests.web.asking import ask

BARE = "moon --layout W369EVCA --bare"


@pytest.mark.parametrize("ink", ["color", "mono"])
def test_the_page_is_cropped_to_the_labyrinth_and_has_only_its_cards(pnp, ink):
    report = pnp.json(f"{BARE} --ink {ink}")
    (page,) = Pdf(*report["files"]).pages
    (left, top, right, bottom), (width, height) = page.inked()
    assert all(0 < gap < 1 for gap in (left, top, width - right, height - bottom))
    grid = report["maps"][0]["grid"]
    across, down = (width - 9.4) / len(grid[0]), (height - 9.4) / len(grid)
    printed = {}
    for word in page.words:
        x, y = word.bounds.center
        printed.setdefault((int((y - 4.7) / down), int((x - 4.7) / across)), []).append(word.text)
    jokers = {"RJ": ["RED", "JOKER"], "BJ": ["BLACK", "JOKER"]}
    assert printed == {
        (row, column): jokers.get(card, [card[:-1]])
        for row, cards in enumerate(grid)
        for column, card in enumerate(cards)
        if card
    }


def test_paper_and_rules_change_neither_the_picture_nor_its_name(pnp):
    plain = pnp.pdf(BARE).data
    result = pnp.run(f"{BARE} --paper tabloid --players 2 --match rank")
    assert "Print on" not in result.output
    assert {file.name: file.read_bytes() for file in Path("output").iterdir()} == {
        "moon-bare-W369EVCA.pdf": plain
    }


def test_each_labyrinth_is_one_picture_in_every_format(pnp):
    both = f"{BARE} --layout HCHC6HNV"
    pages = pnp.pdf(both).pages
    assert len(pages) == len(pnp.json(f"{both} --format svg")["files"]) == 2
    for page, file in zip(pages, pnp.json(f"{both} --format png --dpi 127")["files"], strict=True):
        with Image.open(file) as image:
            assert image.size == pytest.approx((5 * page.width, 5 * page.height), abs=1)
            inked = ImageChops.invert(image.convert("L")).getbbox()
            assert inked == pytest.approx((0, 0, *image.size), abs=5)


@pytest.mark.parametrize("other", ["--board", "--aids", "--tiles 2x2", "--copies 2"])
def test_an_option_for_sheets_is_refused_by_name(pnp, other):
    assert f"--bare and {other.split()[0]} cannot go together" in pnp.error(f"{BARE} {other}")


def test_the_studio_sets_aside_the_fields_for_sheets():
    plan = ask("plan", "layout=W369EVCA&bare=1&board=1&copies=3&paper=a4", job="moon")
    assert {"board", "aids", "tiles", "copies", "paper"} <= set(plan["aside"])
    assert plan["command"] == f"pnp {BARE}"


def test_the_api_writes_what_the_command_does(pnp):
    forecasts = [api.simulate(api.load_labyrinth("W369EVCA"))]
    (file,) = api.write_labyrinths(forecasts, "api", bare=True)
    assert file.read_bytes() == pnp.pdf(BARE).data
    with pytest.raises(api.PnpError, match="cannot go together"):
        api.write_labyrinths(forecasts, bare=True, board=True)
