import multiprocessing
import os
from contextlib import closing
from itertools import count, islice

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
