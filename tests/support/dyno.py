"""The Procfile's own command, on one core and on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

import psutil

from tests.support.serving import ROOT


class Dyno(NamedTuple):
    port: int
    process: psutil.Process

    @property
    def site(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def everything(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def workers(self) -> list[psutil.Process]:
        return [it for it in self.process.children() if "--multiprocessing-fork" in it.cmdline()]

    def megabytes(self) -> float:
        """Resident memory. Pages that the processes share are counted once for each."""
        total = 0
        for process in self.everything():
            with suppress(psutil.NoSuchProcess):  # a reader that went past its limits
                total += process.memory_info().rss
        return total / 1e6

    def busy_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.everything()))


@contextmanager
def neighbours(core: int, count: int) -> Iterator[None]:
    """Other tenants, who each want the whole core. They stop when this process does."""
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: sum(range(10_000))"
    command = ["taskset", "-c", str(core), sys.executable, "-c", spin]
    with ExitStack() as running:
        for _ in range(count):
            process = running.enter_context(subprocess.Popen(command, start_new_session=True))
            running.callback(process.kill)
        yield


@contextmanager
def dyno(
    core: int | None = None,
    workers: int = 1,
    root: Path = ROOT,
    prefix: str = "/",
) -> Iterator[Dyno]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = (root / "Procfile").read_text().removeprefix("web:").replace("0.0.0.0", "127.0.0.1")
    pinned = "" if core is None else f"taskset -c {core}"
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = {"PORT": str(port), "WEB_CONCURRENCY": str(workers)}
    health = f"http://127.0.0.1:{port}{prefix}healthz"
    with subprocess.Popen(
        ["sh", "-c", f"exec {pinned} {command.strip()}"],
        cwd=root,
        env=os.environ | settings | {"PATH": path, "DASH_URL_BASE_PATHNAME": prefix},
        start_new_session=True,
    ) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urlopen(health, timeout=30):
                    break
                time.sleep(0.1)
            yield Dyno(port, psutil.Process(server.pid))
        finally:
            os.killpg(server.pid, signal.SIGKILL)
