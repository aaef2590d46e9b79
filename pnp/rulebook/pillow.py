"""Whether there is a Pillow to read and write pixels with."""

from importlib.util import find_spec


def has_pillow() -> bool:
    """The static site has only an empty stand-in, since Pyodide's npm package lacks Pillow."""
    return find_spec("PIL._imaging") is not None
