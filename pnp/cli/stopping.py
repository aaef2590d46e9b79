"""Make Ctrl-C, a closed terminal and `kill` all end a run with a KeyboardInterrupt.

This is set up before anything else is imported, so the module imports next to nothing.
"""

import signal
import sys
import threading
import time
from _thread import interrupt_main
from types import FrameType

from pnp.local.interrupts import STOP_SIGNALS

EXIT_CODE = 130
# A second signal within this many seconds is ignored, so that clearing up can finish.
CLEARING_UP_S = 3.0

_raised_at: list[float] = []


def listen() -> None:
    """Make each stop signal raise a KeyboardInterrupt, unless it is already being ignored."""
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _stop)
    sys.unraisablehook = _raise_again


def stop_listening() -> None:
    """Ignore stop signals from now on, so that the program can exit in peace."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def was_asked() -> bool:
    """Whether a signal has asked the program to stop.

    The exception alone cannot tell: a library may turn a KeyboardInterrupt into another error.
    """
    return bool(_raised_at)


def _stop(number: int, frame: FrameType | None) -> None:
    if not _raised_at or time.monotonic() - _raised_at[-1] > CLEARING_UP_S:
        _raised_at.append(time.monotonic())
        raise KeyboardInterrupt


def _raise_again(lost: "sys.UnraisableHookArgs") -> None:
    """Interrupt the program again, if Python dropped a KeyboardInterrupt inside a finalizer."""
    if lost.exc_type is KeyboardInterrupt:
        _raised_at.clear()
        threading.Timer(0.01, interrupt_main, [signal.SIGTERM]).start()
    else:
        sys.__unraisablehook__(lost)
