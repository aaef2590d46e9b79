import re
from pathlib import Path

import pytest

import pnp as api
from pnp.minocard.art.maze import Maze
from pnp.minocard.card import SPACE_NAMED, SPACES, Face, neighbors
from tests.minocard.reading import grids, largest_miss, pillars, wall_middles, walls_of, walls_seen
from tests.pdfs import Pdf
from tests.samples import PAPERS_MM

pytestmark = pytest.mark.slow

CLASSIC = "minocard --layout classic"


def folded(page, points):
    """The points above the fold, and those below it once the page is folded at its center."""
    middle = page.height / 2
    return [p for p in points if p[1] < middle], [
        (x, 2 * middle - y) for x, y in points if y > middle
    ]


def check_folded_sheet(report):
    page = Pdf(report["files"][0]).pages[0]
    fronts, backs = folded(page, pillars(page))
    assert largest_miss(fronts, backs) < 0.05, "the pillars miss"
    for grid, card in zip(grids(fronts), report["cards"], strict=True):
        for face, middles in zip(Face, folded(page, wall_middles(page)), strict=True):
            assert walls_seen(grid, middles) == walls_of(card, face), "the walls differ"


@pytest.mark.parametrize("paper", PAPERS_MM)
@pytest.mark.parametrize("options", ["--mazes 3", "--mazes 2 --size large", "--ink mono"])
def test_the_folded_sheet_holds_the_proved_cards_with_pillars_on_pillars(pnp, paper, options):
    check_folded_sheet(
        pnp.json(f"minocard --seed fold --difficulty easy --paper {paper} {options}")
    )


def test_that_check_fails_when_the_back_is_not_mirrored(pnp, monkeypatch):
    monkeypatch.setattr(Maze, "cell", lambda self, space: (space.column, space.row))
    with pytest.raises(AssertionError, match="the walls differ"):
        check_folded_sheet(pnp.json(CLASSIC))


@pytest.mark.parametrize(("paper", "count"), [("a4", 9), ("letter", 6), ("a4", 5), ("a3", 16)])
def test_duplex_backs_land_on_their_fronts_when_the_page_is_turned(pnp, paper, count):
    report = pnp.json(
        f"minocard --seed turn --difficulty easy --mazes {count} --duplex --paper {paper}"
    )
    front, back = Pdf(report["files"][0]).pages[:2]

    def turned(points):
        return [(back.width - x, y) for x, y in points]

    assert len(pillars(front)) == 35 * count
    assert largest_miss(pillars(front), turned(pillars(back))) < 0.05
    for index, card in enumerate(report["cards"]):
        (grid,) = grids(pillars(front)[35 * index : 35 * index + 35])
        assert walls_seen(grid, wall_middles(front)) == walls_of(card, Face.FRONT)
        assert walls_seen(grid, turned(wall_middles(back))) == walls_of(card, Face.BACK)


def test_an_offset_moves_the_backs_right_and_down(pnp):
    plain, moved = (pnp.pdf(f"{CLASSIC} --duplex {more}").pages for more in ("", "--offset 1.5,-2"))
    assert pillars(moved[0]) == pillars(plain[0])
    assert largest_miss([(x + 1.5, y - 2) for x, y in pillars(plain[1])], pillars(moved[1])) < 0.001


@pytest.mark.parametrize("paper", PAPERS_MM)
@pytest.mark.parametrize("size", ["poker", "large"])
@pytest.mark.parametrize("offset", ["3,3", "-3,-3"])
def test_every_full_duplex_sheet_has_room_for_3_mm_each_way(pnp, paper, size, offset):
    pdf = pnp.pdf(f"{CLASSIC} --copies 16 --duplex --size {size} --paper {paper} --offset {offset}")
    (left, top, right, bottom), (width, height) = pdf.pages[1].inked(dpi=50)
    assert min(left, top, width - right, height - bottom) >= 6.35


@pytest.mark.parametrize("offset", ["3.5,0", "-3.5,0", "0,-8.5", "0,9.6"])
def test_an_offset_that_leaves_the_printable_area_is_refused(pnp, offset):
    assert "printable area" in pnp.error(f"{CLASSIC} --copies 9 --duplex --offset {offset}")


@pytest.mark.parametrize(
    ("options", "per_page"),
    [
        ("--copies 3", [3]),
        ("--copies 7 --paper letter", [3, 3, 1]),
        ("--copies 3 --size large", [2, 1, 0, 0, 0]),
        ("--copies 6 --duplex --paper letter", [3, 3]),
        ("--copies 9 --duplex", [4.5, 4.5, 0]),
    ],
)
def test_more_cards_take_more_pages_and_the_rules_always_come_along(pnp, options, per_page):
    pdf = pnp.pdf(f"{CLASSIC} {options}")
    # Large pictures of the rules have a few large circles too, but never a face's 35.
    assert [len(pillars(page)) // 35 / 2 for page in pdf.pages] == per_page
    for words in ("Punch", "Trace", "match:", "You need", "Jorge Zhang and @mle_"):
        assert words in pdf.text


@pytest.mark.parametrize("paper", PAPERS_MM)
def test_a_card_is_poker_size_and_hinged_on_a_dotted_fold_at_the_center(pnp, paper):
    (page,) = pnp.pdf(f"{CLASSIC} --paper {paper}").pages
    (edge,) = (s.bounds for s in page.shapes if s.commands == "mlmlml" and s.bounds.size[1] > 80)
    fold = max((s.bounds for s in page.shapes if s.dashed), key=lambda bounds: bounds.top)
    assert edge.size == pytest.approx((63.5, 88.9), abs=0.01)
    assert (edge.bottom, fold.top, fold.bottom) == pytest.approx([page.height / 2] * 3, abs=0.001)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_first_cut_frees_the_whole_strip_and_leaves_the_marks(pnp, paper):
    (page,) = pnp.pdf(f"{CLASSIC} --copies 3 --paper {paper}").pages
    cut = min(shape.bounds.top for shape in page.shapes if shape.dashed)
    for y in (cut, page.height - cut):
        assert not [w for w in page.words if w.bounds.top - 0.9 < y < w.bounds.bottom + 0.9]
    circles = (shape.bounds for shape in page.shapes if shape.is_circle)
    crosshairs = [each.center for each in circles if each.size[0] == pytest.approx(2.2, abs=0.01)]
    assert largest_miss(*folded(page, crosshairs)) < 0.001
    (marks,) = (s.bounds for s in page.shapes if s.commands == "ml" * 12)
    assert cut < marks.top < page.height / 2 - 88.9


def test_the_back_reads_upright_when_turned_and_its_coordinates_agree(printed):
    (page,) = printed(CLASSIC).pages
    on_card = [w for w in page.words if abs(w.bounds.center[1] - page.height / 2) < 88.9]
    below = [word for word in on_card if word.bounds.top > page.height / 2]
    assert {word.degrees for word in below} == {180}
    assert {"BACK", "C3ERKVMK", "Classic"} <= {word.text for word in below}
    (grid,) = grids(folded(page, pillars(page))[0])
    for name, space in SPACE_NAMED.items():
        for axis, character in enumerate(name):
            labels = folded(page, [w.bounds.center for w in on_card if w.text == character])
            for side in labels:
                assert min(abs(label[axis] - grid[space][axis]) for label in side) < 0.3


@pytest.mark.parametrize("ink", ["color", "mono"])
def test_each_face_shows_the_other_faces_rooms_without_hue(pnp, ink):
    report = pnp.json(f"{CLASSIC} --ink {ink} --size large")
    page = Pdf(report["files"][0]).pages[0]
    gray = page.image(254).convert("L")
    (grid,) = grids(folded(page, pillars(page))[0])
    for face in Face:
        hidden, shown = (walls_of(report["cards"][0], each) for each in (face.other, face))
        for pair in ((a, b) for a in SPACES for b in neighbors(a) if (a, b) not in shown):
            if SPACE_NAMED["C4"] not in pair:
                x, y = (sum(grid[space][axis] for space in pair) * 5 for axis in (0, 1))
                y = 10 * page.height - y if face else y
                # A tint, or in mono its two edges, runs from one pillar to the next.
                wide, high = (8, 65) if pair[0].row == pair[1].row else (65, 8)
                darkest = gray.crop((x - wide, y - high, x + wide, y + high)).getextrema()[0]
                assert (darkest > 250) == (pair in hidden), (face, pair)


def test_a_card_with_no_par_says_so(pnp):
    assert "wins in more than 4 turns" in pnp.pdf(f"{CLASSIC} --max-turns 4").text
    assert "no forced win within 4 turns" in pnp.pdf("minocard --layout theseus --max-turns 4").text


def write_layout(pnp, name):
    pnp.json("solve classic --save card.toml")
    text = (
        Path("card.toml").read_text("utf-8").replace('"Classic"', f"'{name}'").replace("C4", "A1")
    )
    Path("card.toml").write_text(text, "utf-8")


def test_a_layouts_name_stays_text(pnp):
    write_layout(pnp, "../<b>*é* & ♠")
    report = pnp.json("minocard --layout card.toml")
    assert report["cards"][0]["id"] is None
    assert Path(report["files"][0]).parent == Path("output")
    assert "../<b>*é* & ♠" in Pdf(report["files"][0]).text


@pytest.mark.parametrize(
    ("name", "message"), [("迷宮", "a Chinese or Japanese character"), ("long " * 999, "too long")]
)
def test_a_name_that_cannot_be_printed_is_an_error(pnp, name, message):
    write_layout(pnp, name)
    assert message in pnp.error("minocard --layout card.toml")
    assert not Path("output").exists()


def test_a_name_too_long_for_the_strip_moves_the_guide_to_a_page_of_its_own(pnp):
    write_layout(pnp, "long " * 200)
    _, guide = pnp.pdf("minocard --layout card.toml").pages
    assert guide.text.count("long") >= 200


def on_the_cards(page):
    return " ".join(w.text for w in page.words if abs(w.bounds.center[1] - page.height / 2) < 88.9)


@pytest.mark.parametrize("more", ["", "--minotaur-actions 4", "--max-turns 2 --layout theseus"])
def test_a_cut_out_card_names_its_game_and_itself(pnp, more):
    write_layout(pnp, "Our Maze")
    text = on_the_cards(pnp.pdf(f"minocard --layout card.toml {more}").pages[0])
    assert "Our Maze" in text
    assert "The Minocard" in text


def test_spaces_that_nobody_can_reach_are_rubble(pnp):
    (page,) = pnp.pdf("minocard --layout C249EFMA").pages
    (grid,) = grids(folded(page, pillars(page))[0])
    heaps = [shape.bounds for shape in page.shapes if shape.fill and len(shape.strokes) == 6]
    buried = {str(space) for space, at in grid.items() if any(heap.holds(at) for heap in heaps)}
    assert (buried, len(heaps)) == ({"A1", "B1", "C1", "D1", "E1"}, 10)
    assert "Rubble" in page.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("more", ["", "--duplex"])
def test_a_handicap_keeps_the_maze_and_prints_its_own_par_and_counts(pnp, paper, more):
    (plain,) = pnp.json("minocard --seed friday")["cards"]
    variant = "--minotaur-actions 4 --daedalus-actions 1 --max-turns 6"
    report = pnp.json(f"minocard --seed friday {variant} --paper {paper} {more}")
    (card,), solved = report["cards"], pnp.json(f"solve {plain['id']} {variant}")
    assert card == {key: solved[key] for key in card}
    assert (card["minotaur_actions"], card["daedalus_actions"]) == (4, 1)
    text = Pdf(report["files"][0]).pages[0].written
    for words in (f"Par {card['par']}", "4 v 1 actions", "up to 4 actions", "up to 1 action a"):
        assert words in text
    assert card["par"] < plain["par"]


def test_each_variant_given_to_the_api_gets_its_own_strip(pnp):
    classic = api.load_card("classic")
    (file,) = api.write_cards([api.solve(classic), api.solve(classic, minotaur_actions=5)])
    assert ["up to 5 actions" in page.written for page in Pdf(file).pages] == [False, True]


@pytest.mark.thorough
def test_a_rising_run_is_the_first_mazes_of_each_difficulty_with_answers_that_play(pnp):
    report = pnp.json("minocard --seed 3 --mazes 4 --difficulty rising --answers")
    firsts = [
        api.card_id(verdict.card)
        for difficulty, count in {"easy": 2, "standard": 1, "hard": 1}.items()
        for verdict in api.make_cards("3", difficulty=difficulty, mazes=count)
    ]
    assert [card["id"] for card in report["cards"]] == firsts
    *sheets, answers = Pdf(report["files"][0]).pages
    assert "No. 4" in on_the_cards(sheets[1])
    rows = re.findall(
        r"No\. (\d) (\w+): a perfect .*? wins it\. (.*?Minotaur wins\.)", answers.text
    )
    assert [(int(number), code) for number, code, _ in rows] == list(enumerate(firsts, 1))
    for _, code, moves in rows:
        game = api.play(api.start_game(api.load_card(code)), re.sub(r" \d ", "\n", moves))
        assert game.status == "won"


def test_duplex_answers_begin_a_sheet_of_their_own(pnp):
    pages = pnp.pdf(f"{CLASSIC} --copies 9 --duplex --answers").pages
    assert ["The Minotaur wins." in page.text for page in pages] == [False] * 4 + [True]


@pytest.mark.parametrize("more", ["", "--duplex", "--size large"])
def test_the_wordiest_guide_fits_the_shortest_paper(pnp, more):
    wordy = "--layout C249EFMA --daedalus-actions 0 --minotaur-actions 5 --ink mono"
    assert "Rubble" in pnp.pdf(f"minocard {wordy} --paper letter {more}").text
