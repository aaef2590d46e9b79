"""The processes that answer the page, so that no search holds up the server or another tab."""

import asyncio
import json
import traceback
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from time import monotonic

from pnp.local.interrupts import children_ignore_interrupts
from pnp.local.pool import become_worker

MOST_AT_ONCE = 8
KEPT_IDLE = 3
# Work that nobody waits for gets this long to finish before its worker is killed, since a worker
# that lives on keeps its imports and its cache.
GRACE_S = 0.5
PROGRESS_EVERY_S = 0.1
# The answers for a worker that died, and for a bug of ours. The page puts them into words.
DIED, OUR_FAULT = json.dumps({"failure": "died"}), json.dumps({"failure": "fault"})


class _Worker:
    """A process that answers the page's messages, one at a time, through a pipe."""

    def __init__(self) -> None:
        context = get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with children_ignore_interrupts():
            self.process.start()
        far_end.close()

    def exchange(self, message: str | None) -> tuple[bool, str]:
        """Send the message, if there is one, and wait for the worker's next line.

        Returns whether that line is the last of its answer, and the line.
        """
        try:
            if message is not None:
                self.pipe.send(message)
            is_last, line = self.pipe.recv()
        except (EOFError, OSError):
            self.kill()
            return True, DIED
        return is_last, line

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


class Workers:
    """A pool of processes that answer the page's messages, up to `MOST_AT_ONCE` at a time."""

    def __init__(self) -> None:
        # The worker that finished last is asked first, since it has the latest cards cached.
        self._idle = [_Worker()]
        self._busy: set[_Worker] = set()
        self._room = asyncio.Semaphore(MOST_AT_ONCE)
        self._threads = ThreadPoolExecutor(2 * MOST_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()

    async def lines(self, message: str) -> AsyncGenerator[str, None]:
        """Have a worker answer the message, and yield lines of JSON: progress, then the answer.

        Closing the generator ends the work.
        """
        await self._room.acquire()
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy.add(worker)
        lines: asyncio.Queue[tuple[bool, str]] = asyncio.Queue()
        task = asyncio.create_task(self._run(worker, message, lines))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

        def give_up() -> None:
            if not task.done():
                worker.kill()

        try:
            is_last = False
            while not is_last:
                is_last, line = await lines.get()
                yield f"{line}\n"
        finally:
            asyncio.get_running_loop().call_later(GRACE_S, give_up)

    def stop(self) -> None:
        for worker in [*self._idle, *self._busy]:
            worker.kill()

    async def _run(
        self, worker: _Worker, message: str, lines: asyncio.Queue[tuple[bool, str]]
    ) -> None:
        """Queue each line of a worker's answer to the message, and then make the worker idle."""
        loop, is_last = asyncio.get_running_loop(), False
        to_send: str | None = message
        while not is_last:
            is_last, line = await loop.run_in_executor(self._threads, worker.exchange, to_send)
            lines.put_nowait((is_last, line))
            to_send = None
        self._busy.remove(worker)
        self._idle.append(worker)
        if len(self._idle) > KEPT_IDLE:
            self._idle.pop(0).kill()
        self._room.release()


def _serve(pipe: Connection) -> None:
    """A worker's main loop: answer each message from the pipe, until the pipe closes."""
    become_worker()
    from pnp.web.studio import answer

    reported = monotonic()

    def progress(words: str) -> None:
        nonlocal reported
        if monotonic() - reported > PROGRESS_EVERY_S:
            reported = monotonic()
            pipe.send((False, json.dumps({"progress": words})))

    with suppress(EOFError, OSError):
        while True:
            message, reported = pipe.recv(), monotonic()
            try:
                line = answer(message, progress)
            except Exception:
                traceback.print_exc()
                line = OUR_FAULT
            pipe.send((True, line))
