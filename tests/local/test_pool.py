import multiprocessing
import os
from contextlib import closing
from itertools import count, islice
from types import SimpleNamespace

import pytest

from pnp.common.errors import PnpError
from pnp.local import pool


def whose(job):
    return job, os.getpid()


def test_quick_work_starts_no_process(monkeypatch):
    monkeypatch.setattr(pool, "POOL_AFTER_S", 3600)
    assert list(pool.map_on_cores(whose, range(3), 4)) == [(job, os.getpid()) for job in range(3)]


def test_a_worker_that_dies_is_an_error_and_not_a_hang(monkeypatch):
    monkeypatch.setattr(pool, "POOL_AFTER_S", 0)
    with pytest.raises(PnpError, match="worker process stopped"):
        list(pool.map_on_cores(os._exit, [1, 1], 2))


def test_long_work_comes_back_in_order_and_its_pool_stops_on_closing(monkeypatch):
    monkeypatch.setattr(pool, "POOL_AFTER_S", 0)
    with closing(pool.map_on_cores(str, count(), 2)) as results:
        assert list(islice(results, 200)) == list(map(str, range(200)))
        assert len(multiprocessing.active_children()) == 2
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("tasks", "processes"), [(4, 0), (40, 2)])
def test_many_tasks_move_to_the_pool_as_soon_as_the_first_show_their_length(
    monkeypatch, tasks, processes
):
    done = []
    monkeypatch.setattr(pool, "time", SimpleNamespace(monotonic=lambda: 0.1 * len(done)))
    with closing(pool.map_on_cores(str, list(range(tasks)), 2)) as results:
        done += [next(results)]
        done += [next(results)]
        assert next(results) == "2"
        assert len(multiprocessing.active_children()) == processes
