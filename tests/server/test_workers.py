"""How many workers `foldlab` starts."""

import os
import sys

import pytest

from dashboard.cli import parser
from dashboard.server import workers


@pytest.mark.skipif(sys.platform != "linux", reason="containers' limits are Linux's")
@pytest.mark.parametrize(
    ("cores", "limit", "count"), [(2, "max", 2), (16, "max", 4), (8, str(2**29), 1)]
)
def test_a_worker_for_each_core_that_memory_allows(monkeypatch, tmp_path, cores, limit, count):
    (file := tmp_path / "memory.max").write_text(limit)
    monkeypatch.setattr(workers, "MEMORY_LIMITS", [file])
    monkeypatch.setattr(os, "sysconf", lambda _: 2**17)  # pages and their size: 16 GB
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores))
    monkeypatch.delenv("WEB_CONCURRENCY", raising=False)
    assert parser().parse_args([]).workers == count
    monkeypatch.setenv("WEB_CONCURRENCY", "3")
    assert parser().parse_args([]).workers == 3
