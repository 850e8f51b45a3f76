"""Programs that some tests need, and that a developer may not have."""

import os
import shutil

import pytest


def missing(message):
    """Skips the test, except in CI, which installs everything."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(message)


def required(name):
    return shutil.which(name) or missing(f"{name} is not on PATH.")
