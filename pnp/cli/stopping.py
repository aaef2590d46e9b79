"""Ctrl-C, a closed terminal and `kill` all end a run the same way: with a KeyboardInterrupt.

It is set up before anything else is imported, so this module imports next to nothing.
"""

import signal
import sys
import threading
import time
from _thread import interrupt_main
from types import FrameType

from pnp.local.interrupts import STOP_SIGNALS

EXIT_CODE = 130
# A second signal within this time would only cut short the clearing up after the first.
CLEARING_UP_S = 3.0

_raised_at: list[float] = []


def listen() -> None:
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _stop)
    sys.unraisablehook = _raise_again


def stop_listening() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def was_asked() -> bool:
    """Whether a signal came. A library may have turned its KeyboardInterrupt into another error."""
    return bool(_raised_at)


def _stop(number: int, frame: FrameType | None) -> None:
    if not _raised_at or time.monotonic() - _raised_at[-1] > CLEARING_UP_S:
        _raised_at.append(time.monotonic())
        raise KeyboardInterrupt


def _raise_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops an exception that lands in a finalizer."""
    if lost.exc_type is KeyboardInterrupt:
        _raised_at.clear()
        threading.Timer(0.01, interrupt_main, [signal.SIGTERM]).start()
    else:
        sys.__unraisablehook__(lost)
