import json
from pathlib import Path

import pytest

from pnp.cli.main import main
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.card import Card
from pnp.minocard.layouts import format_card


def test_pnp_alone_shows_the_way_in(pnp):
    result = pnp.run("")
    assert (result.exit_code, "pnp minocard --copies 3" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", main.commands)
def test_each_commands_help_has_examples(pnp, command):
    assert f"Examples:\n    pnp {command}" in pnp.run(f"{command} --help").stdout


def test_the_json_of_a_card(pnp):
    report = pnp.json("minocard --layout CLASSIC --copies 2")
    assert report["seed"] is None
    assert report["cards"] == [
        {
            "id": "C3ERKVMK",
            "front": ["AAAAA", "BBBBC", "DDEBC", "DEEEC", "DDEFC", "GGGFC", "GGFFF"],
            "back": ["AAABB", "AACBB", "CCCDB", "CEEDD", "FEDDG", "FEEGG", "FFFGG"],
            "start": "C4",
            "winnable": True,
            "fewest_actions": 11,
            "par": 5,
            "max_turns": 7,
            "scripted": True,
            "minotaur_actions": 3,
            "daedalus_actions": 2,
            "builder": False,
        }
    ]


@pytest.mark.parametrize(
    "command",
    [
        "minocard --difficulty EASY --copies 2 --ink mono",
        "minocard --difficulty easy --seed '-a b $c 迷' --duplex --offset -1,0.5",
        "minocard --difficulty easy --seed ''",
        "moon --board --match rank",
        "rules moon --booklet",
    ],
)
def test_the_command_that_is_shown_makes_the_same_file_again(pnp, monkeypatch, command):
    monkeypatch.setattr("pnp.cli.reply.IS_WINDOWS", False)
    again = pnp.run(command).stdout.partition("To make it again: pnp ")[2]
    (file,) = Path("output").iterdir()
    before = file.read_bytes()
    file.unlink()
    monkeypatch.setenv("PNP_PAPER", "legal")
    assert "Print on A4 paper" in pnp.run(again).stdout
    assert file.read_bytes() == before


def test_the_command_is_quoted_for_windows_there(pnp, monkeypatch):
    monkeypatch.setattr("pnp.cli.reply.IS_WINDOWS", True)
    assert 'pnp moon --seed "R&D" --shape halls --paper a4' in pnp.run("moon --seed R&D").stdout


def test_each_run_draws_a_new_seed(pnp):
    assert pnp.json("moon")["seed"] != pnp.json("moon")["seed"]


def test_solve_explains_its_answers_and_names_the_variant(pnp):
    report = pnp.run("solve classic --daedalus-actions 3 --max-turns 4").stdout
    assert "4 | o | o   M   o | o |       4 | o | o   o | o   o |" in report
    assert "Our variant: the Minotaur has 3 actions a turn, Daedalus 3" in report
    assert "Wins in more than 4 turns." in report
    assert "No forced win within 4 turns." in pnp.run("solve theseus --max-turns 4").stdout
    assert not list(Path().iterdir())


def test_an_unwinnable_card_is_reported_but_never_printed(pnp):
    Path("stuck.toml").write_text(format_card(Card(CLASSIC.front, CLASSIC.front)))
    why = "can reach only C3, B4, C4, D4 and C5"
    assert why in pnp.error("minocard --layout stuck.toml", code=1)
    result = pnp.run("solve stuck.toml -o sheet.pdf")
    assert (result.exit_code, why in result.stdout) == (1, True)
    report = json.loads(pnp.run("solve stuck.toml --json").stdout)
    assert [report[key] for key in ("fewest_actions", "par", "route", "forced_win")] == [None] * 4
    assert list(Path().iterdir()) == [Path("stuck.toml")]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("minocrad", "Did you mean 'minocard'?"),
        ("minocard --difficulty eazy", "Did you mean 'easy'?"),
        ("minocard --copies 0", "from 1 to 10,000"),
        ("minocard --mazes -1", "from 1 to 10,000"),
        ("minocard --copies 5001 --mazes 2", "makes 10,002"),
        ("minocard --layout classic --seed 1", "cannot go together"),
        ("minocard --max-turns 5", "goes with --layout"),
        ("minocard --offset 1,1", "Add --duplex"),
        ("minocard --duplex --offset 1", "not two numbers"),
        ("minocard --duplex --offset nan,0", "not two numbers"),
        ("minocard --duplex --faces", "Choose one"),
        ("minocard --mazes 2 --save x.toml", "holds one layout"),
        ("minocard --dpi 1201", "from 1 to 1,200"),
        ("minocard -o -", "standard output"),
        ("minocard -o x.docx", "must end in .pdf"),
        ("minocard -o x.pdf --format png", "Drop one"),
        ("solve classic --max-turns 13", "from 1 to 12"),
        ("solve classic --minotaur-actions 0", "from 1 to 5"),
        ("solve classic --daedalus-actions 5", "from 0 to 4"),
        ("moon --tiles 2x2", "Add --board"),
        ("moon --maps 10001", "from 1 to 10,000"),
        ("moon --layout HCHC6HNV --shape solid", "cannot go together"),
        ("rules minocrad", "Did you mean 'minocard'?"),
        ("rules -o both.pdf", "need a folder"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(pnp, command, message):
    assert message in pnp.error(command)
    assert not list(Path().iterdir())


def test_a_run_that_fails_late_leaves_the_old_file(pnp):
    Path("sheet.pdf").write_text("old")
    assert "Cannot write" in pnp.error("minocard --layout classic -o sheet.pdf --save sheet.pdf/x")
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"sheet.pdf": "old"}


def test_a_layout_is_never_saved_over_itself(pnp):
    pnp.json("solve classic --save mine.toml")
    assert "is an input" in pnp.error("solve mine.toml --save ./mine.toml")


def test_open_shows_the_result(pnp, monkeypatch):
    shown = []
    monkeypatch.setattr("click.launch", shown.append)
    pnp.json("calibrate -o page.pdf --open")
    assert shown == [str(Path("page.pdf").absolute())]


def test_layouts_repeat_for_cards_and_for_maps(pnp):
    cards = pnp.json("minocard --layout classic --layout theseus")["cards"]
    assert [card["id"] for card in cards] == ["C3ERKVMK", "CJN2KP7J"]
    maps = pnp.json("moon --layout HCHC6HNV --layout H37TNHXR")["maps"]
    assert [each["id"] for each in maps] == ["HCHC6HNV", "H37TNHXR"]


def test_of_any_other_repeated_option_the_last_wins_with_a_warning(pnp):
    result = pnp.run("moon --seed a --maps x --seed b --maps 1 -o a.pdf -o b.pdf --json")
    assert (json.loads(result.stdout)["seed"], list(Path().iterdir())) == ("b", [Path("b.pdf")])
    assert "--seed is given 2 times. The last, 'b', is used." in result.stderr
    assert result.stderr.count("Warning") == 3


def test_a_fault_of_ours_has_its_own_exit_code(pnp, monkeypatch):
    monkeypatch.setattr("pnp.jobs.minocard.generate", None)
    assert "a fault in pnp" in pnp.error("minocard", code=70)


def test_a_file_named_like_an_option_can_be_made_again(pnp, monkeypatch):
    monkeypatch.setattr("pnp.cli.reply.IS_WINDOWS", False)
    Path("-r.md").write_text("Roll a die.")
    again = pnp.run("rules -- -r.md").stdout.splitlines()[-1].removeprefix("To make it again: pnp ")
    assert "Roll a die." in pnp.pdf(again).text
