import json
import re
import shlex
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import pairwise, product
from pathlib import Path

import pytest

import pnp as api
from pnp.minocard.puzzles.puzzle import KINDS, LEVELS
from pnp.minocard.puzzles.seeds import Order, make_puzzle, orders, worked_example
from pnp.minocard.report.facts import position_json, puzzle_json
from pnp.minocard.solver import search
from tests.minocard.puzzle_check import check
from tests.minocard.reading import pillars
from tests.pdfs import Pdf

pytestmark = pytest.mark.slow

PINNED = json.loads((Path(__file__).parents[2] / "seeds/puzzles.json").read_bytes())
GOALS = {
    "collapse": [range(11, 14), range(15, 18), range(19, 23)],
    "escape": [range(11, 30), range(16, 30), range(21, 30)],
    "attack": [[2], [2, 3], [3]],
    "defend": [[1], [2], [3]],
}


@cache
def made(kind, level, number=0):
    return json.loads(json.dumps(puzzle_json(make_puzzle(Order("friday", kind, level, number)))))


@pytest.mark.parametrize(("kind", "level"), list(product(KINDS, LEVELS)))
def test_a_plain_search_finds_just_the_one_answer(kind, level):
    puzzle = made(kind, level)
    check(puzzle)
    assert puzzle["goal"] in GOALS[kind][level - 1]
    assert kind != "escape" or len(puzzle["keys"]) == level
    if kind in ("attack", "defend"):
        game = api.play(api.start_game(api.load_card(puzzle["card"]["id"])), puzzle["moves"])
        assert position_json(game.position) == puzzle["position"]
        assert game.to_move == {"attack": "minotaur", "defend": "daedalus"}[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_a_worked_example_is_a_sound_puzzle(kind):
    check(json.loads(json.dumps(puzzle_json(worked_example(kind)))))


@pytest.mark.parametrize("kind", KINDS)
def test_that_check_fails_on_a_spoiled_puzzle(kind):
    """Opening a filled pillar lets in a second answer, or a shorter one."""
    faults = set()
    for puzzle in (made(kind, level, number) for level in (1, 2) for number in range(3)):
        for face, spaces in puzzle["position"]["reinforced"].items():
            for space in spaces:
                spoiled = deepcopy(puzzle)
                spoiled["position"]["reinforced"][face].remove(space)
                try:
                    check(spoiled)
                except AssertionError as error:
                    faults.add(str(error).partition("\n")[0])
                if "not the one answer" in faults:
                    return
    pytest.fail(f"no second answer was found, only {faults}")


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pin: f"{pin['kind']}-{pin['level']}")
def test_a_pinned_seed_keeps_its_puzzle_whatever_the_search_does(pinned, monkeypatch):
    moves = search.Search._moves
    monkeypatch.setattr(search.Search, "_moves", lambda *given: moves(*given)[::-1])
    order = Order(pinned["seed"], pinned["kind"], pinned["level"], pinned["number"])
    puzzle = json.loads(json.dumps(puzzle_json(make_puzzle(order))))
    assert puzzle["position"].pop("walls") == {"front": [], "back": []}
    assert puzzle | {"seed": order.seed, "number": order.number} == pinned


def test_counts_are_shared_out_and_a_longer_book_keeps_a_shorter_ones():
    books = [orders("s", KINDS, LEVELS, count) for count in range(1, 40)]
    assert all(set(short) < set(long) for short, long in pairwise(books))
    assert set(Counter(order[1:3] for order in books[23]).values()) == {2}
    assert [order.level for order in orders("s", ["escape"], LEVELS, 7)] == [1, 1, 1, 2, 2, 3, 3]


def test_the_puzzles_do_not_depend_on_the_cores(monkeypatch):
    monkeypatch.setattr("pnp.local.pool.POOL_AFTER_S", 0)
    wanted = {"kind": ["escape", "attack"], "level": 1, "count": 4}
    assert api.make_puzzles("s", workers=2, **wanted) == api.make_puzzles("s", **wanted)


def test_a_count_past_the_limit_is_refused(pnp):
    assert "from 1 to 500" in pnp.error("puzzles --count 501")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_book_has_chapters_two_puzzles_a_page_and_answers(pnp, paper):
    report = pnp.json(f"puzzles --seed friday --count 8 --level 2 --paper {paper}")
    pdf = Pdf(report["files"][0])
    chapters = {title: page for _, title, page in pdf.bookmarks}
    for index, kind in enumerate(KINDS):
        opener, posed = pdf.pages[chapters[kind.capitalize()] - 1 :][:2]
        assert "An example" in opener.text
        assert re.findall(r"(\d)\. (\w+) Level 2", posed.text) == [
            (str(2 * index + n), kind.capitalize()) for n in (1, 2)
        ]
        columns = sorted({round(x, 2) for x, _ in pillars(posed)})
        assert min(b - a for a, b in pairwise(columns)) >= 10.99
    answers = " ".join(page.text for page in pdf.pages[chapters["Answers"] - 1 :])
    for puzzle in report["puzzles"]:
        spaces = [action.split()[1] for action in puzzle["answer"] if action != "flip"]
        assert re.search(".*?".join(spaces), answers)
    assert answers.count("which wins") == 2 + 2 * 2
    assert "Daedalus crosses" in answers
    assert re.findall(r"crosses \w\d(?: and \w\d)?+(?! on the (?:front|back))", answers) == []


@pytest.mark.parametrize("count", range(1, 7))
def test_no_answer_faces_a_puzzle(pnp, count):
    pdf = pnp.pdf(f"puzzles --kind escape --level 1 --count {count} --seed rain")
    posed = [n for n, page in enumerate(pdf.pages, 1) if re.search(r"Escape Level 1", page.text)]
    (answers,) = (page for _, title, page in pdf.bookmarks if title == "Answers")
    # The cover is page 1, so an even page lies open beside the next.
    assert answers // 2 > max(posed) // 2
    assert "Collapse" not in pdf.text


def test_the_book_carries_the_command_that_makes_it_again(pnp):
    pdf = pnp.pdf("puzzles --kind escape --count 1 --seed", "<b>*my* seed")
    command = re.search(r"pnp (puzzles .* a4)", pdf.pages[-2].written)[1]
    assert pnp.pdf("", *shlex.split(command)).data == pdf.data
    assert "\\U00008ff7" in pnp.pdf("puzzles --kind escape --count 1 --seed 迷").text
    (file,) = api.write_puzzles("<b>*my* seed", "api.pdf", kind="escape", count=1)
    assert file.read_bytes() == pdf.data
