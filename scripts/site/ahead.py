"""Works out what a visitor will ask first, with the same code that answers any question."""

import json
import pickle
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp.jobs.rules import GAMES
from pnp.languages import language_folders
from pnp.local.pool import all_cores, map_on_cores
from pnp.web.studio import answer, memory
from pnp.web.studio.shortcuts import Form, shortcuts

PAPERS = ("a4", "letter")
# As many pages as print.js asks for in a first preview.
FIRST_PAGES = "2"
# The button whose file is ready too, so that it needs no Python at all.
READY_FILE = "three-sheets"

# Replies by the text of their questions.
Replies = dict[str, Any]


def question_text(function: str, language: str, options: object = (), **details: str) -> str:
    """A question as JSON, spelled exactly as the page would send it.

    The page finds a ready-made answer by the question's text.
    """
    question = {"do": function, "language": language, "options": options, "files": []}
    return json.dumps(question | {"details": details}, separators=(",", ":"))


def form_questions(form: Form, language: str, paper: str) -> list[str]:
    """What the Print screen asks of a form: its plan, its preview and its download."""
    options = [*form.options, ("paper", paper)]
    return [
        question_text("plan", language, options, job=form.job),
        question_text("preview", language, options, job=form.job, pages=FIRST_PAGES),
        question_text("download", language, options, job=form.job),
    ]


def write_ahead(site: Path, starts: Replies) -> None:
    """Write each language's ready answers into the site, and the searches that its forms need.

    `starts` are the replies to the page's first question, which only Pyodide can give.
    """
    replies, searches = dict(starts), dict[str, bytes]()
    for own, found in map_on_cores(_worked_out, list(shortcuts()), all_cores()):
        replies |= own
        searches |= found
    (site / "searches.pickle").write_bytes(pickle.dumps(searches))
    for code in language_folders():
        books = [question_text("read", code, [("game", game)]) for game in GAMES]
        replies |= _replies([question_text("home", code), *books])
        index = dict(_entries(replies, code, site / "languages" / code))
        (site / "languages" / code / "ready.json").write_text(json.dumps(index))


def _worked_out(button: str) -> tuple[Replies, dict[str, bytes]]:
    """The ready replies of a button's form in every language and paper, and its searches."""
    form, replies = shortcuts()[button], Replies()
    for code in language_folders():
        for paper in PAPERS:
            plan, preview, download = form_questions(form, code, paper)
            replies |= _replies([plan, preview, *[download] * (button == READY_FILE)])
    _replies([download])  # A preview may do only a part of the search.
    return replies, memory.pickled()


def _replies(questions: Iterable[str]) -> Replies:
    found = {text: json.loads(answer(text, lambda words: None)) for text in questions}
    if errors := [reply["error"] for reply in found.values() if "error" in reply]:
        raise RuntimeError(errors)
    return found


def _entries(replies: Replies, code: str, folder: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield one language's questions, each with its entry in the index that ready.js reads."""
    (folder / "ahead").mkdir()
    whole = shortcuts()[READY_FILE]
    spared = [text for paper in PAPERS for text in form_questions(whole, code, paper)]
    for text, reply in replies.items():
        question = json.loads(text)
        if question["language"] != code:
            continue
        spares = text in spared or "job" not in question["details"]
        yield text, {"spares": spares} | _stored(question["do"], text, reply, folder)


def _stored(function: str, text: str, reply: object, folder: Path) -> dict[str, object]:
    """A small reply itself, or else the file that it is written to.

    The files in the folder `ahead` are not kept for offline use.
    """
    if function in ("start", "home", "plan"):
        return {"reply": reply}
    name = f"{function}-{sha256(text.encode()).hexdigest()[:8]}.json"
    file = name if function == "read" else f"ahead/{name}"
    (folder / file).write_text(json.dumps(reply))
    return {"file": file}
