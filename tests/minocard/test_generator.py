import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp import make_cards
from pnp.local import pool
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.card import BLANK, CENTER, Card, Face, plus_centers
from pnp.minocard.generator import seeds
from pnp.minocard.generator.candidates import (
    PLUS,
    candidate,
    card_id,
    card_with_id,
    count_candidates,
)
from pnp.minocard.generator.seeds import generate
from pnp.minocard.generator.tilings import count_tilings

PINNED = json.loads((Path(__file__).parents[2] / "seeds/minocard.json").read_bytes())


def test_the_tilings_are_all_counted():
    assert (count_tilings(PLUS), count_tilings(0)) == (612, 207_118)


@given(st.integers(0, 612 * 207_118 - 1))
def test_each_number_is_a_candidate_whose_id_leads_back_to_it(number):
    card = candidate(number)
    assert [len(room) for face in Face for room in card.rooms(face)] == [5] * 14
    assert (plus_centers(card.front), plus_centers(card.back)) == ([CENTER], [])
    assert card_with_id(card_id(card).lower()) == card
    assert candidate((number + 1) % count_candidates()) != card


@pytest.mark.parametrize(
    "card", [BLANK, Card(CLASSIC.front, CLASSIC.front), Card(CLASSIC.back, CLASSIC.back)]
)
def test_other_cards_have_no_id(card):
    assert card_id(card) is None


@pytest.mark.parametrize("code", PINNED["ids"])
def test_a_pinned_id_keeps_its_card(code):
    card = card_with_id(code)
    assert {str(face): " ".join(card.rows(face)) for face in Face} == PINNED["ids"][code]


@pytest.mark.parametrize("pin", PINNED["seeds"], ids=lambda pin: pin["ids"][0])
def test_a_pinned_seed_keeps_its_cards_and_they_meet_the_difficulty(pin):
    verdicts = generate(
        unicodedata.normalize("NFD", pin["seed"]), pin["difficulty"], len(pin["ids"])
    )
    assert [card_id(verdict.card) for verdict in verdicts] == pin["ids"]
    for verdict in verdicts:
        assert verdict.par == {"easy": 5, "standard": 6, "hard": 7}[pin["difficulty"]]
        assert pin["difficulty"] == "easy" or (
            not verdict.scripted and verdict.fewest_actions <= 12
        )


def test_more_mazes_begin_with_the_same_ones():
    one, three = generate("more", "easy", 1), generate("more", "easy", 3)
    assert three[:1] == one
    assert len(set(three)) == 3


def test_mazes_differ_even_when_draws_repeat(monkeypatch):
    monkeypatch.setattr(seeds, "hashed", lambda *labels: 7_654_321 * labels[-1])
    assert len(set(generate("same", "easy", 3))) == 3


@pytest.mark.parametrize("mazes", [1, 2, 4])
def test_the_cards_do_not_depend_on_the_number_of_workers(monkeypatch, mazes):
    monkeypatch.setattr(pool, "POOL_AFTER_S", 0)
    assert make_cards("pool", difficulty="easy", mazes=mazes, workers=3) == generate(
        "pool", "easy", mazes
    )
