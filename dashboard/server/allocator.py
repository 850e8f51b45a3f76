"""Hints to glibc's memory allocator, described in mallopt(3) and malloc_trim(3)."""

import ctypes
import platform

import numpy as np

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
IS_GLIBC = platform.libc_ver()[0] == "glibc"


def tune_allocator() -> None:
    """Call once in each process that trains."""
    if not IS_GLIBC:
        return
    # Once it has seen one large block freed, glibc keeps smaller ones for reuse. Otherwise each
    # step fetches its arrays from the system, at three times the cost.
    np.empty(2_000_000)
    # Each thread would get a heap of its own, which keeps what it once needed. Only one thread
    # works at a time, so one heap is enough.
    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def release_free_memory() -> None:
    """Give back what was kept for reuse. An upload leaves gaps that the next cannot fill."""
    if IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)


def keep_no_large_blocks() -> None:
    """For a process with a memory limit, so that one task does not count against the next."""
    if IS_GLIBC:
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 2**17)
