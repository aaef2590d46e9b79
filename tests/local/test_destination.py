import os
import re
from pathlib import Path

import pytest

import pnp as api
from pnp.local.defaults import paper_name

pytestmark = pytest.mark.slow

CLASSIC = "minocard --layout classic"


@pytest.mark.parametrize(
    ("options", "files"),
    [
        ("", ["output/minocard-C3ERKVMK.pdf"]),
        ("--ink mono --duplex", ["output/minocard-C3ERKVMK-duplex-mono.pdf"]),
        ("-o a/b", ["a/b/minocard-C3ERKVMK.pdf"]),
        ("-o v1.2/", ["v1.2/minocard-C3ERKVMK.pdf"]),
        ("-o x.PDF --copies 4", ["x.PDF"]),
        ("-o x.svg", ["x.svg"]),
        ("-o x.svg --copies 4", ["x-1.svg", "x-2.svg"]),
        ("-o x.pdf --faces", ["x-1.pdf", "x-2.pdf"]),
    ],
)
def test_files_go_where_they_are_asked_to(pnp, options, files):
    wanted = [Path(file) for file in files]
    assert [Path(file) for file in pnp.json(f"{CLASSIC} {options}")["files"]] == wanted
    assert sorted(path for path in Path().rglob("*") if path.is_file()) == wanted


def test_an_existing_folder_may_have_a_dot_in_its_name(pnp):
    Path("my.cards").mkdir()
    assert Path(pnp.json(f"{CLASSIC} -o my.cards")["files"][0]).parent == Path("my.cards")


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "es_MX"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "C"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "PNP_PAPER": "A3"}, "a3"),
    ],
)
def test_the_default_paper_follows_the_user(monkeypatch, settings, paper):
    for name in ("PNP_PAPER", "LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert paper_name() == paper


def test_a_wrong_paper_setting_is_named(pnp, monkeypatch):
    monkeypatch.setenv("PNP_PAPER", "leter")
    assert "PNP_PAPER" in (error := pnp.error(CLASSIC))
    assert "Did you mean 'letter'?" in error


def test_different_results_get_different_default_names(pnp):
    commands = [
        "solve classic --format pdf",
        "solve classic --format pdf --daedalus-actions 1",
        "solve classic --format pdf --max-turns 3",
        f"{CLASSIC} --layout theseus",
        f"{CLASSIC} --layout ariadne",
        "moon --layout HCHC6HNV --layout H37TNHXR",
        "moon --layout HCHC6HNV --layout H7R42P3W",
    ]
    assert len({pnp.json(command)["files"][0] for command in commands}) == len(commands)


def test_each_face_bears_its_own_cards_id(pnp):
    files = pnp.json(f"{CLASSIC} --layout theseus --layout classic --faces")["files"]
    assert [Path(file).stem for file in files] == [
        f"minocard-{code}-{face}" for code in ("C3ERKVMK", "CJN2KP7J") for face in ("front", "back")
    ]


@pytest.mark.parametrize(
    "option",
    ["-o file/x.pdf", "-o file/folder", "--save file/x", f"-o {'n' * 300}.pdf", "--save -"],
)
def test_a_bad_place_is_found_before_the_work(pnp, monkeypatch, option):
    Path("file").touch()
    monkeypatch.setattr("pnp.jobs.minocard.generate", None)
    assert re.search("Cannot write|cannot go to", pnp.error(f"minocard {option}"))
    assert list(Path().iterdir()) == [Path("file")]


def test_a_layout_can_be_saved_into_a_folder(pnp):
    assert pnp.json("solve classic --save new/")["files"] == [
        str(Path("new/minocard-C3ERKVMK.toml"))
    ]
    assert pnp.json("moon --layout HCHC6HNV --save new")["files"][1].endswith("HCHC6HNV.toml")


@pytest.mark.thorough
def test_a_rulebook_comes_in_every_format_that_its_help_offers(pnp):
    for format in re.search(r"--format \[(.*)\]", pnp.run("rules --help").stdout)[1].split("|"):
        assert pnp.json(f"rules moon --dpi 10 --format {format}")["files"][0].endswith(format)


@pytest.mark.parametrize(
    ("command", "change"),
    [
        ("box minocard --layout classic --part box", "--edition 'For Bob'"),
        ("box minocard --layout classic --part box", "--thickness 0.9 --copies 9"),
        (CLASSIC, "--paper letter"),
        ("calibrate -o mine.pdf", "--paper letter"),
    ],
)
def test_a_run_that_replaces_a_different_file_says_so(pnp, command, change):
    first = pnp.json(command)
    assert first["replaced"] == []
    assert pnp.run(command).stderr == ""
    (file,) = first["files"]
    assert pnp.json(f"{command} {change}")["replaced"] == [file]
    assert pnp.run(command).stderr == f"Warning: Replaced {file}, which had different contents.\n"


def test_many_replaced_files_get_one_warning_and_a_saved_layout_counts(pnp):
    command = f"{CLASSIC} --faces --save mine.toml"
    files = pnp.json(command)["files"]
    for file in files[1:]:
        Path(file).write_bytes(b"x" * Path(file).stat().st_size)
    assert f"Replaced {files[1]} and 1 more," in pnp.run(command).stderr


def test_the_api_warns_only_of_a_replaced_file_that_the_caller_did_not_name(pnp, recwarn):
    for output in ("named.pdf", "folder"):
        for edition in ("For Ann", "For Ann", "For Bob"):
            options = {"layout": "classic", "part": ["box"], "edition": edition}
            (file,) = api.write_box("minocard", output=output, **options)
    assert [(str(each.message), each.filename) for each in recwarn] == [
        (f"Replaced {file}, which had different contents.", __file__)
    ]


def test_a_name_that_is_too_long_for_the_disk_is_refused_in_a_new_folder_too(pnp, monkeypatch):
    monkeypatch.setattr("pnp.jobs.minocard.generate", None)
    assert "Cannot write" in (error := pnp.error(f"minocard -o new/{'n' * 300}.pdf"))
    assert "Choose a shorter name" in error or os.name == "nt"
    assert not Path("new").exists()
