"""The Python half of the studio. It runs behind the local server, and in Pyodide.

The page sends a question, which names a function here, and gets one answer. Both are JSON, and
private: they may change in any release.
"""

import json
from collections.abc import Callable
from importlib import import_module

from pnp.common.errors import PnpError
from pnp.common.words import ENGLISH, Words
from pnp.common.work import Mapper
from pnp.web.studio.question import Question, complaint

MapperFor = Callable[[Question], Mapper]

# Each question, with the module that answers it. None is loaded before it is needed.
FUNCTIONS = {
    "start": "forms",
    "home": "home",
    "read": "reading",
    "plan": "printing",
    "preview": "printing",
    "download": "printing",
    **{
        f"{game}.{verb}": f"{game}.questions"
        for game in ("minocard", "moon")
        for verb in ("board", "move", "opponent", "hint", "layout")
    },
    "minocard.review": "minocard.questions",
    "minocard.sketch": "minocard.designing",
    "minocard.judge": "minocard.designing",
}


def answer(text: str, report: Callable[[str], None], mapper_for: MapperFor | None = None) -> str:
    """Answer one question from the page, in its language. `report` is told of any progress.

    `mapper_for` gives the way in which the question's long searches are shared out, if they are.
    """
    language = ENGLISH
    try:
        question = Question(text, report)
        if mapper_for:
            question.mapper = mapper_for(question)
        language = question.language
        if question.function not in FUNCTIONS:
            raise PnpError(Words("This page is from another version of pnp. Reload it."))
        module = import_module(f"pnp.web.studio.{FUNCTIONS[question.function]}")
        function = getattr(module, question.function.rpartition(".")[2])
        reply = {"answer": function(question)}
    except PnpError as error:
        reply = complaint(error)
    except MemoryError:
        reply = complaint(PnpError(Words("There is not enough memory. Ask for less at once.")))
    return json.dumps(reply, default=language.say)
