"""Everything that pnp can be asked to do. A job is a frozen request, which runs to a result.

A job reads only the bundled data: it touches no other file, and no terminal, process or signal. It
imports its art only as it runs, so that help and the solver load no drawing library.
"""

from importlib import import_module

from pnp.jobs.request import Request

# The jobs, in the order in which every front end offers them. Each is a module of this package
# with a `REQUEST`. A name with a hyphen is a command of two words.
NAMES = (
    *("minocard", "moon", "rules", "kit", "box-minocard", "box-moon"),
    *("puzzles", "solve", "hint", "calibrate"),
)


def request_type(name: str) -> type[Request]:
    """The request class of the job with this name, which is one of `NAMES`."""
    found: type[Request] = import_module(f"pnp.jobs.{name.replace('-', '_')}").REQUEST
    return found
