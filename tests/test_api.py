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
        lambda: api.write_cards([api.solve(api.load_card("classic"), daedalus_actions=1)]),
        lambda: api.load_card(Path("gone.toml")),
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
