"""The `pnp` program, and `python -m pnp`."""

import gc
import sys

from pnp.cli import stopping


def run() -> None:
    """Run the `pnp` command. Ctrl-C is handled from the start, even while modules are loading."""
    try:
        stopping.listen()
        from pnp.cli.main import main

        main(prog_name="pnp")
    except BaseException:
        if not stopping.was_asked():
            raise
        sys.exit(stopping.EXIT_CODE)
    finally:
        stopping.stop_listening()
        gc.freeze()  # Or Python would search every object for cycles, several times, as it exits.


if __name__ == "__main__":
    run()
