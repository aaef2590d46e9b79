"""The Python half of the studio. It runs behind the local server, and in Pyodide.

The page sends a message, which names a function here, and gets one answer. Both are JSON, and
private: they may change in any release.
"""

import json
from importlib import import_module

from pnp.common.errors import PnpError
from pnp.common.work import Progress
from pnp.jobs.option import dashed
from pnp.web.studio.message import Message

# The module that has each function. None is loaded before it is needed.
FUNCTIONS = {
    "forms": "forms",
    **dict.fromkeys(("preview", "download"), "printing"),
    **dict.fromkeys(("table", "move", "opponent", "hint", "review", "maze"), "playing"),
    **dict.fromkeys(("sketch", "judge"), "designing"),
}


def answer(text: str, progress: Progress) -> str:
    try:
        message = Message(text, progress)
        if message.function not in FUNCTIONS:
            raise PnpError("This page is from another version of pnp. Reload it.")
        module = import_module(f"pnp.web.studio.{FUNCTIONS[message.function]}")
        return json.dumps({"answer": getattr(module, message.function)(message)})
    except PnpError as error:
        return json.dumps({"error": str(error.told()), "option": dashed(error.option)})
    except MemoryError:
        return json.dumps({"error": "There is not enough memory. Ask for less at once."})
