"""Long work: spreading it over the cores, and saying how far it has come."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

from pnp.common.errors import PnpError

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str], None]

# Work that ends sooner than this would lose more to starting processes than it gains.
POOL_AFTER_S = 0.5
# Jobs differ a hundredfold in length, so each worker has plenty waiting.
JOBS_AHEAD = 32
MOST_WORKERS = 61  # Windows can wait on no more.


def quiet(message: str) -> None:
    """The progress report of a caller who wants none."""


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_on_cores(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> Generator[Result, None, None]:
    """`map`, which moves to a pool of processes once the work proves long.

    Results come in the jobs' order, so they never depend on the number of workers. The jobs may
    be endless: closing the generator stops the pool at once.
    """
    waiting = iter(jobs)
    began = time.monotonic()
    for job in waiting:
        if workers > 1 and time.monotonic() - began >= POOL_AFTER_S:
            yield from _in_pool(work, chain([job], waiting), workers)
        else:
            yield work(job)


def _in_pool(work: Callable[[Job], Result], jobs: Iterator[Job], workers: int) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
    from multiprocessing import active_children, get_context

    bystanders = set(active_children())
    # Spawning is all that Windows has; using it everywhere leaves one behavior to test.
    pool = ProcessPoolExecutor(
        min(workers, MOST_WORKERS),
        get_context("spawn"),
        signal.signal,
        (signal.SIGINT, signal.SIG_IGN),
    )
    submitted = (pool.submit(work, job) for job in jobs)
    try:
        with _ctrl_c_ignored():
            running = deque(islice(submitted, JOBS_AHEAD * workers))
        while running:
            while not running[0].done():
                wait([running[0]], timeout=0.1)  # Windows cannot interrupt an endless wait.
            yield running.popleft().result()
            running.extend(islice(submitted, 1))
    except BrokenExecutor:
        raise PnpError(
            "A worker process stopped before it was done. Is the machine out of memory?"
        ) from None
    finally:
        for process in set(active_children()) - bystanders:
            process.terminate()
        pool.shutdown()


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Processes born in here are deaf to Ctrl-C from the start; their parent stops them."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
