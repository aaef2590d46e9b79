from pathlib import Path

import pytest

import pnp as api
from pnp.moon.art.examples import SHAPES
from pnp.moon.cards import DECK, RANKS
from tests.pdfs import Pdf

pytestmark = pytest.mark.slow

# A suit is known by the curves of its outline.
SUIT_OUTLINES = {"mccclccch": "S", "mcccch": "DH", "mcccclcccch": "C"}
CARD_OUTLINE = "mclclclch"


def suit_of(shape):
    suit = SUIT_OUTLINES[shape.commands]
    if suit == "DH":  # A diamond is as far from its top to its side as from there to its bottom.
        top, side, bottom = (y for _, y in shape.strokes[0][:3])
        suit = "D" if side - top == pytest.approx(bottom - side, abs=0.01) else "H"
    return suit


def cards_on(page):
    """Each card's name, with its outline and its suit mark."""
    cards = {}
    frames = (shape.bounds for shape in page.shapes if shape.commands == CARD_OUTLINE)
    for box in (frame for frame in frames if frame.size[0] < page.width / 2):
        words = [word.text for word in page.words if box.holds(word.bounds.center)]
        marks = [
            s
            for s in page.shapes
            if s.commands != CARD_OUTLINE and not s.is_circle and box.holds(s.strokes[0][0])
        ]
        if "JOKER" in words:
            cards[f"{words[0][0]}J"] = box, marks[0]
        else:
            mark = next(shape for shape in marks if shape.commands in SUIT_OUTLINES)
            cards[words[0] + suit_of(mark)] = box, mark
    return cards


def check_places(cards, grid, lair_room):
    """The cards must lie on a regular grid, just as the JSON has them."""
    cells = {
        card: (c, r) for r, row in enumerate(grid) for c, card in enumerate(row) if card in cards
    }
    lair = next((row.index("QS"), r) for r, row in enumerate(grid) if "QS" in row)
    for axis in (0, 1):
        # The lair's row and column are wider.
        past_lair = {card: cells[card][axis] - lair[axis] for card in cards}
        centers = {
            card: box.center[axis] - lair_room / 2 * max(-1, min(1, past_lair[card]))
            for card, (box, _) in cards.items()
        }
        ordered = sorted(cards, key=lambda card: cells[card][axis])
        (low, start), (high, end) = (
            (cells[card][axis], centers[card]) for card in (ordered[0], ordered[-1])
        )
        pitch = (end - start) / (high - low)
        assert pitch > 9
        for card, center in centers.items():
            assert center == pytest.approx(start + (cells[card][axis] - low) * pitch, abs=0.01)


@pytest.mark.parametrize(
    "options", ["", "--board", "--board --tiles 2x2", "--ink mono --paper letter"]
)
@pytest.mark.parametrize("kind", ["--shape winding", "--shape solid --length quick"])
def test_the_printed_cards_lie_as_on_the_map_that_was_simulated(pnp, kind, options):
    report = pnp.json(f"moon --seed read {kind} {options}")
    (labyrinth,) = report["maps"]
    found = []
    for page in Pdf(report["files"][0]).pages:
        found += (cards := cards_on(page))
        check_places(cards, labyrinth["grid"], 8 * ("--board" in options))
        assert labyrinth["id"] in page.text
    text = Pdf(report["files"][0]).text
    assert text.count("About {}–{} hands (simulated)".format(*labyrinth["estimated_hands"])) == 1
    assert text.count("Die in the Labyrinth") == 1
    assert sorted(found) == sorted([*DECK, "RJ", "BJ"])


def test_the_index_and_the_table_size_are_right(pnp):
    report = pnp.json("moon --layout HCHC6HNV")
    grid, text = report["maps"][0]["grid"], Pdf(report["files"][0]).text
    names = {
        card: f"{'ABCDEFGHI'[c]}{r}" for r, row in enumerate(grid, 1) for c, card in enumerate(row)
    }
    assert " ".join(names[rank + suit] for suit in "CDHS" for rank in RANKS) in text
    assert "61 × 84 cm (24 × 33 in)" in text


def test_in_mono_red_is_hollow_and_black_is_solid(printed):
    for card, (_, mark) in cards_on(printed("moon --seed 1 --ink mono").pages[0]).items():
        assert mark.fill == ((1, 1, 1) if card == "RJ" or card[-1] in "DH" else (0, 0, 0))


@pytest.mark.parametrize(("tiles", "cell_mm"), [("1x1", 20), ("2x2", 35)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_is_large_and_its_pawns_fit_it_and_come_off_cleanly(pnp, paper, tiles, cell_mm):
    pages = pnp.pdf(f"moon --layout HCHC6HNV --board --tiles {tiles} --paper {paper}").pages
    boxes = [box for box, _ in cards_on(pages[-1]).values()]
    cell = min(min(box.size) for box in boxes) / 0.85
    assert cell >= cell_mm
    cut = max(s.bounds.top for s in pages[-1].shapes if s.dashed and s.bounds.size[0] > 150)
    pawns = [s for s in pages[-1].shapes if s.bounds.top > cut and s.fill and s.color]
    assert max(box.bottom for box in boxes) < cut - 5
    assert len({pawn.fill for pawn in pawns}) == 4
    widths = [tuple(round(y - pawn.bounds.top, 1) for _, y in pawn.strokes[0]) for pawn in pawns]
    assert len(set(widths)) == 4
    assert all(pawn.bounds.size[1] < cell / 2 for pawn in pawns)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_board_reads_from_both_ends_and_its_lair_holds_four_large_cubes(pnp, paper):
    (page,) = pnp.pdf(f"moon --layout HCHC6HNV --board --paper {paper}").pages
    cards = cards_on(page)
    assert min(cards["QS"][0].size) >= 2 * 10 + 4
    for card in set(DECK) - {"QS"}:
        ranks = [word for word in page.words if cards[card][0].holds(word.bounds.center)]
        assert sorted((word.text, word.degrees) for word in ranks) == [
            (card[:-1], 0),
            (card[:-1], 180),
        ]
        assert ranks[0].bounds.size[1] > 4


def test_the_widest_cells_keep_their_walls_within_the_printers_reach(pnp):
    (page,) = pnp.pdf("moon --layout HCHC6HNV --board --paper a3 --ink mono").pages
    assert min(shape.bounds.left - shape.width / 2 for shape in page.shapes if shape.color) >= 6.39


def test_tiles_meet_at_seams_of_equal_length_that_cross_no_card(printed):
    seams = []
    for page in printed("moon --layout HCHC6HNV --board --tiles 2x2").pages:
        upright, level = [shape.bounds for shape in page.shapes if shape.dashed and not shape.fill][
            :2
        ]
        seams.append((round(upright.size[1], 2), round(level.size[0], 2)))
        for box, _ in cards_on(page).values():
            assert not box.left < upright.left < box.right
            assert not box.top < level.top < box.bottom
    (top, left), _, _, (bottom, right) = seams
    assert seams == [(top, left), (top, right), (bottom, left), (bottom, right)]


def test_match_changes_the_rule_and_the_forecast(pnp):
    text = pnp.pdf("moon --layout HCHC6HNV --match suit").text
    assert "of the same suit beside" in text
    assert "About 1 hand (simulated)" in text


def test_copies_repeat_each_map(pnp):
    report = pnp.json("moon --maps 2 --copies 2")
    first, second = (labyrinth["id"] for labyrinth in report["maps"])
    pages = Pdf(report["files"][0]).pages
    assert [first in page.text for page in pages] == [True, True, False, False]
    assert second in pages[3].text


def test_the_widest_grid_that_fits_a_board_gives_up_the_lairs_room(pnp):
    cards = ["RJ", *(card for card in DECK if card != "QS")]
    cards[10:10], cards[19:19] = ["QS"], ["BJ"]
    rows = (" ".join((cards + ["."] * 6)[first : first + 20]) for first in (0, 20, 40))
    Path("wide.toml").write_text('grid = """\n{}\n"""'.format("\n".join(rows)))
    assert len(cards_on(pnp.pdf("moon --layout wide.toml --board").pages[0])) == 54


def test_the_books_labyrinths_are_those_of_their_ids():
    assert [api.load_labyrinth(each.id) for each in SHAPES.values()] == list(SHAPES.values())


def test_only_a_central_queen_is_said_to_lie_in_the_middle(pnp):
    cards = ["QS", *(card for card in DECK if card != "QS"), "BJ"]
    cards.insert(8, "RJ")
    rows = (" ".join(cards[first : first + 9]) for first in range(0, 54, 9))
    Path("corner.toml").write_text('grid = """\n{}\n"""'.format("\n".join(rows)))
    assert "face up at A1." in pnp.pdf("moon --layout corner.toml").text
    assert "in the middle of the table, at E5." in pnp.pdf("moon --layout W369EVCA").text


@pytest.mark.parametrize("options", ["", "--board", "--board --tiles 2x2"])
@pytest.mark.parametrize(("language", "legend"), [("de", "Bube (B)"), ("fr", "valet (V)")])
def test_a_map_or_a_board_explains_the_letters_that_local_decks_lack(
    pnp, options, language, legend
):
    assert legend in pnp.pdf(f"moon --layout W369EVCA {options} --language {language}").text
