"""Worksheets, hints and class packs, as they are printed."""

import re
from dataclasses import replace
from itertools import pairwise, product
from math import ceil
from pathlib import Path

import pytest

import pnp as api
from pnp.jobs.host import Host
from pnp.jobs.minocard import CardsRequest
from pnp.jobs.printing import SHORT_RUN
from pnp.jobs.puzzles import PuzzlesRequest
from pnp.minocard.art.guide_words import flat_rules, rules
from pnp.minocard.art.puzzles import paging
from pnp.minocard.generator.candidates import candidate
from pnp.minocard.rules import STANDARD, rubble
from pnp.press.imposition.sharing import sheet_loads
from pnp.press.ink import Ink
from tests.minocard.reading import pillars
from tests.pdfs import Pdf
from tests.web.asking import ask

PUZZLES = "puzzles --seed friday --level 1"
MAZES = "minocard --seed friday --difficulty easy"


def posed(page):
    return re.findall(r"(\d+)\. (\w+) Level", page.text)


def test_each_worksheet_stands_alone_and_the_answers_come_last_once(printed):
    *sheets, answers = printed(f"{PUZZLES} --count 5 --worksheet --copies 2").pages
    different = [
        [("1", "Collapse"), ("2", "Collapse")],
        [("3", "Escape")],
        [("4", "Attack")],
        [("5", "Defend")],
    ]
    assert list(map(posed, sheets)) == [each for each in different for _ in range(2)]
    for sheet in sheets:
        for words in ("Name", "Step (1 action)", "Punch", "Flip", "A wall", "Jorge Zhang"):
            assert words in sheet.text
        assert ("strength for 6 actions" in sheet.text) == (posed(sheet)[0][1] == "Escape")
        assert ("Notes" in sheet.text) == (len(posed(sheet)) == 1)
        assert not re.search("Holes at|which wins", sheet.text)
    assert re.findall(r"(\d)\. [A-Z]\w+ (?:Holes|The turn|Reinforce)", answers.text) == [*"12345"]


@pytest.mark.parametrize(("paper", "pitch"), [("letter", 11), ("a3", 15.56)])
def test_a_worksheets_puzzles_are_the_books_size_and_grow_on_a3(pnp, paper, pitch):
    command = f"{PUZZLES} --kind collapse --count 2 --paper {paper}"
    for page in (pnp.pdf(command).pages[3], pnp.pdf(command, "--worksheet").pages[0]):
        rows = [word.bounds.center[1] for word in page.words if re.fullmatch(r"A\d", word.text)]
        gaps = (b - a for a, b in pairwise(sorted(rows)))
        assert min(gap for gap in gaps if gap > 1) == pytest.approx(pitch, abs=0.3)


def test_worksheets_hold_the_books_puzzles_and_the_api_prints_the_same(pnp):
    command = f"{PUZZLES} --kind escape --count 3"
    book, sheets = pnp.json(command), pnp.json(f"{command} --worksheet --copies 2")
    assert book["puzzles"] == sheets["puzzles"]
    assert book["files"] != sheets["files"]
    wanted = {"kind": "escape", "level": 1, "count": 3, "worksheet": True, "copies": 2}
    (file,) = api.write_puzzles("friday", "api.pdf", **wanted)
    assert file.read_bytes() == Pdf(sheets["files"][0]).data


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("--worksheet --booklet", "cannot go together"),
        ("--copies 2", "only goes with --worksheet"),
        ("--worksheet --copies 1000", "12,000 in all"),
    ],
)
def test_what_does_not_go_with_a_worksheet_is_refused(pnp, options, fault):
    assert fault in pnp.error(f"puzzles {options}")


def test_hints_come_before_the_answers_and_are_true(pnp):
    report = pnp.json(f"{PUZZLES} --count 8")
    pdf = Pdf(report["files"][0])
    chapters = {title: page for _, title, page in pdf.bookmarks}
    assert chapters["Defend"] < chapters["Hints"] < chapters["Answers"]
    hints = re.findall(r"\b(\d) ([A-Z].*?)\.", pdf.pages[chapters["Hints"] - 1].written)
    assert [number for number, _ in hints] == [*"12345678"]
    for (_, hint), puzzle in zip(hints, report["puzzles"], strict=True):
        answer, told = puzzle["answer"], hint.split()[-1]
        marked = [action[-2:] for action in answer if action.startswith(("punch", "reinforce"))]
        if puzzle["kind"] == "collapse":
            assert sum(told in space for space in marked) >= 5
        elif marked:
            assert re.search(r"[A-E]\d", hint)[0] in marked
            assert puzzle["kind"] != "escape" or f"{len(marked)} holes" in hint
        else:
            assert (told == puzzle["position"]["face"]) == (answer.count("flip") % 2 == 0)
    assert "All you need is a pencil" in pdf.pages[-1].text
    assert "--" not in pdf.pages[-1].text


@pytest.mark.parametrize(
    ("options", "fronts"),
    [
        ("--mazes 2 --copies 2", ["11", "22"]),
        ("--mazes 3 --copies 2", ["112", "233"]),
        ("--mazes 2 --copies 4 --duplex --paper letter", ["1111", "2222"]),
        # Seven on the last sheet would push the guide onto another.
        ("--mazes 2 --copies 7 --duplex", ["111111122", "22222"]),
    ],
)
def test_a_mazes_copies_share_a_sheet_where_that_costs_no_paper(pnp, options, fronts):
    pages = [page for page in pnp.pdf(f"{MAZES} {options}").pages if len(pillars(page)) >= 35]
    numbers = [sorted(re.findall(r"No\. (\d)", page.written)) for page in pages]
    # A duplex sheet has its backs on the next page, and a folding one on the same.
    seen = numbers[::2] if "duplex" in options else [each[::2] for each in numbers]
    assert list(map("".join, seen)) == fronts


def test_no_sharing_of_sheets_loses_a_card_or_takes_more_paper():
    for mazes, copies, capacity in product(range(1, 12), range(1, 12), (2, 3, 4, 6, 9, 16)):
        cards = mazes * copies
        loads = list(sheet_loads(mazes, copies, capacity, -cards % capacity))
        assert (sum(loads), len(loads)) == (cards, ceil(cards / capacity))
        assert 0 < min(loads) <= max(loads) <= capacity


@pytest.mark.parametrize(
    ("options", "sets"),
    [
        ("--mazes 4 --copies 2", 4),
        ("--mazes 2 --copies 3 --size large", 3),
        ("--mazes 2 --copies 8 --duplex", 8),
        ("--mazes 4 --duplex", 1),
    ],
)
def test_there_are_rules_for_every_pair(pnp, options, sets):
    pages = pnp.pdf(f"{MAZES} {options}").pages
    counts = [page.written.count("Daedalus wins") for page in pages]
    assert sum(counts) == sets
    assert "duplex" not in options or not any(counts[1::2])


@pytest.mark.parametrize(
    "whole",
    [
        PuzzlesRequest(seed="friday", kind=("escape",), level=1, count=7, worksheet=True, copies=2),
        *(CardsRequest(seed="friday", difficulty="easy", mazes=n, copies=2) for n in (12, 13, 14)),
        CardsRequest(seed="friday", difficulty="easy", mazes=12, flat=True),
    ],
    ids=["worksheets", "no-spare-place", "one-spare-place", "two-spare-places", "flat"],
)
@pytest.mark.thorough
def test_a_preview_has_the_same_first_pages_and_knows_the_length(pnp, whole):
    def texts(request):
        (file,) = request.files(request.run(Host()).documents)
        Path(file.name).write_bytes(file.data)
        return [re.findall(r"No\. \d+|\d\. Escape", page.written) for page in Pdf(file.name).pages]

    pages, preview = texts(whole), whole.for_preview(2)
    assert preview != whole
    assert texts(preview)[:2] == pages[:2]
    assert preview.run(Host()).length().pages == len(pages)


def test_rubble_in_a_maze_that_a_preview_lacks_does_not_change_the_rules():
    cards = list(map(candidate, range(0, 10**7, 99_991)))
    shown = [card for card in cards if not rubble(card)][:SHORT_RUN]
    assert any(map(rubble, cards))
    assert repr(rules(shown, STANDARD, Ink.COLOR)) == repr(rules(cards, STANDARD, Ink.COLOR))
    assert repr(flat_rules(shown, STANDARD)) == repr(flat_rules(cards, STANDARD))


def test_in_the_studio_a_booklet_gives_way_to_worksheets():
    form = "seed=s&kind=escape&level=1&count=5&copies=30&booklet=1"
    assert list(ask("plan", form, job="puzzles")["aside"]) == ["dpi", "copies"]
    form += "&worksheet=1"
    assert list(ask("plan", form, job="puzzles")["aside"]) == ["dpi", "booklet"]
    length = ask("preview", form, job="puzzles", pages="2")["length"]
    assert length == "About 91 pages, of which 1 has answers"
    assert ask("download", form, job="puzzles")["name"].endswith("-worksheets.pdf")


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"count": 4}, 8),
        ({"count": 9}, 16),
        ({"count": 499}, 496),
        ({"count": 3, "kind": ("escape",)}, 4),
        ({"count": 9, "copies": 2000}, 8),
    ],
)
def test_a_note_names_a_count_that_fills_the_worksheets(options, count):
    request = PuzzlesRequest(seed="friday", worksheet=True, **options)
    (note,) = request.notes()
    assert f"use --count {count}." in str(note)
    followed = replace(request, count=count)
    followed.check()
    assert paging.worksheets([order.kind for order in followed.orders()]) == count / 2
    assert followed.notes() == []


def test_that_note_is_printed_for_worksheets_alone(pnp):
    command = f"{PUZZLES} --kind escape --count 1"
    assert "use --count 2." in pnp.run(command, "--worksheet").output
    assert "Note" not in pnp.run(command).output
