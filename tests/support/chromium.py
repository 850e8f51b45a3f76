"""Finding a Chromium. Run as a module, it fetches Playwright's own if there is none on PATH."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

# The headless shell has no windows to make, which saves each test a second.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=on_path())


if __name__ == "__main__" and not on_path():
    # If this fails, the browser tests say so themselves.
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
