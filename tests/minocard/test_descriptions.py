"""The Minocard as a screen reader finds it: mazes and puzzles are rebuilt from the words alone."""

import re
from pathlib import Path

import pytest

import pnp as api
from pnp.minocard.card import SPACE_NAMED, Card, Face, lettered
from pnp.minocard.layouts import load_card
from pnp.minocard.puzzles.escape_rules import Quest
from pnp.minocard.rules import Position
from tests.pdfs import Pdf
from tests.samples import EVERYTHING
from tests.structure import structure_of

pytestmark = pytest.mark.slow

FACES = {str(face): face for face in Face}
TWO_MAZES = "minocard --layout classic --layout theseus --copies 3"


def texts(node, pattern):
    return [each.text for each in node.all(pattern)]


def mazes_told(pdf):
    return [text for text in texts(structure_of(pdf), "Figure") if "Room 1 is" in text]


def spaces(words):
    return frozenset(SPACE_NAMED[name] for name in re.findall(r"[A-E][1-7]", words))


def spots(pattern, told):
    """Each face and space that follows the pattern, as in "A key is at C4 on the back"."""
    found = re.findall(rf"{pattern} at (\w\d) on the (\w+)\.", told)
    return frozenset((FACES[face], SPACE_NAMED[name]) for name, face in found)


def rebuilt_card(told):
    faces = told.split("The back has")
    return Card(
        *(lettered(list(map(spaces, re.findall(r"Room \d+ is (.*?)\.", f)))) for f in faces)
    )


def rebuilt_position(told):
    ((face, space),) = spots("The Minotaur (?:stands|starts)", told)
    holes = spaces(" ".join(re.findall(r"holes? at (.*?)\.", told)))
    crossed = re.findall(r"On the (\w+), ([^.]*) crossed\.", told)
    reinforced = frozenset((FACES[on], each) for on, names in crossed for each in spaces(names))
    return Position(rebuilt_card(told), space, face, holes, reinforced)


@pytest.mark.parametrize("options", ["", "--duplex", "--flat", "--size large"])
def test_each_maze_is_described_once_and_can_be_rebuilt(printed, options):
    told = mazes_told(printed(f"{TWO_MAZES} {options}"))
    cards = [load_card("classic"), load_card("theseus")]
    assert list(map(rebuilt_position, told)) == [Position(card, card.start) for card in cards]
    assert told[0].startswith("This is maze 1. Classic, C3ERKVMK: ")
    assert "(par 5)" in told[0]
    assert ["duel" in each for each in told] == [False, True]


def test_a_lone_face_tells_a_users_whole_card_with_its_variant(pnp):
    rows = ("AAAAA",) * 6 + ("AAAAB",)
    face = '"""\n' + "\n".join(rows) + '\n"""'
    Path("own.toml").write_text(f'name = "Attic"\nstart = "A1"\nfront = {face}\nback = {face}\n')
    files = pnp.json("minocard --layout own.toml --faces --minotaur-actions 4 --max-turns 2")
    (front,), (back,) = (mazes_told(Pdf(file)) for file in files["files"])
    assert front == back
    assert rebuilt_position(front) == Position(Card(rows, rows), SPACE_NAMED["A1"])
    for words in ("Attic", "the Minotaur has 4 actions", "The space E7 is rubble."):
        assert words in front


@pytest.mark.parametrize("options", ["", "--worksheet --copies 2", "--worksheet --large-print"])
@pytest.mark.thorough
def test_each_puzzle_follows_its_heading_and_can_be_rebuilt(printed, options):
    root = structure_of(printed(f"puzzles --seed friday --count 4 --level 1 {options}"))
    posed = re.findall(
        r"H([23]): (\d)\. \w+\n *P: Level 1\n *P: .*\n *Figure: (.*)", root.outline()
    )
    rank = "2" if options else "3"
    assert [(level, number) for level, number, _ in posed] == [(rank, n) for n in "1234"]
    for (*_, told), puzzle in zip(posed, api.make_puzzles("friday", count=4, level=1), strict=True):
        keys, meals, exits = (spots(f"{thing} is", told) for thing in ("key", "meal", "exit"))
        assert rebuilt_position(told) == puzzle.position
        assert (Quest(keys, meals, *exits) if exits else None) == puzzle.quest


def test_the_puzzle_books_legend_and_hints_are_lists(printed):
    lists = structure_of(printed(EVERYTHING["puzzles"])).all("L")
    assert texts(lists[0], "LI")[0] == "A ring with horns You"
    assert [number for each in lists[-4:] for number in texts(each, "Lbl")] == [*"12345678"]


def test_the_rulebook_gives_its_maze_once_and_describes_every_figure(printed):
    pdf = printed(EVERYTHING["minocard-rules"])
    (told,) = mazes_told(pdf)
    assert rebuilt_card(told) == load_card("classic")
    assert "covers D3, D4, E4, C5 and D5: the room on the back" in told
    lines = structure_of(pdf).outline().splitlines()
    # A figure ends with its description, or with the label under its last picture.
    before_captions = [lines[n - 2 : n] for n, line in enumerate(lines) if "Caption:" in line]
    assert len(before_captions) == 10
    assert all("Figure:" in "".join(two) for two in before_captions)


def test_each_picture_of_a_rule_gives_the_referees_answer(printed):
    outline = structure_of(printed(EVERYTHING["flat"])).outline()
    told = {caption: words for words, caption in re.findall(r"Figure: (.*)\n *P: (.*)", outline)}
    assert told["Step"].endswith("step to D4. That is allowed, and takes 1 action.")
    assert "a wall stands between C4 and D4" in told["Not through a wall"]
    assert told["Not through a wall"].endswith("not allowed. A wall is in the way on the front.")
    assert told["Trapped: he can finish no line"].endswith("Daedalus has won.")


def test_a_box_is_read_in_order_even_on_both_sides(printed):
    root = structure_of(printed("box minocard --layout classic --duplex"))
    assert texts(root, "H2")[:8] == [
        *("What to print", "How to make it", "The goal", "Set-up", "The Minotaur", "Daedalus"),
        *("The end", "At the table"),
    ]
    (table,), steps = root.all("Table"), root.all("L")[0]
    assert texts(table, "TH") == ["Pages", "Part", "Print it on"]
    assert [len(step.all("Figure")) for step in steps.all("LI")] == [1] * 5
    assert sum("difficulty is 1 star." in text for text in texts(root, "Figure")) == 1


@pytest.mark.parametrize("kind", ["cards-builder", "solution", "calibration", "box-minocard"])
def test_every_figure_is_described_in_whole_sentences(printed, kind):
    told = texts(structure_of(printed(EVERYTHING[kind])), "Figure")
    assert len(told) >= 3
    assert [text for text in told if not re.fullmatch(r"[A-Z].{20,}\.", text)] == []
