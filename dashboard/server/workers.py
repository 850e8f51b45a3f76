"""How many processes to serve with, when the command does not say."""

import os
import sys
from contextlib import suppress
from pathlib import Path

MOST = 4  # enough for several hundred students
BYTES_EACH = 2**30  # twice what a worker can need, since the computer has other work
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _memory() -> int:
    """The computer's, or less in a container."""
    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for name in MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # "max" means that there is none
            limits.append(int(Path(name).read_text(encoding="ascii")))
    return min(limits)


def _fitting_workers() -> int:
    if sys.platform == "win32":  # its processes cannot share granian's socket
        return 1
    return max(1, min(MOST, _cores(), _memory() // BYTES_EACH))


def usual_workers() -> str:
    """Heroku sets WEB_CONCURRENCY itself, for workers of 256 MB, and says so. Ours need 512."""
    given = os.environ.get("WEB_CONCURRENCY")
    if given and given.isdecimal() and os.environ.get("WEB_CONCURRENCY_SET_BY"):
        return str(max(1, min(MOST, int(given) // 2)))
    return given or str(_fitting_workers())
