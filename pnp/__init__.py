"""Print-and-play sheets for two small games. The names in `__all__` are the public API."""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would delay the setting up of Ctrl-C.

if TYPE_CHECKING:
    from pnp.api import *  # noqa: F403
else:

    def __getattr__(name):
        """Load the API on first use of one of its names, so that the command line need not."""
        if name != "__all__" and name.startswith("_"):
            raise AttributeError(name)
        api = import_module("pnp.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'pnp' has no attribute '{name}'")
        return getattr(api, name)

    def __dir__():
        return __getattr__("__all__")
