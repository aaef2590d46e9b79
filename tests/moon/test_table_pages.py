"""What `--players` and `--aids` change on paper."""

from pathlib import Path
from typing import NamedTuple

import pytest

import pnp as api
from pnp.jobs.host import Host
from pnp.jobs.moon import MapsRequest
from tests.moon.test_pages import cards_on
from tests.pdfs import Bounds, Pdf

MAP = "moon --layout W369EVCA"


class Table(NamedTuple):
    seats: int
    cards: int
    spare: str
    passing: str
    lead: str


TABLES = {
    1: Table(3, 17, "the spare card", "keep the cards", "with your lowest club"),
    2: Table(3, 17, "the spare card", "3 cards to each other", "lowest club that a player holds"),
    3: Table(3, 17, "the spare card", "left, right, then not", "lowest club that a player holds"),
    4: Table(4, 13, "", "left, right, across, then not", "2♣ leads"),
    5: Table(5, 10, "the 2 spare cards", "left, right, then not", "lowest club that a player"),
}


def times(words, pages):
    """A suit's sign stands apart from its rank, so spaces are ignored."""
    return sum(page.text.replace(" ", "").count(words.replace(" ", "")) for page in pages)


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("tiles", ["1x1", "2x2"])
def test_each_seat_has_a_place_in_the_lair_and_a_pawn_of_its_own_shape(printed, players, tiles):
    pages = printed(f"{MAP} --board --tiles {tiles} --players {players} --ink mono").pages
    board = pages[: 4 if tiles == "2x2" else 1]
    ((page, lair),) = [(p, cards["QS"][0]) for p in board if "QS" in (cards := cards_on(p))]
    places = [s for s in page.shapes if s.is_circle and s.color and lair.holds(s.bounds.center)]
    assert len(places) == TABLES[players].seats

    shapes = board[-1].shapes
    cut = max(s.bounds.top for s in shapes if s.dashed and s.bounds.size[0] > 150)
    pawns = [s for s in shapes if s.bounds.top > cut and s.fill and s.bounds.size[0] > 30]
    widths = {tuple(round(y - pawn.bounds.top, 1) for _, y in pawn.strokes[0]) for pawn in pawns}
    assert len(pawns) == len(widths) == TABLES[players].seats
    for pawn in pawns:
        others = [other.bounds for other in pawns if other is not pawn]
        assert not any(other.holds(point) for other in others for point in pawn.strokes[0])
    assert ("ghost" in board[-1].text) == (players < 3)


@pytest.mark.parametrize("players", TABLES)
def test_the_map_and_the_aids_have_their_tables_rules(printed, players):
    table = TABLES[players]
    page, *aids = printed(f"{MAP} --players {players} --aids").pages
    assert f"put {table.seats} pawns" in page.text
    assert "If nobody is out when a hand ends, deal again." in page.text
    for rule in (f"Deal {table.cards} cards", table.passing, table.lead, "all who lost it"):
        assert times(rule, aids) == players
    assert times(table.spare or "spare", aids) == (players if table.spare else 0)
    assert times("plays its top card", aids) == (players < 3)
    assert times("you play last", aids) == (players == 1)
    assert times("A coin marks the player who led last", aids) == (players == 2)
    assert {"pnp’s variant" in each.text for each in (page, *aids)} == {players != 4}


def test_the_aids_follow_a_quick_variant(pnp):
    assert times("of the same suit beside", pnp.pdf(f"{MAP} --match suit --aids").pages[1:]) == 4


def test_a_seed_has_one_map_and_a_file_and_a_length_for_each_table(pnp):
    reports = [pnp.json(f"moon --seed a --players {players}") for players in TABLES]
    (code,) = {report["maps"][0]["id"] for report in reports}
    endings = ["-for-1", "-for-2", "-for-3", "", "-for-5"]
    for players, ending, report in zip(TABLES, endings, reports, strict=True):
        (file,), (facts,) = report["files"], report["maps"]
        assert (Path(file).name, facts["players"]) == (f"moon-map-{code}{ending}.pdf", players)
        assert facts["estimated_hands"][1] >= facts["hands_range"][1]
        length = "About {}–{} hands (simulated). We estimate {}–{} minutes."
        assert length.format(*facts["estimated_hands"], *facts["estimated_minutes"]) in (
            Pdf(file).pages[0].text
        )


def test_the_terminal_gives_the_table_and_the_pages_length(pnp):
    (facts,) = pnp.json(f"{MAP} --players 2")["maps"]
    said = " ".join(pnp.run(f"{MAP} --players 2").stdout.split())
    assert "For 2 players and 1 shade: pnp’s variant." in said
    assert "We estimate {}–{} minutes.".format(*facts["estimated_minutes"]) in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "options", "pages"),
    [
        ("", {}, 4),
        ("--aids --copies 2", {"aids": True, "copies": 2}, 10),
        ("--players 5", {"players": 5}, 6),
        ("--players 1 --board --tiles 2x2", {"players": 1, "board": True, "tiles": "2x2"}, 17),
    ],
)
@pytest.mark.thorough
def test_a_long_runs_pages_are_counted_before_they_are_drawn(pnp, flags, options, pages):
    assert MapsRequest(seed="a", maps=4, **options).run(Host()).length().pages == pages
    assert len(pnp.pdf(f"moon --seed a --maps 4 {flags}").pages) == pages


def test_another_table_is_new_work_and_aids_are_not():
    four = MapsRequest(seed="a").work_key
    assert MapsRequest(seed="a", aids=True).work_key == four
    assert MapsRequest(seed="a", players=3).work_key != four


@pytest.mark.parametrize("command", ["moon", "kit"])
@pytest.mark.parametrize("players", ["0", "6", "two"])
def test_a_wrong_number_of_players_is_refused(pnp, command, players):
    error = pnp.error(f"{command} --players {players}")
    assert "--players" in error
    assert "from 1 to 5" in error


@pytest.mark.slow
def test_the_book_teaches_the_other_tables_as_ours(printed):
    pages = printed("rules moon").pages
    assert "other tables start on page 10" in pages[1].text
    assert "5 players: 10 cards each, and 2 spare cards." in pages[9].text
    assert all("variant" in page.text for page in pages[9:13])
    assert "North leads Shade South wins Spare" in " ".join(
        word.text for word in pages[11].words if word.text.isalpha() and len(word.text) > 1
    )


@pytest.mark.parametrize("options", ["", "--board"])
@pytest.mark.parametrize("players", [1, 2, 3])
def test_only_a_table_with_shades_shows_each_cards_steps_to_an_exit(printed, players, options):
    page = printed(f"{MAP} --players {players} {options}".strip()).pages[0]
    shown = {}
    for card, (box, _) in cards_on(page).items():
        corner = Bounds(box.right - 2.5, box.top, box.right, box.top + 2.5)
        for word in filter(lambda word, at=corner: at.holds(word.bounds.center), page.words):
            shown[card] = int(word.text)
    steps = api.load_labyrinth("W369EVCA").steps_to_escape
    assert shown == ({card: count for card, count in steps.items() if count} if players < 3 else {})


@pytest.mark.parametrize("players", TABLES)
def test_each_aid_says_how_a_hand_ends(printed, players):
    _, *aids = printed(f"{MAP} --players {players} --aids").pages
    for rule in ("look at earlier tricks", "deal again", "A last hand may stop"):
        assert times(rule, aids) == players
    assert times("you share the win", aids) == times("game by rank", aids) == (players < 3)
    assert times("A coin marks", aids) == (players == 2)


@pytest.mark.slow
def test_the_book_answers_what_a_table_asks(printed):
    book = printed("rules moon").text
    for answer in (
        "may look at earlier tricks",
        "the hand may stop once nobody else can get out",
        "led last with a coin",
        "beside a shade shares the win",
        "by rank, on a long map, for children and for one or two",
    ):
        assert answer in book
