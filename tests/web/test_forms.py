"""What a form says of its file is true: its heading, its length, and the fields it sets aside."""

import re
from base64 import b64decode
from io import BytesIO
from urllib.parse import parse_qs
from zipfile import ZipFile

import pytest
from pypdfium2 import PdfDocument

from pnp.jobs import NAMES, request_type
from pnp.jobs.host import Host
from pnp.web.studio.memory import recall
from tests.web.asking import ask

EASY = "seed=p&difficulty=easy"
PUZZLES = "seed=s&kind=escape&level=1"
MAZE_BOX = "box-minocard?layout=classic"
# What a page says if it has a maze's answer, a solution, or a puzzle's answer or example.
ANSWER = re.compile(r"Each answer is a forced win|Solution sheet|Holes? at [A-E]")


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def asked(function, link, **details):
    job, query = link.split("?")
    return ask(function, query, job=job, pages="1", **details)


def pdfs(link):
    file = asked("download", link)
    data = BytesIO(b64decode(file["data"]))
    if file["name"].endswith(".pdf"):
        return [PdfDocument(data)]
    with ZipFile(data) as archive:
        return [PdfDocument(archive.read(name)) for name in archive.namelist()]


LENGTHS = [
    "calibrate?",
    "solve?layout=classic",
    "minocard?layout=classic&copies=11&duplex=1&answers=1",
    f"puzzles?{PUZZLES}&count=2&worksheet=1&copies=3",
    *map(
        thorough,
        [
            "minocard?layout=classic&copies=400&answers=1",
            "moon?seed=a&maps=5&players=5&copies=2",
            f"minocard?{EASY}&mazes=14&copies=2&answers=1",
            f"minocard?{EASY}&mazes=14&copies=2&size=large&paper=letter",
            f"minocard?{EASY}&mazes=14&copies=9&duplex=1&answers=1&paper=letter",
            f"minocard?{EASY}&mazes=14&copies=2&paper=a3&builder=1",
            f"minocard?{EASY}&mazes=9&faces=1",
            "minocard?layout=classic&layout=classic&faces=1",
            "moon?seed=a&maps=5&board=1&tiles=2x2&players=2&paper=letter",
            "moon?seed=a&maps=5&bare=1",
            f"minocard?{EASY}&mazes=14&size=large&answers=1&paper=letter",
            "rules?booklet=1",
            "rules?large-print=1",
            f"puzzles?{PUZZLES}&count=9&large-print=1",
            f"puzzles?{PUZZLES}&count=24&large-print=1&paper=letter",
            f"puzzles?{PUZZLES}&count=9&large-print=1&worksheet=1&copies=2&paper=legal",
            "kit?seed=friday",
            f"{MAZE_BOX}&duplex=1",
            f"{MAZE_BOX}&shop=1&part=answers&part=cards",
            "box-moon?seed=a&part=pawns&part=cover",
            f"puzzles?{PUZZLES}&count=9",
            f"puzzles?{PUZZLES}&count=9&booklet=1",
            f"puzzles?{PUZZLES}&count=9&worksheet=1&copies=2&paper=letter",
        ],
    ),
]


@pytest.mark.parametrize("link", LENGTHS)
def test_a_form_tells_how_many_pages_come_and_how_many_have_answers(link):
    said = asked("preview", link)["length"]
    pages = (page.get_textpage().get_text_range() for pdf in pdfs(link) for page in pdf)
    texts = [" ".join(text.split()) for text in pages]
    answers = sum(len(ANSWER.findall(text)) > text.count("An example") for text in texts)
    numbers = [int(each) for each in re.findall(r"\d+", said)]
    assert numbers == [len(texts), *([answers] if 0 < answers < len(texts) else [])]
    assert ("answers" in said) == (answers > 0)
    assert answers or "About" not in said


def test_the_length_of_every_job_that_prints_is_tested():
    links = (each if isinstance(each, str) else each.values[0] for each in LENGTHS)
    assert {link.split("?")[0] for link in links} == set(NAMES) - {"hint"}


@pytest.mark.parametrize(
    ("link", "total", "noun"),
    [(f"minocard?{EASY}&mazes=30&copies=2", 30, "mazes"), ("moon?seed=a&maps=900", 900, "maps")],
)
def test_a_shortened_summary_counts_the_whole_run(link, total, noun):
    *named, rest = asked("preview", link)["summary"]
    assert rest == f"...and {total - len(named)} more {noun}"


@pytest.mark.parametrize(
    ("link", "heading", "title"),
    [
        ("box-moon?part=pawns&seed=a", "Shoot the Moon: Pawns", "Shoot the Moon: Pawns, and a"),
        (f"{MAZE_BOX}&part=rules&part=cards", "The Minocard: Cards, Rules", "mazes + The rules"),
        ("minocard?layout=classic&answers=1", "The answers come last.", "cards and answers"),
        (f"puzzles?{PUZZLES}&count=2&worksheet=1", "Minocard worksheets", "Minocard worksheets"),
        ("minocard?layout=classic&builder=1&max-turns=1", "cards with walls", "with walls: cards"),
        ("solve?layout=classic&builder=1&max-turns=1", "with walls", "with walls: solution"),
        thorough(f"{MAZE_BOX}&builder=1&max-turns=1", "draws walls", "with walls: The whole box"),
    ],
)
def test_the_heading_and_the_pdfs_title_say_what_the_file_holds(link, heading, title):
    assert heading in " ".join(asked("plan", link)["heading"].values())
    assert title in pdfs(link)[0].get_metadata_value("Title")


def test_a_heading_outlasts_a_fault_in_another_field():
    plan = asked("plan", "puzzles?worksheet=1&count=many")
    assert (plan["heading"]["title"], plan["fault"]["option"]) == ("Minocard worksheets", "count")


def test_a_summary_tells_only_of_the_parts_that_are_printed():
    pawns = asked("preview", "box-moon?seed=a&part=pawns")
    assert pawns["summary"] == ["What you get: Pawns, and a holder for the tiles."]
    assert pawns["games"] == pawns["warnings"] == []


# For each option that can be idle, a value that is not its default.
OTHER_VALUES = {
    **{"dpi": "50", "paper": "legal", "ink": "mono", "copies": "5", "aids": "1", "strict": "1"},
    **{"thickness": "0.5", "edition": "Ours", "players": "2", "match": "suit", "length": "long"},
    **{"shape": "ruins", "builder": "1", "max_turns": "1", "sleeves": "1"},
}


@pytest.mark.parametrize(
    ("link", "idle"),
    [
        ("calibrate?", "dpi ink"),
        ("minocard?layout=classic&faces=1", "dpi paper copies"),
        ("moon?seed=a&players=3", "dpi aids"),
        ("box-moon?seed=a&part=pawns", "dpi edition players match length shape"),
        thorough("moon?seed=a&bare=1", "dpi paper players match"),
        thorough("rules?text=minocard", "dpi strict"),
        thorough(
            "box-moon?seed=a&part=cards&part=tiles&shop=1",
            "dpi paper thickness sleeves edition players match length shape",
        ),
        thorough("box-moon?seed=a&part=rules&duplex=1", "dpi thickness sleeves edition"),
        thorough(
            "box-moon?seed=a&part=cover", "dpi paper thickness sleeves players match length shape"
        ),
        thorough(f"{MAZE_BOX}&part=answers&shop=1", "dpi thickness sleeves edition copies"),
        thorough(f"{MAZE_BOX}&part=cover", "dpi paper thickness sleeves copies builder max_turns"),
    ],
)
def test_the_fields_that_are_set_aside_as_idle_do_change_nothing(link, idle):
    name, query = link.split("?")
    job, typed = request_type(name), parse_qs(query)

    def printed(typed):
        request = job.from_typed(typed)
        return [file.data for file in request.files(request.run(Host(recall=recall)).documents)]

    assert job.idle_options(job.values_in(typed)).keys() & OTHER_VALUES.keys() == set(idle.split())
    assert printed(typed) == printed(typed | {each: [OTHER_VALUES[each]] for each in idle.split()})


def test_an_idle_field_is_no_fault_and_stays_out_of_the_command():
    plan = asked("plan", "rules?text=moon&line-breaks=keep&encoding=x&dpi=0")
    assert plan["command"] == "pnp rules moon"
    assert plan["aside"]["dpi"] == "It only goes with “Kind of file: PNG”."
    own = asked("plan", "rules?line-breaks=keep&format=png", files={("text", "a.md"): b"A"})
    assert own["aside"] == {}


def test_a_deck_keeps_the_file_name_that_its_seed_gives():
    plan = asked("plan", "box-moon?part=cards&seed=friday&thickness=0.5")
    assert {"seed", "thickness"} <= plan["aside"].keys()
    assert plan["command"] == "pnp box moon --seed friday --shape halls --part cards"


def test_without_pillow_no_form_offers_a_png_or_asks_for_a_picture(monkeypatch):
    monkeypatch.setattr("pnp.web.studio.forms.has_pillow", lambda: False)
    fields = [field for job in ask("start", "")["jobs"] for field in job["fields"]]
    assert "png" not in str(fields).lower()
    assert not any(field["name"] == "cover" or "pictures" in field for field in fields)


def test_twelve_missing_pictures_give_one_warning():
    text = "".join(f"![](map{number}.png)\n\n" for number in range(12)).encode()
    (warning,) = asked("preview", "rules?", files={("text", "maps.md"): text})["warnings"]
    assert all(f"'map{number}.png'" in warning for number in range(12))


def test_advice_names_the_value_to_give_a_field():
    (note,) = asked("preview", f"puzzles?{PUZZLES}&count=1&worksheet=1")["warnings"]
    assert note.endswith("use “Puzzles: 2”.")
