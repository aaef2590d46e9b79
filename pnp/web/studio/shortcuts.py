"""The forms that a visitor meets first: each job's fresh one, and those of the first screen."""

from typing import NamedTuple

from pnp.jobs import request_type
from pnp.jobs.option import dashed
from pnp.moon.generator.seeds import WINDING

# Every form starts with this seed, so that the static site's build can do its search ahead.
FIRST_SEED = "welcome"


class Form(NamedTuple):
    """A job's name, with the options that a link to its form holds."""

    job: str
    options: list[tuple[str, str]]


def fresh_form(job: str) -> Form:
    """The form that opens when a link names this job and no option."""
    request = request_type(job)
    values = request.fresh_form
    return _seeded(job, **values) if "seed" in request.options() else _form(job, **values)


def shortcuts() -> dict[str, Form]:
    """The form that each button of the first screen opens, by the name that home.js knows."""
    return {
        "three-sheets": _seeded("kit", short="1"),
        "cards": fresh_form("minocard"),
        "board": _seeded("moon", board="1", shape=WINDING),
        "game-night": fresh_form("kit"),
        "box-minocard": fresh_form("box-minocard"),
        "box-moon": fresh_form("box-moon"),
        "deck": _seeded("box-moon", part="cards", shape=WINDING),
        "puzzle-book": fresh_form("puzzles"),
        "worksheets": _seeded(
            "puzzles", worksheet="1", kind="escape", level="1", count="2", copies="25"
        ),
        "walls": _seeded("minocard", builder="1", copies="3"),
    }


def _seeded(job: str, /, **values: str) -> Form:
    return _form(job, **values, seed=FIRST_SEED)


def _form(job: str, /, **values: str) -> Form:
    return Form(job, [(dashed(name), value) for name, value in values.items()])
