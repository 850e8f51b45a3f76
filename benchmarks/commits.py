"""Another commit's code, for `--against COMMIT`. It runs on this environment's packages."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.serving import ROOT


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    worktree = ["git", "-C", str(ROOT), "worktree"]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "foldlab")
        subprocess.run([*worktree, "add", "--quiet", "--detach", folder, commit], check=True)
        try:
            yield folder
        finally:
            subprocess.run([*worktree, "remove", "--force", folder], check=True)
