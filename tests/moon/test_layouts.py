import re
from pathlib import Path

import pytest

from pnp import load_labyrinth, simulate
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.labyrinth import Labyrinth
from pnp.moon.layouts import format_labyrinth

LABYRINTH = labyrinth_with_id("HCHC6HNV")
CLEAN = format_labyrinth(LABYRINTH)
SYMBOLS = {"C": "♣", "D": "♦\ufe0f", "H": "♡", "S": "♠"}
WITH_SYMBOLS = re.sub(r"(?<=[\dAJQK])[CDHS]\b", lambda suit: SYMBOLS[suit[0]], CLEAN)

AS_PEOPLE_SAVE_IT = {
    "T for ten": CLEAN.replace("10", "T").encode(),
    "lower case": CLEAN.replace("10", "T").lower().encode(),
    "symbols": WITH_SYMBOLS.encode(),
    "utf-16": WITH_SYMBOLS.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": f"name = 'Café'\n{CLEAN}".encode("cp1252"),
    "tabs": re.sub(" +", "\t", CLEAN).encode(),
    "commas": re.sub(r"(?<=[A-Z.]) +", ",", CLEAN).encode(),
    "a blank border": CLEAN.replace('= """\n', '= """\n' + ". " * 9 + "\n").encode(),
}


def edited(**moves):
    """A file of the labyrinth with cards moved to other cells, named as on the map."""
    grid = [[*row, None, None] for row in LABYRINTH.grid]
    for name, card in moves.items():
        row, column = LABYRINTH.cells[card]
        grid[row][column] = None
        grid[int(name[1]) - 1][ord(name[0]) - ord("A")] = card
    Path("map.toml").write_text(format_labyrinth(Labyrinth(grid)))


@pytest.mark.parametrize("habit", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, habit):
    (tmp_path / "map.toml").write_bytes(AS_PEOPLE_SAVE_IT[habit])
    assert load_labyrinth(tmp_path / "map.toml") == LABYRINTH


def test_a_saved_map_prints_again_with_the_same_forecast_and_no_id(pnp):
    (made,) = pnp.json("moon --seed save --save mine.toml")["maps"]
    assert pnp.json("moon --layout mine.toml")["maps"] == [made | {"id": None}]
    assert pnp.json(f"moon --layout {made['id']}")["maps"] == [made]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QH", "KH", "KH is doubled: cell 2 of row 1 and cell 8 of row 9. QH is missing"),
        (" RJ\n", " .\n", "RJ is missing"),
        ("QH", "1H", "map.toml, row 1: '1H' is not a card"),
        ("JD   .", "JD", "row 1: It has 8 cells, where other rows have 9"),
        ("grid", "gird", "Did you mean 'grid'?"),
    ],
)
def test_a_wrong_file_gets_its_place_and_cause(pnp, old, new, message):
    Path("map.toml").write_text(CLEAN.replace(old, new))
    assert message in pnp.error("moon --layout map.toml")


def test_an_exit_that_cannot_be_reached_prints_nothing(pnp):
    edited(K1="RJ")
    assert "red joker at K1 cannot be reached" in pnp.error("moon --layout map.toml", code=1)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("moves", "warning"),
    [
        ({"J2": "RJ"}, "unequal: the red joker at J2 is 8 steps"),
        ({"G2": "3D", "G1": "10D", "E4": "10C", "H1": "7D"}, "A pawn on E4 is trapped"),
        ({"K1": "10C"}, "No pawn can reach K1"),
        ({"G6": "RJ"}, "not on opposite edges"),
        ({"J2": "10C", "K2": "QH"}, "not in the center"),
    ],
)
def test_an_unfair_map_prints_with_a_warning_that_names_the_cells(pnp, moves, warning):
    edited(**moves)
    result = pnp.run("moon --layout map.toml -o map.pdf")
    assert (result.exit_code, Path("map.pdf").exists()) == (0, True)
    assert warning in result.stderr
    assert warning in " ".join(simulate(load_labyrinth("map.toml")).warnings)
