"""Which lines stay apart and which join, and how near they stand."""

import textwrap
from itertools import pairwise
from pathlib import Path

import pytest

import pnp as api
from pnp.rulebook.own_text import read_manuscript
from pnp.rulebook.warning_log import WarningLog
from tests.pdfs import Pdf
from tests.rulebook.test_own_text import LONG, body_words, book
from tests.rulebook.test_type import cff_font

COSTS = "Road: 1 wood.\nHouse: 2 wood.\nTower: 3 stone."
PROSE = textwrap.fill(f"{LONG}The Keeper of the North Light rows out to it. " * 3, 72)
EDITED = """On your turn you may move as many cards as you like between piles,
provided that you keep these rules:
- A card may go to any empty space, if it is lying on top of its
pile;
- A card may go to the harbour, if it is the next card in its own
suit and nothing else covers it. The harbour has one pile for each of the four suits, and an ace starts any
pile."""
both_formats = pytest.mark.parametrize("name", ["text.md", "text.txt"])


def lines_of(pdf):
    lines = [[]]
    for word in body_words(pdf):
        if lines[-1] and word.bounds.top > lines[-1][0].bounds.bottom:
            lines.append([])
        lines[-1].append(word)
    return [" ".join(word.text for word in line) for line in lines]


def fonts_of(pdf):
    """Each piece of text on the first page, with the name of its font."""
    found = {}

    def note(text, _matrix, _text_matrix, font, _size):
        if text.strip():
            found[text.strip()] = font["/BaseFont"].partition("+")[2]

    pdf.reader.pages[0].extract_text(visitor_text=note)
    return found


@both_formats
@pytest.mark.parametrize(
    "text",
    [
        COSTS,
        "red beats blue\nblue beats green",
        "Road: 1 wood and 1 brick, and it must touch your town\nHouse: 2 wood and 2 brick, and it must touch a road",
    ],
)
def test_lines_that_no_editor_wrapped_stay_apart(pnp, name, text):
    assert lines_of(book(pnp, text, name)) == text.split("\n")


@both_formats
def test_japanese_lines_stay_apart_unless_they_were_wrapped(pnp, name):
    short, full = (
        ["赤い札は二点", "青い札は一点", "・札を引く", "・札を捨てる"],
        "札を引く" * 6 + "札を",
    )
    text = "\n".join([*short, "", full, "引く。"])
    pdf = book(pnp, text, name, f"--font {cff_font('Squares', set(text) - {chr(10)})}")
    assert lines_of(pdf) == [*short, f"{full}引く。"]


@both_formats
@pytest.mark.parametrize(
    "paragraphs",
    [
        [PROSE],
        [textwrap.fill(LONG * 5, 120)],
        [PROSE.replace("tide", "tide, which is told of at great length on the box,", 1)],
        [PROSE.replace(", and the tide takes a lamp whenever", " unless", 1)],
        [
            PROSE,
            "The last keeper whose lamp is alight wins the game and the harbor.\nAll others lose.",
        ],
    ],
    ids=["usual", "wide", "lengthened", "shortened", "wrapped at a stop"],
)
def test_hard_wrapped_prose_joins(pnp, name, paragraphs):
    unwrapped = "\n\n".join(each.replace("\n", " ") for each in paragraphs)
    assert book(pnp, "\n\n".join(paragraphs), name).data == book(pnp, unwrapped, name).data


def test_one_long_line_splits_no_sentence_among_its_neighbors(pnp):
    unwrapped = EDITED.replace("\n", " ").replace(" - ", "\n- ")
    assert book(pnp, EDITED, "text.txt").data == book(pnp, unwrapped, "text.txt").data


@both_formats
def test_the_option_settles_it_either_way(pnp, name):
    assert lines_of(book(pnp, COSTS, name, "--line-breaks join")) == [COSTS.replace("\n", " ")]
    wrapped = textwrap.fill(f"- {LONG * 3}", 55)
    kept = lines_of(book(pnp, wrapped, name, "--line-breaks keep"))
    assert [line.lstrip("-• ") for line in kept] == wrapped[2:].split("\n")


def test_the_api_takes_the_option_and_our_own_books_do_not(pnp):
    Path("text.md").write_text(COSTS)
    (file,) = api.write_rules("text.md", line_breaks="join")
    assert len(lines_of(Pdf(file))) == 1
    assert "a text of your own" in pnp.error("rules moon --line-breaks keep")


def test_a_kept_line_leaves_no_blank_one_and_html_keeps_its_own_rule(pnp):
    text = "a<br>\nb\n%% no %%\nc\nd\n^mark-1\n\n<p>*e*\nf</p>"
    assert book(pnp, text).data == book(pnp, "a<br>b<br>c<br>d\n\n*e* f").data


def test_sub_items_stand_nearer_their_own_item_than_the_next(pnp):
    words = body_words(book(pnp, "- xa\n  - xb\n  - xc\n- xd"))
    bottoms = [word.bounds.bottom for word in words if word.text.startswith("x")]
    to_first, between, to_next = (below - above for above, below in pairwise(bottoms))
    assert to_first == pytest.approx(between, abs=0.1)
    assert to_next > to_first + 0.5


@pytest.mark.parametrize("label", ["Two-Pair:", "Échelle:", "3 of a kind:"])
def test_a_lead_in_is_bold_as_its_neighbors_are(pnp, label):
    def width(text, name):
        (last,) = (word for word in body_words(book(pnp, text, name)) if word.text == "end.")
        return last.bounds.right

    plain = width(f"- Pair: two alike.\n- {label} the end.", "text.txt")
    assert plain == width(f"- **{label}** the end.", "text.md")
    assert plain != width(f"- {label} the end.", "text.md")


@pytest.mark.parametrize("marks", ["#", "##"])
def test_a_heading_has_one_typeface(pnp, marks):
    def typefaces(words):
        return set(fonts_of(book(pnp, f"{marks} {words}\n\n{LONG}")).items())

    assert ("Бросок 2к6 Joker", "Alegreya-Bold") in typefaces("Бросок 2к6 Joker")
    assert ("Café 2", "Cinzel-Bold") in typefaces("Café 2")


@both_formats
@pytest.mark.parametrize(
    "numbers", ["1.1 A|1.2 A", "1.1. A|1.2. A", "(4.2a) A|(4.2b) A", "§ 3 A|§ 4 A", "1.1 a|1.2 a"]
)
def test_a_rules_number_starts_a_line(pnp, name, numbers):
    first, second = numbers.split("|")
    rules = [
        f"{first} boat sails up to two spaces in any wind that is fair",
        f"{second} raft drifts one space and may pass over a sandbank",
    ]
    assert lines_of(book(pnp, "\n".join(rules), name)) == rules
    nested = lines_of(book(pnp, "\n   ".join(["1. Sailing:", *rules]), name))
    assert nested == ["1. Sailing:", *rules]


@both_formats
@pytest.mark.parametrize("rest", ["1.5 times as far.", "1.2.", "2. Then rest."])
def test_a_number_in_mid_sentence_does_not(pnp, name, rest):
    text = f"{LONG}\n\n{PROSE} Now each boat that is still at sea must go on and sail\n{rest}"
    assert book(pnp, text, name).data == book(pnp, text.replace("sail\n", "sail "), name).data


@pytest.mark.parametrize("ending", [".md", ".txt"])
@pytest.mark.parametrize(
    ("second", "joins"),
    [("同じ札なら、先に出した人が勝つ。", False), ("色＞黒＞白の順になる。", True)],
)
def test_a_line_of_ranks_joins_only_the_rest_of_its_ranks(ending, second, joins):
    first = "札には色がある。強い順に金色＞銀色＞赤色＞青色＞緑色＞黄色＞紫色＞茶"
    phrases = read_manuscript(f"{first}\n{second}", ending, WarningLog()).phrases()
    read = "\n".join("".join(run.text for run in phrase) for phrase in phrases if phrase)
    assert read == (first + second if joins else f"{first}\n{second}")
