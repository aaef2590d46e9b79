"""The studio's Python half, asked as the page asks it."""

import json
from base64 import b64decode, b64encode
from urllib.parse import parse_qsl

from pnp.common.work import quiet
from pnp.web.studio import answer


def ask(function, query, files=None, **details):
    pairs = parse_qsl(query)
    message = {
        "do": function,
        "language": dict(pairs).get("language", "en"),
        "options": [(name, value) for name, value in pairs if name != "language"],
        "files": [(*names, b64encode(data).decode()) for names, data in (files or {}).items()],
        "details": details,
    }
    reply = json.loads(answer(json.dumps(message), quiet))
    assert "answer" in reply, reply
    return reply["answer"]


def meaning_of(link):
    """What a link opens: a game, a card's layout file, or the name of a job's file."""
    screen, query = link.split("?")
    if screen == "play":
        return ask("minocard.move", query)["view"]
    if screen == "table":
        return ask("moon.move", query)["view"] | {"layout": ask("moon.board", query)["layout"]}
    if screen == "design":
        return {"layout": b64decode(ask("minocard.sketch", query)["file"]["data"]).decode()}
    return {"file": ask("download", query, job=screen)["name"]}
