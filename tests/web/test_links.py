"""What a link to the Print screen shows. tests/releases/ holds the links that must keep working."""

from base64 import b64decode

import pytest

from pnp.minocard.play.opponent import LEVELS
from tests.pdfs import Pdf
from tests.web.asking import ask


@pytest.mark.parametrize(
    "query", ["mazes=40&difficulty=easy", "mazes=3&copies=5&difficulty=easy&duplex=1"]
)
def test_a_preview_is_the_first_pages_of_the_whole(query):
    query += "&seed=p"
    two, three = (ask("preview", query, job="minocard", pages=n)["pages"] for n in "23")
    assert two == three[:2]


@pytest.mark.parametrize("no", ["0", "false", "False"])
def test_a_flag_that_is_off_sets_nothing_aside(no):
    plan = ask("plan", f"layout=classic&faces=TRUE&duplex={no}", job="minocard")
    assert plan["command"] == "pnp minocard --layout classic --faces"


def test_a_renamed_maze_has_its_new_name_on_its_answers(tmp_path):
    drawing = ask("minocard.sketch", "layout=classic")["drawing"]
    for name in ("Before", "After"):
        layout = ".".join([drawing["front"], drawing["back"], drawing["start"], name])
        file = ask("download", f"layout={layout}&answers=1&max-turns=2", job="minocard")
    (tmp_path / "cards.pdf").write_bytes(b64decode(file["data"]))
    answers = Pdf(tmp_path / "cards.pdf").pages[-1].text
    assert "After" in answers
    assert "Before" not in answers


def test_the_play_screen_offers_every_opponent():
    assert [level for level, _ in ask("start", "")["play"]["levels"]] == list(LEVELS)


def test_the_rulebooks_form_asks_about_line_breaks():
    (form,) = (job for job in ask("start", "")["jobs"] if job["name"] == "rules")
    (field,) = (field for field in form["fields"] if field["name"] == "line-breaks")
    assert [value for value, _ in field["choices"]] == ["auto", "keep", "join"]
