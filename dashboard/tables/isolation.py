"""Files are read in a process of their own, with limits on its time and memory.

A file's size says nothing of its cost. In a thread, a costly one would hold Python's lock against
everyone who is training, and could not be stopped.
"""

import gc
import hashlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from cachetools import TTLCache

from dashboard.errors import BusyError, RefusedError
from dashboard.server.allocator import keep_no_large_blocks, release_free_memory

TIME_LIMIT = 20  # seconds for one file
LONGEST_WAIT = 22  # seconds for one request; Heroku gives up after 30
UPLOAD_TIMEOUT = 60  # seconds that a browser allows for sending a file and having it read
MEMORY_LIMIT = 185 * 2**20  # bytes
QUEUE_FILES, QUEUE_BYTES = 32, 11 * 2**20
CACHE_BYTES, CACHE_SECONDS = 12 * 2**20, 300
OVERHEAD = 500  # bytes that the cache needs for each outcome
PROCESS_NAME = "foldlab-reader"
# Exit codes of a library that has run out of memory or of stack. The last two are Windows's.
CRASHED = {-signal.SIGABRT, -signal.SIGSEGV, 0xC0000409, 0xC00000FD}
TOO_MUCH = "This file takes too much time or memory to read. Save just its table, as CSV."
TOO_MUCH_OUTCOME = pickle.dumps(RefusedError(TOO_MUCH))

Result = TypeVar("Result")

_lock = threading.Lock()  # for the queue and the cache
_turn = threading.Lock()  # for the process, which reads one file at a time
_queue: dict[bytes, tuple[Future[bytes], int]] = {}  # by digest: each outcome, and its file's size
_outcomes: TTLCache[bytes, bytes] = TTLCache(
    CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda outcome: len(outcome) + OVERHEAD
)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """For one part of a reading. After so much computing it raises TimeoutError, where it can."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.1)  # and again, in case it is caught
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _outcome(request: bytes) -> bytes:
    """The result or the refusal, pickled: so its size is known, and no two requests share it."""
    try:
        outcome = pickle.dumps(pickle.loads(request)())
    except RefusedError as error:
        return pickle.dumps(error)
    except MemoryError:
        return TOO_MUCH_OUTCOME
    return outcome if len(outcome) + OVERHEAD <= CACHE_BYTES else TOO_MUCH_OUTCOME


def _serve(server: Connection) -> None:
    """The reading process. It answers with an outcome, or with the traceback of a bug."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to act on
    os.environ["RUST_BACKTRACE"] = "0"  # writing one, at the limit, would take more memory still
    keep_no_large_blocks()
    if sys.platform == "linux":  # other systems do not enforce it
        import resource  # noqa: PLC0415

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while True:
        try:
            server.send(_outcome(server.recv_bytes()))
        except (EOFError, ConnectionError):
            return
        except Exception:
            server.send(traceback.format_exc())


@cache
def _process() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], name=PROCESS_NAME, daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _ask_process(request: bytes, seconds: float) -> bytes | None:
    """The outcome, or None if something other than this file ended the process."""
    process, connection = _process()
    timer = threading.Timer(seconds, process.kill)
    timer.daemon = True
    deadline = time.monotonic() + seconds
    timer.start()
    try:
        connection.send_bytes(request)
        answer: bytes | str = connection.recv()
    except (EOFError, OSError):
        _process.cache_clear()
        connection.close()
        process.join()
        is_too_much = time.monotonic() >= deadline or process.exitcode in CRASHED
        return TOO_MUCH_OUTCOME if is_too_much else None
    finally:
        timer.cancel()
    if isinstance(answer, str):
        raise RuntimeError(answer)
    return answer


def _read(key: bytes, request: bytes, seconds: float, future: Future[bytes]) -> None:
    """Only what the file itself causes is cached."""
    try:
        with _turn:
            outcome = _ask_process(request, seconds) or _ask_process(request, seconds)
        if not outcome:
            raise BusyError
    except Exception as error:
        with _lock:
            del _queue[key]
        future.set_exception(error)
    else:
        with _lock:
            del _queue[key]
            _outcomes[key] = outcome
        future.set_result(outcome)


def _future_for(key: bytes, reader: Callable[[bytes], object], content: bytes) -> Future[bytes]:
    """Everyone who sends the same file waits for the same reading of it."""
    if key in _queue:
        return _queue[key][0]
    waiting = len(content) + sum(size for _, size in _queue.values())
    if _queue and (len(_queue) >= QUEUE_FILES or waiting > QUEUE_BYTES):
        raise BusyError
    gc.collect()  # what earlier requests left in cycles, before the reader needs its share
    future, request = Future[bytes](), pickle.dumps(partial(reader, content))
    threading.Thread(target=_read, args=[key, request, TIME_LIMIT, future], daemon=True).start()
    _queue[key] = future, len(content)
    return future


def read_isolated(reader: Callable[[bytes], Result], content: bytes) -> Result:
    """`reader(content)`, for a module's function or a `partial` of one.

    Raises RefusedError for a file that cannot be read, and BusyError if it should be sent again
    later. It waits without working, so call it outside the work queue.
    """
    if multiprocessing.current_process().name == PROCESS_NAME:
        return reader(content)
    key = hashlib.sha256(pickle.dumps(reader)).digest() + hashlib.sha256(content).digest()
    with _lock:
        outcome = _outcomes.get(key) or _future_for(key, reader, content)
    if isinstance(outcome, Future):
        release_free_memory()  # the copies made in decoding
        if not wait([outcome], LONGEST_WAIT).done:
            raise BusyError
        outcome = outcome.result()
    result: Result | RefusedError = pickle.loads(outcome)
    if isinstance(result, RefusedError):
        raise result
    return result
