"""The page's modules that draw nothing, run in Node with stand-ins for a browser."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "pnp/web/page"
BROWSER = """
globalThis.document = { documentElement: { dataset: { python: "server" } } };
globalThis.location = { hash: "" };
globalThis.history = {};
"""

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="these tests need Node")


def logged(script):
    command = ["node", "--input-type=module"]
    return json.loads(subprocess.check_output(command, input=(BROWSER + script).encode(), cwd=PAGE))


@pytest.mark.parametrize(
    ("tag", "code", "lang"),
    [("pt-BR", "pt_BR", "pt-BR"), ("pt-PT", "pt", "pt"), ("de-DE", "en", "en")],
)
def test_the_browsers_region_chooses_among_languages(tag, code, lang):
    script = f"""
    Object.defineProperty(globalThis, "navigator", {{ value: {{ languages: ["{tag}"] }} }});
    globalThis.localStorage = undefined;
    globalThis.fetch = async () => ({{ json: () => ({{ en: "", pt: "", pt_BR: "" }}) }});
    const words = await import("./words.js");
    await words.loadLanguage();
    console.log(JSON.stringify([words.language, document.documentElement.lang]));
    """
    assert logged(script) == [code, lang]


def test_a_task_that_breaks_ends_its_wait_with_a_message():
    script = """
    const { Store } = await import("./store.js");
    const reported = [];
    globalThis.reportError = (error) => reported.push(error.message);
    const task = { key: "key", waiting: "Working", run: () => Promise.reject(new Error("broken")) };
    const screen = { tasks: () => [task], view: (_, { problem }) => problem?.message };
    const store = new Store(screen, null, () => {});
    store.retry();
    const before = store.progress;
    await new Promise((done) => setTimeout(done));
    console.log(JSON.stringify([before, store.progress, store.view(), reported]));
    """
    before, after, message, reported = logged(script)
    assert (before, after, reported) == ("Working", "", ["broken"])
    assert message.startswith("This is a fault in pnp.")
