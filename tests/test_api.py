import subprocess
import sys
from pathlib import Path

import pytest

import pnp as api


def test_the_api_writes_what_the_commands_write(pnp):
    (cards,) = api.write_cards(api.make_cards("same", difficulty="easy"), "a.pdf", copies=2)
    assert cards.read_bytes() == pnp.pdf("minocard --seed same --difficulty easy --copies 2").data
    (board,) = api.write_labyrinths(
        [api.simulate(*api.make_labyrinths("same"))], "b.pdf", board=True
    )
    assert board.read_bytes() == pnp.pdf("moon --seed same --board").data


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.make_cards("x", difficulty="brutal"),
        lambda: api.make_labyrinths("x", shape="round"),
        lambda: api.write_cards([]),
        lambda: api.write_cards([api.solve(api.load_card("classic"))], size="huge"),
        lambda: api.play("classic", "step D4"),
        lambda: api.play(api.start_game(api.load_card("classic")), None),
        lambda: api.opponent_turn(api.start_game(api.load_card("classic")), "wizard"),
        lambda: api.load_card(Path("gone.toml")),
        lambda: api.load_card(None),
        lambda: api.solve("classic"),
        lambda: api.solve(api.load_card("classic"), max_turns="7"),
        lambda: api.write_cards([api.load_card("classic")]),
        lambda: api.write_cards(api.solve(api.load_card("classic"))),
        lambda: api.make_cards(None),
        lambda: api.make_labyrinths(None),
        lambda: api.simulate("HCHC6HNV"),
        lambda: api.write_kit("x", colour="mono"),
        lambda: api.write_cards(
            [api.solve(api.load_card("classic"))], duplex=True, offset=(float("nan"), 0)
        ),
    ],
)
def test_a_wrong_argument_is_a_pnp_error(pnp, call):
    with pytest.raises(api.PnpError):
        call()
    assert not list(Path().iterdir())


def test_only_the_listed_names_are_offered():
    assert sorted(dir(api)) == sorted(api.__all__)
    assert not hasattr(api, "Solver")


def test_the_api_writes_solutions_rulebooks_and_kits_as_the_commands_do(pnp):
    Path("mine.md").write_text("# Mine\n\nRoll a die.")
    made = {
        "solve classic --format pdf": api.write_solution(
            api.find_solution(api.load_card("classic"))
        ),
        "rules moon --booklet": api.write_rules("moon", booklet=True),
        "rules mine.md": api.write_rules(Path("mine.md")),
        "kit --seed friday": api.write_kit("friday"),
    }
    for command, (file,) in made.items():
        assert file.read_bytes() == pnp.pdf(f"{command} -o other").data


THREADS = """
from concurrent.futures import ThreadPoolExecutor
import pnp, pnp.press.writers.png
pnp.press.writers.png.has_cairo = lambda: False
cards = [pnp.solve(pnp.load_card("classic"))]
def write(number):
    return pnp.write_cards(cards, f"{number}.png", dpi=40)[0].read_bytes()
with ThreadPoolExecutor(8) as pool:
    assert len(set(pool.map(write, range(24)))) == 1
"""


def test_many_threads_can_write_png_through_pdfium(pnp):
    assert subprocess.run([sys.executable, "-c", THREADS], timeout=120).returncode == 0
