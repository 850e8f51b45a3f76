"""A real PostgreSQL of the tests' own, in a temporary folder and on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

USER = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root


def programs() -> Path | None:
    """Debian keeps them off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


class PostgreSQL:
    def __init__(self, folder: str, options: list[str]) -> None:
        self.folder, self.options, self.names = folder, options, itertools.count(1)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def address(self, name: str) -> str:
        """As Heroku spells it."""
        return f"postgres://foldlab@127.0.0.1:{self.port}/{name}"

    def run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [f"{programs()}/{program}", "-D", self.folder, *arguments]
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, user=USER, cwd=self.folder, stdout=quiet, stderr=quiet)

    def start(self) -> None:
        listening = "-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder
        self.process = self.run("postgres", *listening, *self.options)
        while self.process.poll() is None:
            with suppress(psycopg.OperationalError), psycopg.connect(self.address("postgres")):
                return
            time.sleep(0.05)
        raise RuntimeError("PostgreSQL did not start.")

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def new_database(self) -> str:
        name = f"classes{next(self.names)}"
        with psycopg.connect(self.address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.address(name)


@contextmanager
def postgresql(*options: str) -> Iterator[PostgreSQL]:
    with tempfile.TemporaryDirectory(prefix="foldlab-") as folder:
        if USER:
            shutil.chown(folder, USER)
        server = PostgreSQL(folder, list(options))
        server.run(
            "initdb", "-U", "foldlab", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        ).wait()
        server.start()
        try:
            yield server
        finally:
            server.stop()
