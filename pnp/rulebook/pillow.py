"""Tells whether Pillow, the library that reads and writes pictures, can be used."""

from importlib.util import find_spec


def has_pillow() -> bool:
    """Whether the real Pillow is installed.

    The static site has only an empty stand-in, since Pyodide's npm package lacks Pillow.
    """
    return find_spec("PIL._imaging") is not None
