"""What a link to the Print screen shows. tests/releases/ holds the links that must keep working."""

import pytest

from tests.web.asking import ask


@pytest.mark.parametrize(
    "query", ["mazes=40&difficulty=easy", "mazes=3&copies=5&difficulty=easy&duplex=1"]
)
def test_a_preview_is_the_first_pages_of_the_whole(query):
    query += "&seed=p"
    two, three = (ask("preview", query, job="minocard", pages=n)["pages"] for n in "23")
    assert two == three[:2]
