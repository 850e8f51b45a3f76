"""A large file is read in a process of its own.

It takes seconds of pure Python. In a thread, that would keep Python's lock from the numpy calls of
everyone training on the same worker. A process can also be stopped when its time is up.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dashboard.playback.messages import BusyError, Json, RefusedError

LONGEST = 25  # seconds; Heroku gives up on a request after 30
Request = TypeVar("Request")

_running = threading.Lock()


def run_isolated(work: Callable[[Request], Json], request: Request) -> Json:
    if not _running.acquire(blocking=False):
        raise BusyError
    try:
        done = subprocess.run(
            [sys.executable, "-m", __name__],
            input=pickle.dumps((work, request)),
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            timeout=LONGEST,
            check=True,
        )
    except subprocess.SubprocessError:
        raise RefusedError("This file is too much to read. Save just its table, as CSV.") from None
    finally:
        _running.release()
    outcome: Json | RefusedError = pickle.loads(done.stdout)
    if isinstance(outcome, RefusedError):
        raise outcome
    return outcome


def _answer() -> Json | RefusedError:
    work, request = pickle.load(sys.stdin.buffer)
    try:
        reply: Json = work(request)
    except RefusedError as error:
        return error
    return reply


if __name__ == "__main__":
    pickle.dump(_answer(), sys.stdout.buffer)
