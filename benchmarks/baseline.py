"""Release 1.0.0, which the benchmarks measure in the same run as today's code."""

import subprocess
import venv
from collections.abc import Iterator
from contextlib import contextmanager

from tests.browser.serving import ROOT, serving

COMMIT = "240fb09"
FOLDER = ROOT / ".venv" / COMMIT  # where no linter or test will look
PYTHON = FOLDER / ".venv/bin/python"


def install() -> None:
    """The first call takes a minute."""
    if (done := FOLDER / "installed").exists():
        return
    FOLDER.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=FOLDER, check=True)
    venv.create(FOLDER / ".venv", with_pip=True)
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "-qr", "requirements.txt"], cwd=FOLDER, check=True
    )
    done.touch()


@contextmanager
def serving_baseline() -> Iterator[str]:
    install()
    with serving(python=PYTHON, root=FOLDER) as site:
        yield site


def classroom(students: int, shared: bool) -> None:
    """Prints its figures for a class with no heavy neighbours. Its misses are not today's."""
    install()
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "psutil"], check=True)
    options = ["--plain", "--students", str(students), *["--shared"] * shared]
    subprocess.run([PYTHON, "-m", "benchmarks.classroom", *options], cwd=FOLDER, check=False)
