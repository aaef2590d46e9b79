"""All that pnp can be asked to do. A job is a frozen request, and running it gives a result.

A job reads only the bundled data: it touches no other file, and no terminal, process or signal.
Each imports its art only as it runs, so that help and the solver load no drawing library.
"""

from importlib import import_module

from pnp.jobs.request import Request

# Each is a module of this package, with a `REQUEST`. Every front end offers them in this order.
# Those with a hyphen are commands of two words.
NAMES = (
    *("minocard", "moon", "rules", "kit", "box-minocard", "box-moon"),
    *("puzzles", "solve", "hint", "calibrate"),
)


def request_type(name: str) -> type[Request]:
    found: type[Request] = import_module(f"pnp.jobs.{name.replace('-', '_')}").REQUEST
    return found
