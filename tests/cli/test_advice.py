"""An error names an option that was given, and its advice works when it is followed."""

import re
from pathlib import Path

import pytest

from pnp.moon.cards import DECK

pytestmark = pytest.mark.slow


def write_grid(columns, rows):
    """A labyrinth of this size: a top row and a left column, filled in from their corner."""
    cells = [(0, c) for c in range(columns)] + [(r, 0) for r in range(1, rows)]
    cells += [(r, c) for r in range(1, rows) for c in range(1, columns)]
    cards = ["QS", *(card for card in DECK if card != "QS")]
    cards.insert(columns - 1, "RJ")
    cards.insert(columns + rows - 2, "BJ")
    at = dict(zip(cells, cards, strict=False))
    grid = (" ".join(at.get((r, c), ".") for c in range(columns)) for r in range(rows))
    Path("map.toml").write_text('grid = """\n{}\n"""'.format("\n".join(grid)))


def options_advised(error):
    """Each set of options that the error offers."""
    (advice,) = re.findall(r"Or use (.*)\.", error)
    return [each.replace(" and ", " ") for each in re.split(", | or ", advice)]


@pytest.mark.parametrize(
    ("options", "size", "advised"),
    [
        ("", (18, 3), "--board"),
        pytest.param("--paper letter", (24, 24), "--board --tiles 2x2", marks=pytest.mark.thorough),
        pytest.param("--board", (26, 3), "--tiles 2x2", marks=pytest.mark.thorough),
    ],
)
def test_a_grid_too_large_for_its_page_fits_by_each_advice(pnp, options, size, advised):
    command = f"moon --layout map.toml {options}"
    write_grid(*size)
    error = pnp.error(command)
    assert options_advised(error) == [advised]
    assert pnp.json(f"{command} {advised}")["files"]
    follow_the_advice_on_size(pnp, command, error)


@pytest.mark.thorough
def test_a_grid_too_large_for_the_map_card_fits_at_the_size_advised(pnp):
    write_grid(14, 14)
    command = "box moon --layout map.toml --part rules"
    follow_the_advice_on_size(pnp, command, pnp.error(command))


def follow_the_advice_on_size(pnp, command, error):
    (size,) = re.findall(r"at most (\d+) columns and (\d+) rows", error)
    write_grid(*map(int, size))
    assert pnp.json(command)["files"]


def test_a_deep_box_is_offered_only_the_papers_that_it_fits(pnp):
    command = "box minocard --layout classic --part box --thickness 1 --copies"
    papers = options_advised(pnp.error(f"{command} 100"))
    assert papers == ["--paper a3", "--paper legal", "--paper tabloid"]
    assert all(pnp.json(f"{command} 100 {paper}")["files"] for paper in papers)
    assert "--paper" not in pnp.error(f"{command} 200")
    assert pnp.json(f"{command} 200 --thickness 0.3 --paper letter")["files"]


@pytest.mark.parametrize(
    "command", ["minocard --layout classic --copies 6", "box moon --layout W369EVCA --part tiles"]
)
def test_the_largest_offsets_that_the_error_names_are_allowed(pnp, command):
    command += " --duplex --paper letter --offset"
    left, right, up, down = re.findall(r"-?\d+\.\d", pnp.error(command, "99,99"))
    assert pnp.json(command, f"{left},{up}")["files"]
    ink, (width, height) = pnp.pdf(command, f"{right},{down}").pages[1].inked(dpi=100)
    assert min(width - ink.right, height - ink.bottom) > 6


def test_an_option_that_would_clash_is_not_advised(pnp):
    assert "Add --worksheet, or drop it" in pnp.error("puzzles --copies 2")
    assert pnp.error("puzzles --copies 2 --booklet").endswith("--worksheet. Drop it.\n")


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("box minocard --layout classic --copies 10000", "--copies"),
        ("box minocard --copies 23", "--copies"),
        ("box minocard --mazes 101", "--mazes"),
        ("box minocard --mazes 150 --copies 2", "--mazes"),
        pytest.param("box minocard" + " --layout classic" * 101, "--layout", id="layouts"),
        ("minocard --layout classic --layout theseus --copies 10000", "--copies"),
        ("moon --maps 2 --copies 10000", "--copies"),
        ("puzzles --worksheet --copies 10000", "--copies"),
    ],
)
def test_a_limit_blames_an_option_that_was_given(pnp, command, option):
    assert f"{option}: That makes" in pnp.error(command)
