"""The key that starts a class. It opens no class, so all of a server's teachers can share it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from dashboard.classroom.location import data_folder, has_temporary_disk

VARIABLE = "FOLDLAB_TEACHER_KEY"
NO_KEY = (
    f"This server has no teacher key yet. Set {VARIABLE} to a long random text, and restart it."
)


def _file() -> Path:
    return data_folder() / "teacher-key"


def teacher_key() -> str:
    """Empty if the server has none."""
    if given := os.environ.get(VARIABLE, "").strip():
        return given
    with suppress(OSError):
        return "" if has_temporary_disk() else _file().read_text("utf-8").strip()
    return ""


def make_teacher_key() -> str:
    """The key, made and kept if there was none. Empty if there is nowhere to keep one."""
    if not (teacher_key() or has_temporary_disk()):
        with suppress(OSError):
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            _file().touch(mode=0o600)
            _file().write_text(secrets.token_hex(16), "utf-8")
    return teacher_key()
