"""Links are stored data: these must keep their meaning."""

import json
from base64 import b64decode
from urllib.parse import parse_qsl

import pytest

from pnp.common.work import quiet
from pnp.web.studio import answer

DRAWN = "AAAAABBBBCDDEBCDEEECDDEFCGGGFCGGFFF.AAABBAACBBCCCDBCEEDDFEDDGFEEGGFFFGG.C4.Dr%252E+X.Us"


def ask(function, query, **details):
    message = {"do": function, "options": parse_qsl(query), "details": details}
    return json.loads(answer(json.dumps(message), quiet))["answer"]


@pytest.mark.parametrize(
    ("link", "file"),
    [
        ("minocard?seed=friday&copies=3&paper=a4", "minocard-C2CACRTP.pdf"),
        (
            f"minocard?layout={DRAWN}&minotaur-actions=4&duplex=1",
            "minocard-C3ERKVMK-4v2-duplex.pdf",
        ),
        ("moon?layout=HCHC6HNV&board=1", "moon-board-HCHC6HNV.pdf"),
        ("moon?seed=friday", "moon-map-HC3KJXN6.pdf"),
    ],
)
def test_a_link_to_print(link, file):
    job, query = link.split("?")
    assert ask("download", query, job=job)["name"] == file


def test_a_link_to_a_game_and_to_a_design():
    view = ask("table", "layout=classic&role=daedalus&level=casual&moves=step+D4%2C+punch+D4")[
        "view"
    ]
    assert (view["isYours"], view["position"]["holes"]) == (True, ["D4"])
    assert b'name = "Dr. X"\ncredit = "Us"' in b64decode(
        ask("sketch", f"layout={DRAWN}")["file"]["data"]
    )


@pytest.mark.parametrize(
    "query", ["mazes=40&difficulty=easy", "mazes=3&copies=5&difficulty=easy&duplex=1"]
)
def test_a_preview_is_the_first_pages_of_the_whole(query):
    query += "&seed=p"
    two, three = (ask("preview", query, job="minocard", pages=n)["pages"] for n in "23")
    assert two == three[:2]
