"""A layout's name and credit, and a box's edition, on every page that prints them."""

import re
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest

import pnp as api
from pnp.minocard.layouts import format_card
from pnp.moon.layouts import format_labyrinth
from pnp.web.studio.minocard.links import link_value
from tests.pdfs import Pdf
from tests.rulebook.test_type import CJK, cff_font
from tests.web.asking import ask

pytestmark = pytest.mark.slow

NAME, CREDIT = "规则", "船"
# What each command prints of the user's words.
COMMANDS = {
    "minocard --layout card.toml": NAME + CREDIT,
    "solve card.toml --format pdf": NAME,
    "box minocard --layout card.toml --part cards": NAME,
    "moon --layout map.toml": NAME + CREDIT,
    "moon --layout map.toml --board": NAME + CREDIT,
    "box moon --layout map.toml --part rules": NAME,
}


def write_layouts(name, credit=""):
    words = {"name": name, "credit": credit}
    card = replace(api.load_card("classic"), **words)
    labyrinth = replace(api.load_labyrinth("W369EVCA"), id=None, **words)
    Path("card.toml").write_text(format_card(card), "utf-8")
    Path("map.toml").write_text(format_labyrinth(labyrinth), "utf-8")


@pytest.fixture
def chinese(pnp):
    Path("installed").mkdir()
    Path(cff_font("Squares", CJK + "אב")).rename("installed/squares.otf")
    write_layouts(NAME, CREDIT)


@pytest.mark.parametrize(
    ("command", "characters"),
    [*COMMANDS.items(), (f"box minocard --layout classic --part box --edition {NAME}", NAME)],
)
def test_chinese_is_set_in_an_installed_font_which_is_named(pnp, chinese, command, characters):
    report = pnp.json(command)
    assert report["system_fonts"] == ["Squares"]
    assert set(characters) <= set(Pdf(*report["files"]).text)


def test_the_api_and_the_studio_use_installed_fonts_too(pnp, chinese):
    solution = api.find_solution(card := api.load_card("card.toml"))
    files = [
        *api.write_cards([solution.verdict]),
        *api.write_solution(solution),
        *api.write_labyrinths([api.simulate(api.load_labyrinth("map.toml"))]),
    ]
    link = f"layout={link_value(card)}"
    Path("studio.pdf").write_bytes(b64decode(ask("download", link, job="minocard")["data"]))
    assert all(NAME in Pdf(file).text for file in [*files, "studio.pdf"])
    note = "Some characters are set in Squares, from this computer."
    assert ask("preview", link, job="minocard", pages="1")["warnings"] == [note]


def test_a_name_that_reads_from_right_to_left_is_never_printed_backward(pnp, chinese):
    write_layouts("אב")
    assert "reads from right to left" in pnp.error("minocard --layout card.toml")
    assert pnp.json("solve card.toml")["system_fonts"] == []


@pytest.mark.parametrize("name", ["Grandmother Wilhelmina’s Labyrinth", "W" * 4000], ids=len)
def test_a_long_name_keeps_clear_of_the_number_on_the_moons_map_card(pnp, name):
    write_layouts(name)
    pages = pnp.pdf("box moon --layout map.toml --part rules --shop").pages
    (page,) = (page for page in pages if page.words and page.words[0].text == "Map")
    *title, number = (word for word in page.words if word.bounds.bottom < 13.5)
    assert re.fullmatch(r"(\d+)/\1", number.text)
    assert title[-1].bounds.right < number.bounds.left - 0.5
    assert name.startswith(" ".join(word.text for word in title[1:]).removesuffix("…"))


@pytest.mark.parametrize("command", list(COMMANDS)[:-1])
@pytest.mark.parametrize(
    "name",
    ["Wilhelmina " * 450, pytest.param("W" * 70, marks=pytest.mark.thorough)],
    ids=len,
)
def test_a_long_name_stays_on_the_page_or_is_refused(pnp, command, name):
    write_layouts(name, "Ann")
    result = pnp.run(command, "-o", "out.pdf")
    if result.exit_code:
        assert len(name) > 70
        assert "Shorten them" in result.stderr
        return
    for page in Pdf("out.pdf").pages:
        ink, (width, height) = page.inked(dpi=60)
        assert min(ink.left, ink.top, width - ink.right, height - ink.bottom) > 5.9
