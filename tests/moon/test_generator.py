import json
import re
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.moon.cards import DECK
from pnp.moon.generator.seeds import KINDS as VERSIONS
from pnp.moon.generator.seeds import generate_ids, labyrinth_with_id

KINDS = [kind for kinds in VERSIONS.values() for kind in kinds]
PINNED = json.loads((Path(__file__).parents[2] / "seeds/moon.json").read_bytes())


def maps(seed, shape, length, count):
    return [labyrinth_with_id(code).grid for code in generate_ids(seed, shape, length, count)]


def distances(start, floor):
    """A search of the test's own, over cells as complex numbers."""
    steps, waiting = {start: 0}, [start]
    for cell in waiting:
        for other in {cell + 1, cell - 1, cell + 1j, cell - 1j} & floor - steps.keys():
            steps[other] = steps[cell] + 1
            waiting.append(other)
    return steps


def inner_blanks(grid):
    lines = [*grid, *zip(*grid, strict=True)]
    return sum(sum(filled for filled, _ in groupby(line, bool)) - 1 for line in lines)


@settings(max_examples=200)
@given(st.text(), st.sampled_from(KINDS))
def test_every_map_meets_all_six_conditions(seed, kind):
    (grid,) = maps(seed, *kind, 1)
    rows, columns = len(grid), len(grid[0])
    at = {card: complex(c, r) for r, row in enumerate(grid) for c, card in enumerate(row) if card}
    assert sorted(card for row in grid for card in row if card) == sorted([*DECK, "RJ", "BJ"])
    assert max(rows, columns) <= 9

    queen, red, black, cards = at["QS"], at["RJ"], at["BJ"], {at[card] for card in DECK}
    for cells in (cards, at.values()):
        for axis in (lambda z: z.real, lambda z: z.imag):
            assert abs(axis(queen) - (min(map(axis, cells)) + max(map(axis, cells))) / 2) <= 0.5
    assert abs((red - black).real) == columns - 1 or abs((red - black).imag) == rows - 1
    assert distances(queen, cards).keys() == cards
    assert {*distances(red, cards - {queen}), *distances(black, cards - {queen})} >= cards - {queen}
    near, far = sorted(distances(queen, cards | {joker})[joker] for joker in (red, black))
    assert near == {"quick": 3, "standard": 4, "long": 6}[kind[1]] + (kind[0] == "winding")
    assert far - near <= 1
    assert (inner_blanks(grid) == 0) == (kind[0] == "solid")


@settings(max_examples=90)
@given(st.text(), st.sampled_from([("quick", 4, 10), ("standard", 5, 14), ("long", 7, 22)]))
def test_a_winding_map_has_several_routes_to_both_exits(seed, wanted):
    length, steps, route_cards = wanted
    (grid,) = maps(seed, "winding", length, 1)
    at = {card: complex(c, r) for r, row in enumerate(grid) for c, card in enumerate(row) if card}
    queen, cards, on_routes = at["QS"], {at[card] for card in DECK}, set()
    for joker in (at["RJ"], at["BJ"]):
        left = distances(joker, cards)
        assert left[queen] == steps
        assert (joker - queen).real != 0 != (joker - queen).imag
        routes = [[queen]]
        for to_go in reversed(range(steps)):
            onward = [cell for cell in left if left[cell] == to_go]
            routes = [[*route, c] for route in routes for c in onward if abs(c - route[-1]) == 1]
        assert len(routes) >= 3
        on_routes |= {cell for route in routes for cell in route[1:-1]}
    assert len(on_routes) >= route_cards


@pytest.mark.parametrize("command", ["moon", "kit"])
def test_no_seed_gives_a_winding_map_and_a_seed_that_repeats_it(pnp, command):
    first = pnp.json(command)
    assert re.fullmatch("winding-[0-9a-f]{8}", first["seed"])
    assert (first["shape"], first["maps"][0]["id"][0]) == ("winding", "W")
    assert pnp.json(f"{command} --seed {first['seed']}") == first


@pytest.mark.parametrize(
    ("options", "shape", "has_tip"),
    [
        ("--seed friday", "halls", True),
        ("--seed winding-road", "halls", True),
        ("--seed winding-92d0bcf3", "winding", False),
        ("--seed winding-92d0bcf3 --shape ruins", "ruins", False),
        ("--shape halls", "halls", False),
    ],
)
def test_which_shape_a_seed_gives(pnp, options, shape, has_tip):
    said = pnp.run(f"moon {options}").stdout
    assert (f"--shape {shape}" in said.splitlines()[-1], "choose --shape winding" in said) == (
        True,
        has_tip,
    )
    report = pnp.json(f"moon {options}")
    assert (report["shape"], report["notes"]) == (shape, [])
    assert "--seed" in options or not report["seed"].startswith("winding")


def test_a_dull_hand_made_map_gets_notes_and_no_warnings(pnp):
    (dull,) = pnp.json("moon --layout HCHC6HNV --save dull.toml")["maps"]
    (lively,) = pnp.json("moon --layout W369EVCA --save lively.toml")["maps"]
    report = pnp.json("moon --layout dull.toml")
    assert (report["warnings"], pnp.json("moon --layout lively.toml")["notes"]) == ([], [])
    assert ["straight run" in note for note in report["notes"]] == [True, False]
    assert sum(lively["exit_shares"].values()) == pytest.approx(1, abs=0.002)
    assert max(dull["exit_shares"].values()) > 0.9 > max(lively["exit_shares"].values())
    assert lively["moving_tricks"] > dull["moving_tricks"]
    assert lively["cards_used"] > dull["cards_used"]


@pytest.mark.parametrize(("shape", "length"), KINDS)
def test_seeds_give_different_floors(shape, length):
    floors = {
        tuple(tuple(map(bool, row)) for row in grid) for grid in maps("vary", shape, length, 12)
    }
    assert len(floors) >= (7 if shape == "solid" else 12)


@pytest.mark.parametrize("code", PINNED["ids"])
def test_a_pinned_id_keeps_its_map(code):
    grid = labyrinth_with_id(code.lower()).grid
    assert [[card or "." for card in row] for row in grid] == [
        r.split() for r in PINNED["ids"][code]
    ]


@pytest.mark.parametrize("pin", PINNED["seeds"], ids=lambda pin: pin["ids"][0])
def test_a_pinned_seed_keeps_its_ids_however_many_maps_follow(pin):
    assert (
        generate_ids(pin["seed"], pin["shape"], pin["length"], 5)[: len(pin["ids"])] == pin["ids"]
    )


def test_the_largest_run_repeats_no_map():
    assert len(set(generate_ids("many", "halls", "standard", 10_000))) == 10_000
