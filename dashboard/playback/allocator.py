"""Two hints to glibc's memory allocator, both described in mallopt(3)."""

import ctypes
import platform

import numpy as np

M_ARENA_MAX = -8


def tune_allocator() -> None:
    """Call once in each process that trains."""
    if platform.libc_ver()[0] != "glibc":
        return
    # Once it has seen one large block freed, glibc keeps smaller ones for reuse. Otherwise each
    # step fetches its arrays from the system, at three times the cost.
    np.empty(2_000_000)
    # Each thread would get a heap of its own, which keeps what it once needed. Only one thread
    # works at a time, so one heap is enough.
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
