"""Hypothesis takes some examples from the constants of whatever modules are loaded. So all are
loaded first, and a test draws the same examples whichever tests ran before it."""

import gc

import dashboard.app
import dashboard.cli
import dashboard.cli.replay  # noqa: F401


def pytest_collection_finish():
    gc.freeze()  # as the server does, for the collections that reading a file sets off
