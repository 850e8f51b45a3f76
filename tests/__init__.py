"""Tests and benchmarks have a database and a teacher key of their own, not the developer's."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="foldlab-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["DATABASE_URL"] = f"sqlite:///{_folder}/classes.db"
os.environ["FOLDLAB_TEACHER_KEY"] = "a key for the tests, and long enough"
