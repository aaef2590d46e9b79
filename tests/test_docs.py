"""The docs' examples run, their links lead somewhere, and they leave nothing public out."""

import re
import shlex
from pathlib import Path

import pytest

import pnp as api
from pnp.cli.main import main

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PAGES = {
    p.name: p.read_text("utf-8") for p in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language):
    """The text of every code block in the manual that is marked with this language."""
    return [
        b for text in PAGES.values() for b in re.findall(rf"```{language}\n(.*?)```", text, re.S)
    ]


@pytest.mark.parametrize("line", re.findall(r"^pnp .*", "".join(blocks("sh")), re.M))
def test_a_command_runs(pnp, line):
    result = pnp.run("", *shlex.split(line, comments=True)[1:])
    assert result.exit_code == 0, result.output


def test_the_python_example_runs(pnp):
    (example,) = blocks("python")
    exec(example, {})
    assert Path("cards.pdf").exists()


def test_the_sample_files_read(pnp):
    card, labyrinth = blocks("toml")
    for name, text in {"a.toml": card, "b.toml": labyrinth, "c.md": blocks("markdown")[0]}.items():
        Path(name).write_text(text, "utf-8")
    assert api.load_card("a.toml") == api.load_card("classic")
    assert api.load_labyrinth("b.toml") == api.load_labyrinth("W369EVCA")
    assert pnp.pdf("rules c.md").pages[0].text == "Ferry Duel A game for two"


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    folder = ROOT if name == "README.md" else ROOT / "docs"
    prose = re.sub(r"```markdown\n.*?```", "", PAGES[name], flags=re.S)
    targets = re.findall(r"\]\((?!https:)([^)#]+)", prose)
    assert [target for target in targets if not (folder / target).exists()] == []


def test_every_option_and_every_public_name_is_documented():
    commands = [*main.commands.values(), *main.commands["box"].commands.values()]
    options = {p.opts[-1] for command in commands for p in command.params}
    manual = "".join(PAGES.values())
    assert [option for option in options if option[0] == "-" and option not in manual] == []
    assert [name for name in api.__all__ if f"`{name}" not in PAGES["api.md"]] == []
