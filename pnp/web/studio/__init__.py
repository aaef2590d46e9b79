"""The Python half of the studio. It runs behind the local server, and in Pyodide.

The page sends a question, which names a function here, and gets one answer. Both are JSON, and
private: they may change in any release.
"""

import json
from collections.abc import Callable
from importlib import import_module

from pnp.common.errors import PnpError
from pnp.common.words import ENGLISH, Words
from pnp.web.studio.question import Question, complaint

# The module that has each function. None is loaded before it is needed.
FUNCTIONS = {
    "start": "forms",
    "home": "home",
    **dict.fromkeys(("plan", "preview", "download"), "printing"),
    **dict.fromkeys(("table", "move", "opponent", "hint", "review"), "playing"),
    **dict.fromkeys(("sketch", "judge", "maze"), "designing"),
    **dict.fromkeys(("furniture", "labyrinth", "turn", "rival", "suggest"), "hearts.questions"),
}


def answer(text: str, report: Callable[[str], None]) -> str:
    """Any wording in the answer is said here, in the question's language."""
    language = ENGLISH
    try:
        question = Question(text, report)
        language = question.language
        if question.function not in FUNCTIONS:
            raise PnpError(Words("This page is from another version of pnp. Reload it."))
        module = import_module(f"pnp.web.studio.{FUNCTIONS[question.function]}")
        reply = {"answer": getattr(module, question.function)(question)}
    except PnpError as error:
        reply = complaint(error)
    except MemoryError:
        reply = complaint(PnpError(Words("There is not enough memory. Ask for less at once.")))
    return json.dumps(reply, default=language.say)
