from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp import load_card
from pnp.common.textfile import Source
from pnp.minocard import layouts
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.generator.candidates import card_id
from pnp.minocard.generator.seeds import DIFFICULTIES, grade
from pnp.minocard.layouts import built_in_mazes, format_card

CLEAN = format_card(CLASSIC)


def with_rows(change):
    rows = {*CLASSIC.front, *CLASSIC.back}
    return "\n".join(change(line) if line in rows else line for line in CLEAN.split("\n"))


AS_PEOPLE_SAVE_IT = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "unmarked utf-16": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.replace("A Minocard", "Dédale").encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "capital keys": CLEAN.replace("front", "Front").replace("back", "BACK").encode(),
    "lower case": with_rows(str.lower).replace("C4", "c4").encode(),
    "indents and blank lines": with_rows(lambda row: f"\n    {row}  ").encode(),
    "spaces": with_rows(" ".join).encode(),
    "tabs": with_rows("\t".join).encode(),
    "commas": with_rows(", ".join).encode(),
    "no-break spaces": with_rows("\xa0".join).replace(" = ", "\xa0=\xa0").encode(),
    "comments": with_rows(lambda row: f"{row} # a row").encode(),
    "curly quotes": CLEAN.replace('= "', "= “").replace('"', "”").encode(),
    "a code fence": f"```toml\n{CLEAN}```".encode(),
    "no quotes": CLEAN.replace('"C4"', "C4 # the center").encode(),
    "no start": CLEAN.replace('start = "C4"', "").encode(),
    "other letters": with_rows(lambda row: row.replace("A", "z").replace("G", "1")).encode(),
}


@pytest.mark.parametrize("habit", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, habit):
    (tmp_path / "card.toml").write_bytes(AS_PEOPLE_SAVE_IT[habit])
    card = load_card(tmp_path / "card.toml")
    assert (card, card.name, card.credit) == (CLASSIC, "Classic", "Jorge Zhang and @mle_")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("CCCDB", "CCCD", "card.toml, back, row 3: It has 4 spaces"),
        ("GGGFC\n", "", "card.toml, front: It has 6 rows"),
        ("BBBBC", "BB?BC", "front, row 2: '?' cannot name a room"),
        ("front =", "fornt =", "Did you mean 'front'?"),
        ("back =", "Front =", "'front' is given twice"),
        ('"C4"', '"F9"', "The start 'F9' is not a space"),
        ('"C4"', "4", "'start' must be text"),
        ('FFFGG\n"""', "FFFGG", "not valid TOML"),
        ('FFFGG\n"""', "FFFGG", "line 21: This is not valid TOML. A quote is never closed."),
        ('"C4"', '"C4"\nstart = "C4"', "line 5: This is not valid TOML. A key is given twice."),
        ('"C4"', '"C4" "C5"', "line 4: This is not valid TOML. Something follows the end"),
        ('"C4"', '"C\\4"', "line 4: This is not valid TOML. A backslash"),
        ('start = "C4"', "start at C4", "line 4: This is not valid TOML. This line is not a"),
        ('start = "C4"\nfront = """\nAAAAA\nBBBBC', 'front = """\nAAAAA\nBBEBC', "no plus"),
        (CLEAN, "name = 'x'", "'front' is missing"),
        ("BBBBC", "BB\x1bBBC", "line 7: There is a control character (U+001B)"),
        (CLEAN, " \n", "is empty"),
        pytest.param('"C4"', "9" * 5000, "is not a space", id="huge number"),
        pytest.param('"C4"', f"[{'9' * 5000}]", "not valid TOML", id="huge number in a list"),
        pytest.param("start", "a." * 20_000 + "a", "dots", id="dotted key"),
        pytest.param("Classic", "a " * 100_000, "'name' is too long", id="huge name"),
        (CLEAN, "\x00\x01\x02PK", "not a text file"),
        pytest.param(CLEAN, "#" * 1_100_000, "limit of 1 MB", id="huge"),
    ],
)
def test_a_wrong_file_gets_its_place_and_cause(pnp, old, new, message):
    Path("card.toml").write_text(CLEAN.replace(old, new))
    assert message in pnp.error("minocard --layout card.toml")
    assert list(Path().iterdir()) == [Path("card.toml")]


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("clasic", "Did you mean 'classic'?"),
        ("C3ERKVMX", "typo"),
        ("C3ERKVM", "7 characters"),
        ("HCHC6HNV", "another game"),
        pytest.param("é" * 200, "is not a file", id="absurd"),
        ("gone.toml", "Cannot read gone.toml"),
    ],
)
def test_a_wrong_name_is_explained(pnp, layout, message):
    assert message in pnp.error(f"solve {layout}")


def test_a_saved_card_reads_back_with_the_same_id(pnp):
    made = pnp.json("minocard --seed save --difficulty easy --save mine.toml")["cards"][0]
    assert made.items() <= pnp.json("solve mine.toml").items()


def test_any_name_survives_saving(tmp_path):
    card = replace(CLASSIC, name='a "b" \\ é 😀 """')
    (tmp_path / "card.toml").write_text(format_card(card), "utf-8")
    assert load_card(tmp_path / "card.toml").name == card.name


@pytest.mark.parametrize("entry", built_in_mazes(), ids=lambda entry: entry.name)
def test_the_catalog_tells_the_truth(entry):
    card = load_card(entry.name.upper())
    assert (card_id(card), grade(card, entry.difficulty).par) == (entry.id, entry.par)


def test_the_list_has_every_built_in_layout_and_every_difficulty(pnp):
    listed = pnp.json("minocard --list")["layouts"]
    shipped = {file.name for file in files("pnp.layouts").iterdir() if file.name.endswith(".toml")}
    assert {f"{entry['name']}.toml" for entry in listed} == shipped
    assert {entry["difficulty"] for entry in listed} == set(DIFFICULTIES)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“Maze #2”", "Maze #2"),
        ("‘Bob’s # 2’  # a comment, “quoted”", "Bob’s # 2"),
        ("„Maze #2“", "Maze #2"),
        ("Maze #2", "Maze #2"),
        ("The Joneses’ # a comment", "The Joneses’"),
        pytest.param("a" + " " * 200_000 + "b", "a b", id="spaces"),
    ],
)
def test_a_loosely_quoted_value_is_read_whole(tmp_path, typed, name):
    (tmp_path / "card.toml").write_text(CLEAN.replace('"Classic"', typed), "utf-8")
    assert load_card(tmp_path / "card.toml").name == name


@pytest.mark.parametrize("name", ["👩\u200d🚀", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "क्\u200dष"])
def test_a_name_keeps_its_joiners(name):
    typed = CLEAN.replace("Classic", f"A\u200d {name}").replace("AAAAA", "AA\u200dAAA")
    card = layouts.load_card(Source("", typed.encode()))
    assert (card, card.name) == (CLASSIC, f"A {name}")


@given(st.text(st.sampled_from('e\u0301\x7f\x00\u200b\xad\ufe0f"\\#“😀\U0010ffff'), min_size=1))
def test_whatever_is_saved_reads_back(name):
    assert (
        layouts.load_card(Source("", format_card(replace(CLASSIC, name=name)).encode())).name
        == name
    )
