"""What the page needs before anything else: a form for each job, and the ornaments."""

import sys

from pnp.jobs import NAMES, request_type
from pnp.jobs.kinds import Choice, File, Flag, Number
from pnp.jobs.option import Option, dashed
from pnp.jobs.printing import Printing
from pnp.minocard.art.screen import ornament_pages
from pnp.press.paper import LETTER_COUNTRIES
from pnp.web.studio.message import Answer, Message, picture

# Pyodide has no Pillow.
HAS_PIXELS = sys.platform != "emscripten"
NO_PIXELS = "PNG output and pictures in a rulebook need pnp installed on a computer."
# The first sheet that a visitor sees. The static site has it ready before Python starts.
WELCOME = [["copies", "3"], ["seed", "welcome"]]


def forms(message: Message) -> Answer:
    return {
        "jobs": list(map(_form, NAMES)),
        "welcome": WELCOME,
        "letterCountries": LETTER_COUNTRIES,
        "noPixels": "" if HAS_PIXELS else NO_PIXELS,
        "ornaments": {name: picture(page, True) for name, page in ornament_pages().items()},
    }


def field(option: Option) -> Answer:
    kind = option.kind
    shown = {
        "name": dashed(option.name),
        "label": str(option.label),
        "help": str(option.help),
        "kind": "text",
        "default": "" if option.default in (None, (), False) else kind.spell(option.default),
        "prominent": option.prominent,
        "required": option.required,
        "repeats": option.repeats,
        "needs": list(map(dashed, option.needs)),
        "excludes": list(map(dashed, option.excludes)),
        "choices": [],
    }
    match kind:
        case Flag():
            shown |= {"kind": "flag"}
        case Number():
            shown |= {"kind": "number", "least": kind.least, "most": kind.most}
        case Choice():
            shown |= {"kind": "choice", "choices": list(kind.choices)}
        case File():
            shown |= {"kind": "named file" if kind.names else "file", "pictures": kind.has_pictures}
            shown |= {"choices": list(kind.names()) if kind.names else [], "mostMb": kind.limit_mb}
    return shown


def _form(name: str) -> Answer:
    job = request_type(name)
    return {
        "name": name,
        "title": str(job.title),
        "about": str(job.about),
        "another": str(job.another) if "seed" in job.options() else "",
        "prints": issubclass(job, Printing),
        "fields": [field(option) for option in job.options().values() if not option.terminal_only],
    }
