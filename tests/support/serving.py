"""The real `foldlab` command, on a free loopback port."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]


@contextmanager
def serving(
    port: int = 0,
    *,
    root: Path = ROOT,
    module: str = "dashboard",
    options: Sequence[str] = (),
    **environment: str,
) -> Iterator[str]:
    command = [sys.executable, "-m", module, "--no-browser", "--port", str(port), *options]
    with subprocess.Popen(
        command,
        cwd=root,
        env=os.environ | {"WEB_CONCURRENCY": "1"} | environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert process.stdout
            found = re.search(r"http://\S+(?=/ )", process.stdout.readline())
            assert found, "the server did not start"
            yield found[0]
        finally:
            process.kill()
