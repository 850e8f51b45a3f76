"""Hypothesis takes some examples from the constants of whatever modules are loaded. So all are
loaded first, and a test draws the same examples whichever tests ran before it."""

import dashboard.app
import dashboard.cli
import dashboard.terminal  # noqa: F401
