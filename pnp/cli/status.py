"""A line of progress on standard error. It shows only on a terminal, and only if work is slow."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.cli import console
from pnp.common.words import Wording
from pnp.common.work import Progress, quiet

PATIENCE_S = 1.0
REFRESH_S = 0.2


@contextmanager
def status_line() -> Iterator[Progress]:
    """Show the latest progress and the seconds elapsed, and yield the function to report to.

    A thread keeps the clock running, since one step of the solver can take minutes.
    """
    if not sys.stderr.isatty():
        yield quiet
        return
    latest: object = "Working"
    done = threading.Event()

    def show() -> None:
        began = time.monotonic()
        if done.wait(PATIENCE_S):
            return
        width = shutil.get_terminal_size().columns - 1
        while not done.is_set():
            _overwrite(f"{latest} ({time.monotonic() - began:.0f} s)", width)
            done.wait(REFRESH_S)
        _overwrite("", width)

    def report(words: Wording) -> None:
        nonlocal latest
        latest = words

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield report
    finally:
        done.set()
        thread.join()


def _overwrite(text: str, width: int) -> None:
    console.tell(f"\r{text:<{width}.{width}}\r", end="")
