"""The static site's own Python: sharing a search, importing late, and searches done ahead."""

import importlib
import json
import sys
from itertools import count
from zipfile import ZipFile

import pytest

from pnp.common.work import quiet
from pnp.web import site
from pnp.web.site import later, sharing
from pnp.web.studio import answer, memory
from pnp.web.studio.shortcuts import FIRST_SEED, shortcuts

RUNS = {
    "puzzles": {"kind": "escape", "level": "1", "count": "4"},
    "minocard": {"mazes": "3", "difficulty": "easy", "answers": "1"},
    "moon": {"maps": "3"},
}


@pytest.fixture(autouse=True)
def empty_memory(monkeypatch):
    monkeypatch.setattr(memory, "_memory", {})
    monkeypatch.setattr(memory, "FOUND_AHEAD", {})


def download_of(job):
    options = [*RUNS[job].items(), ("seed", "shared")]
    return json.dumps({"do": "download", "options": options, "details": {"job": job}})


def sent(**message):
    return json.loads(site.reply(json.dumps(message), quiet))


@pytest.mark.parametrize("job", RUNS)
def test_a_job_whose_tasks_are_shared_gives_the_same_file(monkeypatch, job):
    monkeypatch.setattr(sharing, "SHARE_AFTER_S", -1)
    text = download_of(job)
    reply = sent(text=text, outcomes={}, mayShare=True)
    assert "share" in reply
    while share := reply.get("share"):
        assert len(share["progress"]) == len(share["tasks"])
        done = {name: sent(task=task)["outcome"] for name, task in reversed(share["tasks"].items())}
        reply = sent(text=text, outcomes=share["outcomes"] | done, mayShare=True)
    memory._memory.clear()
    assert reply["answer"] == json.loads(answer(text, quiet))["answer"]


def test_a_task_that_no_helper_did_is_done_by_the_job_itself(monkeypatch):
    monkeypatch.setattr(sharing, "SHARE_AFTER_S", -1)
    text = download_of("puzzles")
    name, task = sent(text=text, outcomes={}, mayShare=True)["share"]["tasks"].popitem()
    reply = sent(text=text, outcomes={name: sent(task=task)["outcome"]}, mayShare=False)
    memory._memory.clear()
    assert reply["answer"] == json.loads(answer(text, quiet))["answer"]


def test_once_helpers_have_started_the_job_does_one_task_and_shares_the_rest(monkeypatch):
    monkeypatch.setattr(sharing, "SHARE_AFTER_S", -1)
    text = download_of("puzzles")
    tasks = sent(text=text, outcomes={}, mayShare=True)["share"]["tasks"]
    name, task = tasks.popitem()
    monkeypatch.setattr(sharing, "SHARE_AFTER_S", 1000)
    monkeypatch.setattr(sharing, "monotonic", count().__next__)
    reply = sent(text=text, outcomes={name: sent(task=task)["outcome"]}, mayShare=True)
    assert set(reply["share"]["outcomes"]) == {next(iter(tasks)), name}


def test_a_search_that_was_done_ahead_is_not_done_again(monkeypatch):
    text = download_of("puzzles")
    first = json.loads(answer(text, quiet))["answer"]
    memory.FOUND_AHEAD.update(memory.pickled())
    memory._memory.clear()
    monkeypatch.setattr("pnp.minocard.puzzles.seeds.make_puzzle", None)
    assert json.loads(answer(text, quiet))["answer"] == first


def test_a_module_is_imported_once_its_archive_and_the_earlier_ones_are_there(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    later.import_later({"one.zip": ["early_part"], "two.zip": ["late_part"]}, tmp_path)
    for archive, module in [("one.zip", "early_part"), ("two.zip", "late_part")]:
        with pytest.raises(later.NotFetched) as missing:
            importlib.import_module("late_part")
        assert missing.value.archive == archive
        with ZipFile(tmp_path / archive, "w") as zipped:
            zipped.writestr(f"{module}.py", f"SOURCE = {archive!r}")
    assert importlib.import_module("late_part").SOURCE == "two.zip"
    del sys.modules["late_part"]


def test_every_button_of_the_first_screen_has_the_first_seed():
    assert {dict(form.options)["seed"] for form in shortcuts().values()} == {FIRST_SEED}
