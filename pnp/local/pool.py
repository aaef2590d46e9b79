"""Shares long work among the computer's cores."""

import gc
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from operator import length_hint

from pnp.common.errors import PnpError
from pnp.common.work import Outcome, Task
from pnp.local.interrupts import children_ignore_interrupts, signals_deferred

# Work that ends sooner than this would lose more to starting processes than it gains.
POOL_AFTER_S = 0.5
# How many tasks are queued for each worker. Tasks differ a hundredfold in length, so it is many.
TASKS_AHEAD = 32
MOST_WORKERS = 61  # Windows can wait on no more.


def all_cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_on_cores(
    work: Callable[[Task], Outcome], tasks: Iterable[Task], workers: int
) -> Generator[Outcome, None, None]:
    """`map`, which moves to a pool of processes once the work proves long.

    Results come in the tasks' order, so they never depend on the number of workers. The tasks may
    be endless: closing the generator stops the pool at once.
    """
    waiting = iter(tasks)
    began = time.monotonic()
    for done, task in enumerate(waiting):
        if workers > 1 and _is_long(time.monotonic() - began, done, length_hint(waiting)):
            yield from _in_pool(work, chain([task], waiting), workers)
        else:
            yield work(task)


def _is_long(seconds: float, done: int, to_do: int) -> bool:
    """Whether work is worth a pool, by its time so far or by the time that its tasks still need."""
    if seconds >= POOL_AFTER_S:
        return True
    is_fair_sample = done >= 2 and seconds >= POOL_AFTER_S / 5
    return is_fair_sample and seconds / done * to_do >= POOL_AFTER_S


def _in_pool(
    work: Callable[[Task], Outcome], tasks: Iterator[Task], workers: int
) -> Iterator[Outcome]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
    from multiprocessing import active_children, get_context

    bystanders = set(active_children())
    with children_ignore_interrupts():
        # Spawning is all that Windows has; using it everywhere leaves one behavior to test.
        pool = ProcessPoolExecutor(min(workers, MOST_WORKERS), get_context("spawn"), become_worker)

    def submit(count: int) -> list[Future[Outcome]]:
        with children_ignore_interrupts():
            return [pool.submit(work, task) for task in islice(tasks, count)]

    try:
        running = deque(submit(TASKS_AHEAD * workers))
        while running:
            while not running[0].done():
                wait([running[0]], timeout=0.1)  # Windows cannot interrupt an endless wait.
            yield running.popleft().result()
            running.extend(submit(1))
    except BrokenExecutor:
        raise PnpError(
            "A worker process stopped before it was done. Is the machine out of memory?"
        ) from None
    finally:
        with signals_deferred():
            for process in set(active_children()) - bystanders:
                process.kill()
            pool.shutdown()


def collect_garbage_seldom() -> None:
    """Make Python's garbage collector run less often, which saves time.

    A run makes many small objects and next to no cycles, so looking for cycles is a waste.
    """
    gc.set_threshold(200_000)


def become_worker() -> None:
    """Set this process up as a worker: it ignores Ctrl-C, and ends when its parent does."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
