"""What a box's first page says, checked against the pages that follow it."""

import re
from itertools import pairwise

import pytest

import pnp as api
from pnp.press.type import fonts
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import Span, Style
from tests import pseudo
from tests.pdfs import Pdf
from tests.samples import TRANSLATIONS

MOON = "box moon --layout W369EVCA"
MINOCARD = "box minocard --layout classic --layout theseus"
THOROUGH = pytest.mark.thorough


def number(pattern, page):
    """The number that the page gives at the # in this pattern, or 0 if it has no such words."""
    found = re.search(pattern.replace("#", r"([\d.]+)"), page.written)
    return float(found[1]) if found else 0


def pages_of(pdf):
    """The numbers of each part's pages, by the title of its bookmark."""
    starts = [*((title, page) for _, title, page in pdf.bookmarks), ("", len(pdf.pages) + 1)]
    return {title: range(first, end) for (title, first), (_, end) in pairwise(starts)}


def outlines(page):
    """How many cards and tiles a folding sheet marks for cutting, and how many pawns."""
    shapes = [shape for shape in page.shapes if shape.color and not shape.dashed]
    sizes = [(s.commands, sorted(round(n, 1) for n in s.bounds.size)) for s in shapes]
    cards = sum(each in (("mlll", [63.5, 88.9]), ("mlll", [42, 42])) for each in sizes)
    return cards + sum(size == [16, 76.8] for _, size in sizes)


@pytest.mark.parametrize(
    "command",
    [
        f"{MINOCARD} --paper letter",
        f"{MINOCARD} --sleeves",
        pytest.param(f"{MOON} --sleeves --paper letter", marks=THOROUGH),
        pytest.param(MOON, marks=THOROUGH),
        pytest.param(f"{MOON} --players 5 --thickness 0.6", marks=THOROUGH),
        pytest.param(f"{MOON} --sleeves --paper a3", marks=THOROUGH),
    ],
)
def test_the_counts_are_those_of_the_file(pnp, command):
    first, *sheets = pnp.pdf(command).pages
    glued = [page for page in sheets if "Glue all over" in page.written]
    sleeved = [page for page in sheets if "sleeve each card" in page.written]
    assert number("There are # sheets besides this one", first) == len(sheets)
    assert number("fold and glue # of them", first) == len(glued)
    assert number("cut out # pieces", first) == sum(map(outlines, sheets)) > 0
    assert number("need # card sleeves", first) == sum(map(outlines, sleeved))
    assert bool(sleeved) == ("--sleeves" in command) == ("Slide each card" in first.written)
    assert bool(glued) == ("the crosshairs meet" in first.written)
    assert ("two halves" in sheets[-1].written) == ("two halves" in first.written)

    both_sides = pnp.pdf(f"{command} --duplex").pages
    count = len(both_sides) / 2 - 1
    assert number("both sides of card stock it takes # sheets", first) == count
    assert number("There are # sheets", both_sides[0]) == count
    assert not re.search("fold and glue|--duplex", both_sides[0].written)


def test_the_moons_page_gives_the_time_the_deck_to_skip_and_the_options(printed):
    pdf = printed(MOON)
    first, deck = pdf.pages[0].written, pages_of(pdf)["The deck"]
    assert f"skip pages {deck[0]}–{deck[-1]}." in first
    assert f"There are {len(pdf.pages) - 1} sheets besides this one." in first
    # 20 sheets at 3 minutes, 119 pieces at 45 seconds, and 15 minutes each for box and holder.
    assert "We estimate 3 hours of work." in first
    assert "“Thickness of a card” (--thickness in a terminal)" in first
    assert "“Two-sided” (--duplex in a terminal)" in first


def test_a_sleeved_maze_is_taken_out_to_be_punched(pnp):
    pdf = pnp.pdf(f"{MINOCARD} --sleeves")
    (rules,) = pages_of(pdf)["The rules"]
    for page in (pdf.pages[0], pdf.pages[rules - 1]):
        assert "A sleeve cannot be punched" in page.written
    assert "skip pages" not in pdf.pages[0].written
    assert "sleeve" not in pnp.pdf(MINOCARD).text


def test_a_flag_is_never_broken_across_lines():
    style = Style(fonts.LABEL, 10)
    for width in range(24, 50):
        lines = wrap([Span("Set this (--thickness in a terminal)", style)], width)
        assert any("(--thickness" in line[0].text for line in lines)


def test_sleeves_change_only_the_packaging_for_a_shop_and_reach_the_api(pnp):
    command = f"{MINOCARD} --shop --part cards --part box"
    plain, sleeved = pnp.json(command), pnp.json(f"{command} --sleeves")
    assert all("-sleeves-shop-" in file for file in sleeved["files"])
    (cards, box), (sleeved_cards, sleeved_box) = (map(Pdf, r["files"]) for r in (plain, sleeved))
    assert cards.data == sleeved_cards.data
    assert sleeved_box.pages[0].width - box.pages[0].width == pytest.approx(2 * 2.5, abs=0.01)
    options = {"layout": ["classic", "theseus"], "part": ["box"], "shop": True, "sleeves": True}
    (file,) = api.write_box("minocard", output="api", **options)
    assert file.read_bytes() == sleeved_box.data


@THOROUGH
@pytest.mark.parametrize("language", ["en", pseudo.CODE, *TRANSLATIONS])
@pytest.mark.parametrize("command", [f"{MOON} --thickness 0.5", MINOCARD])
def test_the_fullest_first_page_fits_letter_paper(printed, command, language):
    page = printed(f"{command} --sleeves --paper letter --language {language}").pages[0]
    (left, top, right, bottom), (width, height) = page.inked()
    assert min(left, top, width - right, height - bottom) >= 6.35
    assert min(page.type_sizes) >= 6
