"""The Python that only the static site runs, in its web workers. worker.js calls `reply`.

Workers trust each other's pickles. The local server, which trusts no page, never imports this.
"""

import json
import pickle
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pnp.web.site.later import NotFetched, import_later
from pnp.web.site.sharing import SharingMapper, WorthSharing, outcome_of
from pnp.web.studio import answer, memory


def set_up(folder: Path) -> None:
    """Take up what the site's build prepared, from the folder where the worker has put it."""
    import_later(json.loads((folder / "later.json").read_bytes()), folder)
    memory.FOUND_AHEAD.update(pickle.loads((folder / "searches.pickle").read_bytes()))


def reply(message: str, report: Callable[[str], None]) -> str:
    """Answer a message from the page, which holds a question or one task of another worker's.

    The reply may ask for an archive to be fetched, or for tasks to be shared. The page then sends
    the message again, with the outcomes of those tasks.
    """
    sent = json.loads(message)
    try:
        if "task" in sent:
            return json.dumps({"outcome": outcome_of(sent["task"])})
        mapper_for = partial(SharingMapper, sent["outcomes"], sent["mayShare"])
        return answer(sent["text"], report, mapper_for)
    except NotFetched as missing:
        return json.dumps({"fetch": missing.archive})
    except WorthSharing as work:
        return json.dumps({"share": work.share})
