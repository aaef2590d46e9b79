"""The short kit: both games on three sheets, read back from the finished PDF."""

from itertools import product

import pytest

import pnp as api
from pnp.moon.art import examples
from pnp.moon.generator.seeds import SHAPES
from pnp.moon.names import card_name
from pnp.moon.tables import TABLES
from tests.moon.test_pages import CARD_OUTLINE, cards_on
from tests.pdfs import Pdf
from tests.samples import BOOKS, TRANSLATIONS

pytestmark = pytest.mark.slow

KIT = BOOKS["kit-short"]
TABLE_FLAGS = ["", *(f"--players {players}" for players in TABLES)]
SCALE_BAR_PT = 6.2


def word_count(page):
    """A suit's sign belongs to the word before it. The ranks in the picture count as words."""
    return sum(any(map(str.isalnum, word.text)) for word in page.words)


def squeezed(text):
    return text.replace(" ", "")


def test_it_holds_an_easy_match_and_a_long_winding_board_by_rank(pnp):
    report = pnp.json("kit --short --seed friday")
    (card,), (labyrinth,) = report["cards"], report["maps"]
    match, board, rules = Pdf(report["files"][0]).pages
    assert report["files"] == ["output/kit-friday-4c6939-short.pdf"]
    assert card["id"] == pnp.json("minocard --seed friday --difficulty easy")["cards"][0]["id"]
    assert match.text.count(card["id"]) == 2
    assert (report["shape"], labyrinth["match"]) == ("winding", "rank")
    assert min(labyrinth["exit_steps"].values()) == 7
    assert len(cards_on(board)) == 54
    for fact in ("3 to 5 players", "ages 8 and up", "minutes", "coin or button", labyrinth["id"]):
        assert fact in board.text
    for rule in ("3 players: 17", "4 players: 13", "5 players: 10", "quick variant", "very card"):
        assert rule in rules.text
    for page in (match, board, rules):
        assert not {"scissors", "glue", "cut", "fold"} & {word.text.lower() for word in page.words}


def test_a_shape_and_a_table_can_be_chosen_and_the_api_writes_the_same(pnp):
    report = pnp.json("kit --short --seed friday --shape ruins --players 4")
    assert report["files"][0].endswith("-short-ruins-for-4.pdf")
    assert report["maps"][0]["id"].startswith("H")
    (file,) = api.write_kit("friday", "a.pdf", short=True, shape="ruins", players=4)
    assert file.read_bytes() == Pdf(report["files"][0]).data


@pytest.mark.parametrize("table", TABLE_FLAGS)
def test_the_rules_sheet_keeps_to_its_words_and_has_its_tables_rules(printed, table):
    _, board, rules = printed(f"{KIT} {table}".strip()).pages
    has_shades = table in ("--players 1", "--players 2")
    assert word_count(rules) <= (700 if has_shades else 550)
    assert ("plays its top card" in rules.text) == ("small number" in board.text) == has_shades
    assert ("pare card" in rules.text) == (table != "--players 4")
    assert ("keep the cards" in rules.text) == (table == "--players 1")


@pytest.mark.parametrize(
    ("language", "table", "paper", "ink"),
    [
        ("de", "--players 2", "letter", "mono"),
        *(
            pytest.param(*each, marks=pytest.mark.thorough)
            for each in product(
                ["en", *TRANSLATIONS], TABLE_FLAGS, ["a4", "letter"], ["color", "mono"]
            )
        ),
    ],
)
def test_it_is_three_pages_and_no_rule_is_under_eight_points(printed, language, table, paper, ink):
    _, board, rules = printed(
        f"{KIT} {table} --language {language} --paper {paper} --ink {ink}"
    ).pages
    assert min(rules.type_sizes) >= 8
    lowest = max(shape.bounds.bottom for shape in board.shapes if shape.commands == CARD_OUTLINE)
    foot = [word for word in board.words if word.bounds.top > lowest]
    assert {size for word in foot if (size := round(word.size, 1)) < 8} == {SCALE_BAR_PT}
    assert sum(word.size >= 8 for word in foot) > 80
    for page in (board, rules):
        ink_box, (width, height) = page.inked(dpi=100)
        margin = min(ink_box.left, ink_box.top, width - ink_box.right, height - ink_box.bottom)
        assert round(margin, 2) >= 6.35


@pytest.mark.parametrize("shape", SHAPES)
def test_any_labyrinth_has_a_worked_trick_that_the_referee_accepts(shape):
    labyrinths = api.make_labyrinths("worked", shape=shape, length="long", maps=8)
    for labyrinth, players in product(labyrinths, TABLES):
        game = examples.two_steps(labyrinth, players)
        trick = api.play(game.from_the_start(), game.moves).tricks[-1]
        paid, places = zip(*examples.paid_steps(game), strict=True)
        assert trick.walks == ((trick.winner, places),)
        assert [card[:-1] for card in paid] == [place[:-1] for place in places]
        assert len(set(paid) & set(trick.cards)) == 2
        assert not [card for card in trick.cards if card == "QS" or card[-1] == "H"]
        assert trick.winner != trick.plays[0].seat
        assert not set(places) & set(trick.cards)


def test_where_no_two_steps_suit_the_books_labyrinth_has_the_worked_trick():
    assert examples.two_steps(api.load_labyrinth("H9TX23XK"), 3).labyrinth == examples.LABYRINTH
    assert examples.two_steps(own := api.load_labyrinth("H9WRVY2D"), 3).labyrinth == own


def test_the_sheet_tells_that_trick(pnp, printed):
    (labyrinth,) = api.make_labyrinths("friday", shape="winding", length="long")
    game = examples.two_steps(labyrinth, 4)
    steps = [card_name(card) for step in examples.paid_steps(game) for card in step]
    told = "the {} pays for the {}, and the {} for the {}.".format(*steps)
    assert squeezed(told) in squeezed(printed(KIT).pages[2].written)
