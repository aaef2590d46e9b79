"""Every word that is printed or shown comes from the catalog, as a whole sentence."""

import ast
import json
import os
import pickle
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from pnp.common.errors import PnpError
from pnp.common.words import Language, Plural, Setting, Words, listed, quoted
from scripts import words
from tests import pseudo
from tests.pdfs import Pdf, bounds_of
from tests.samples import EVERYTHING, TRANSLATIONS

ROOT = Path(__file__).parents[1]
PSEUDO = Language(pseudo.CODE)
# These speak only to a terminal or to a program, which is always in English.
IN_ENGLISH = ("cli/", "local/", "api.py", "web/server.py", "report/terminal.py", "jobs/layouts.py")
TRANSLATED = [
    path for path in ROOT.glob("pnp/**/*.py") if not any(p in path.as_posix() for p in IN_ENGLISH)
]
PAGES = EVERYTHING | {
    "faces": "minocard --layout classic --faces --max-turns 2 --minotaur-actions 4",
    "quick-board": "moon --layout W369EVCA --board --match rank",
    "tiles-for-one": "moon --layout W369EVCA --board --tiles 2x2 --players 1",
    "kit-for-two": "kit --seed friday --shape winding --players 2",
}


@pytest.fixture(scope="module")
def template():
    return words.gathered()


def test_the_template_is_up_to_date(template):
    assert words.po_bytes(template) == words.TEMPLATE.read_bytes(), "run scripts/words.py"


def test_every_shipped_language_is_complete(template):
    folders = [path.parent for path in words.LANGUAGES.glob("*/words.po")]
    assert [(f.name, fault) for f in folders for fault in words.faults(f, template)] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("words.po", 'msgid "A wall"', 'msgid "A fence"', "not translated: 'A wall'"),
        ("words.po", 'msgid "A wall"', 'msgid "A fence"', "no longer used: 'A fence'"),
        ("words.po", 'msgid "A wall"', '#, fuzzy\nmsgid "A wall"', "not translated: 'A wall'"),
        ("words.po", 'msgstr "{game}: ', 'msgstr "{juego}: ', "its blanks differ: '{game}: rules'"),
        ("words.po", 'msgstr "*', 'msgstr "', "its asterisks differ: '*A move.*'"),
        ("words.po", 'msgstr "{game}: ', 'msgstr "{game}:: ', "words.mo is out of date"),
        ("moon.md", "figure:flow", "figure:points", "moon.md does not have the figures"),
    ],
)
def test_that_check_finds_each_kind_of_fault(template, tmp_path, file, old, new, fault):
    pseudo.write(tmp_path)
    folder = tmp_path / pseudo.CODE
    assert list(words.faults(folder, template)) == []
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    assert any(found.startswith(fault) for found in words.faults(folder, template))


def test_a_new_language_gets_a_folder_and_a_list_of_what_to_translate(
    template, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(words, "gathered", lambda: template)
    shutil.copytree(words.LANGUAGES / "en", tmp_path / "en")
    monkeypatch.setattr(words, "LANGUAGES", tmp_path)
    monkeypatch.setattr(words, "TEMPLATE", tmp_path / "words.pot")
    assert words.main("pl") == 1
    assert "pl: not translated: 'A wall'" in capsys.readouterr().out
    assert "nplurals=3" in (tmp_path / "pl/words.po").read_text("utf-8")
    book, english = tmp_path / "pl/moon.md", (tmp_path / "en/moon.md").read_text("utf-8")
    assert list(words._book_faults(book, english)) == ["moon.md is not translated"]
    edit(book, "## Hearts in brief", "## Kierki w skrócie")
    left = list(words._book_faults(book, english))
    assert 'moon.md, section "The story", is not translated' in left
    assert not any("Hearts in brief" in fault for fault in left)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def languages(tmp_path, monkeypatch):
    """A copy of the shipped books for the script to work on. Empty catalogs keep it quick."""
    shutil.copytree(words.LANGUAGES, tmp_path, dirs_exist_ok=True)
    for catalog in tmp_path.glob("*/words.po"):
        catalog.write_bytes(words.po_bytes(words.Catalog(catalog.parent.name)))
    monkeypatch.setattr(words, "LANGUAGES", tmp_path)
    monkeypatch.setattr(words, "TEMPLATE", tmp_path / "words.pot")
    monkeypatch.setattr(words, "gathered", words.Catalog)
    return tmp_path


def book_faults(languages, code, name="moon.md"):
    english = (languages / "en" / name).read_text("utf-8")
    return list(words._book_faults(languages / code / name, english))


def test_a_changed_rule_fails_each_translation_until_it_is_recorded(languages, capsys):
    def behind(*arguments):
        assert words.main(*arguments) == 1
        said = capsys.readouterr().out
        found = re.findall(r'(?m)^(\w+): moon.md, section "Hearts in brief", is behind', said)
        assert len(found) == len(said.splitlines())
        return found, said

    edit(languages / "en/moon.md", "picks three cards", "picks four cards")
    codes, said = behind()
    assert codes == sorted(TRANSLATIONS)
    edit(languages / "de/moon.md", "geben drei Karten", "geben vier Karten")
    assert book_faults(languages, "de")
    advised = shlex.split(said.splitlines()[0].partition("scripts/words.py ")[2])
    assert behind(*advised)[0] == [code for code in codes if code != "de"]


def test_recording_one_section_changes_only_its_fingerprint(languages):
    for figure in ("example-attack", "example-defend"):
        edit(languages / "en/puzzles.md", f"![](figure:{figure})", f"![Look.](figure:{figure})")
    before = (book := languages / "fr/puzzles.md").read_text("utf-8").splitlines()
    words.record("fr", "puzzles.md", "Attack / An example")
    after = book.read_text("utf-8").splitlines()
    (changed,) = (new for old, new in zip(before, after, strict=True) if old != new)
    (fault,) = book_faults(languages, "fr", "puzzles.md")
    assert changed.startswith("<!-- translates ")
    assert '"Defend / An example", is behind' in fault


def test_a_new_section_is_named_and_a_page_number_or_a_wrapped_line_is_no_change(languages):
    edit(english := languages / "en/moon.md", "<!-- page of", "1<!-- page of")
    edit(english, "picks three cards", "picks three\ncards")
    assert book_faults(languages, "es") == []
    edit(english, "## Credits", "## Cheating\n\nDo not.\n\n## Credits")
    (fault,) = book_faults(languages, "es")
    assert fault.endswith("New or changed in English: Cheating")


@pytest.mark.parametrize(
    "arguments", ["de moon.md Nothing", "de chess.md Credits", "en moon.md Credits", "de moon.md"]
)
def test_only_a_section_that_is_named_rightly_is_recorded(languages, arguments):
    before = {book: book.read_bytes() for book in languages.glob("*/*.md")}
    with pytest.raises(SystemExit) as stop:
        words.main("--record", *arguments.split())
    assert stop.value.code == 2
    assert {book: book.read_bytes() for book in before} == before


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_fingerprint_reaches_a_reader(code):
    for book in (words.LANGUAGES / code).glob("*.md"):
        assert "<!-- translates" in book.read_text("utf-8")
        assert "<!-- translates" not in Language(code).book(book.stem)


@pytest.mark.parametrize(
    ("argument", "status"), [("--help", 0), ("--it", 2), ("pt-BR", 2), ("xq", 2), ("en", 2)]
)
def test_no_folder_is_made_for_what_is_not_a_new_language(tmp_path, monkeypatch, argument, status):
    shutil.copytree(words.LANGUAGES / "en", tmp_path / "en")
    monkeypatch.setattr(words, "LANGUAGES", tmp_path)
    monkeypatch.setattr(words, "TEMPLATE", tmp_path / "words.pot")
    with pytest.raises(SystemExit) as stop:
        words.main(argument)
    assert stop.value.code == status
    assert list(tmp_path.iterdir()) == [tmp_path / "en"]


def test_a_fuzzy_translation_stays_off_the_page():
    catalog = words.Catalog("it")
    catalog.add("Maze", "Labirinto", [("web/page/setup.js", 0)])
    catalog.add("Download", "Forse", [("web/page/print.js", 0)], flags=["fuzzy"])
    assert json.loads(words.compiled(catalog)["page.json"]) == {"|Maze": "Labirinto"}


@pytest.mark.parametrize("typed", ["pt_BR", "pt_br"])
def test_a_regional_language_can_be_chosen(tmp_path, typed):
    pseudo.write(tmp_path)
    (tmp_path / pseudo.CODE).rename(tmp_path / "pt_BR")
    command = [sys.executable, "-m", "pnp", "calibrate", "--language", typed, "-o", tmp_path]
    subprocess.run(command, env=os.environ | {"PNP_LANGUAGES": str(tmp_path)}, cwd=ROOT, check=True)
    (file,) = tmp_path.glob("*-pt_BR.pdf")
    assert "á" in Pdf(file).text
    assert Pdf(file).reader.root_object["/Lang"] == "pt-BR"


def test_words_are_said_last_and_a_users_text_stays_as_it_is():
    hands = Plural("About {count} hand (simulated).", "About {count} hands (simulated).")
    assert [str(hands.filled(count=n)) for n in (1, 2)] == [
        "About 1 hand (simulated).",
        "About 2 hands (simulated).",
    ]
    said = PSEUDO.say(Words("Maze: {name}", name=listed(["{count}", quoted("A wall")])))
    assert re.fullmatch(r"Má+zé+: \{count\} á+nd 'A wall'", said)


def test_an_error_survives_a_pool_and_names_a_flag_or_a_field():
    error = PnpError(Words("It cannot go with {other}.", other=Setting("max_turns")), place="here")
    again = pickle.loads(pickle.dumps(error))
    assert str(again) == "here: It cannot go with --max-turns."
    in_a_form = Language(name_setting=lambda setting: Words("Turns to look ahead"))
    assert in_a_form.say(again.words) == "It cannot go with Turns to look ahead."


def test_a_run_in_english_loads_no_catalog(tmp_path):
    script = """
import sys, pnp
sys.addaudithook(lambda event, details: event == "open" and ".mo" in str(details[0])[-3:] and print("catalog"))
for language in ("en", "zxx"):
    print(language)
    pnp.write_cards([pnp.solve(pnp.load_card("classic"))], language=language)
"""  # noqa: E501
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["en", "zxx", "catalog"]


def test_no_message_is_built_from_parts_and_none_is_taken_apart():
    faults = []
    for path in TRANSLATED:
        for call in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(call, ast.Call):
                continue
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            is_marked = name in ("Words", "Plural", "Term")
            is_spelled_out = all(isinstance(argument, ast.Constant) for argument in call.args)
            is_recased = name in ("capitalize", "title") and "." in ast.unparse(call.func)
            # A dialect heads a callout with the user's own word, as in [!note].
            is_ours = path.parent.name != "dialects"
            if (is_marked and not is_spelled_out) or (is_recased and is_ours and not call.args):
                faults.append((path.name, ast.unparse(call)))
    assert len(TRANSLATED) > 100
    assert faults == []


def test_no_message_names_a_flag(template):
    assert [message.id for message in template if re.search(r"--[a-z]", str(message.id))] == []


def tightest(kind, code=pseudo.CODE):
    return f"{PAGES[kind]} --paper letter --ink mono --language {code}"


@pytest.mark.slow
@pytest.mark.parametrize("kind", PAGES)
def test_no_page_has_plain_english(printed, kind):
    pdf = printed(tightest(kind))
    about = [pdf.reader.metadata.title, pdf.reader.metadata.subject]
    said = " ".join([pdf.text, *about, *(title for _, title, _ in pdf.bookmarks)])
    assert pseudo.plain_english(said) == set()
    assert pdf.text.count("á") > 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", PAGES)
@pytest.mark.parametrize("code", [pseudo.CODE, *TRANSLATIONS])
@pytest.mark.thorough
def test_no_longer_word_runs_out_of_its_box_or_over_a_line(printed, kind, code):
    for page in printed(tightest(kind, code)).pages:
        lines = [
            bounds_of([a, b])
            for shape in page.shapes
            if shape.color and "c" not in shape.commands[:2]
            for stroke in shape.strokes
            for a, b in pairwise(stroke)
            if abs(a[0] - b[0]) < 0.01 or abs(a[1] - b[1]) < 0.01
        ]
        for word in page.words:
            is_translated = not word.text.isascii() or word.text.islower()
            if is_translated and any(letter.isalpha() for letter in word.text):
                assert not any(crosses(line, word.bounds) for line in lines), word


def crosses(line, box, slack=0.2):
    """By the bounds of a line that is level or upright."""
    left, top, right, bottom = line
    across = left < box.right - slack and right > box.left + slack
    return across and top < box.bottom - slack and bottom > box.top + slack


@pytest.mark.slow
@pytest.mark.parametrize("game", ["minocard", "moon"])
def test_a_longer_book_keeps_all_its_words_and_grows_by_four_pages_at_most(printed, game):
    english = printed(f"rules {game} --paper letter --ink mono")
    longer = printed(f"rules {game} --paper letter --ink mono --language {pseudo.CODE}")
    assert len(longer.pages) <= len(english.pages) + 4
    assert len(longer.text.split()) == pytest.approx(len(english.text.split()), rel=0.01)


def test_a_books_references_follow_its_pages(pnp, monkeypatch):
    text = Language().book("moon").replace("## Set-up", "Much more.\n\n---\n\n## Set-up")
    monkeypatch.setattr(Language, "book", lambda self, name: text)
    pdf = pnp.pdf("rules moon")
    assert "the labyrinth on page 6." in pdf.text
    assert "The labyrinth of this book’s examples" in pdf.pages[5].text
