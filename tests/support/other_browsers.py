"""Firefox and WebKit, driven by Selenium. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver

from tests.support.programs import required


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or required("firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(required("geckodriver"))) as driver:
        yield driver


@contextmanager
def virtual_screen():
    """Gives the name of a free display."""
    command = [required("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    program = required("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with ExitStack() as stack:
        screen = {"DISPLAY": stack.enter_context(virtual_screen())}
        service = webdriver.WebKitGTKService(program, env=os.environ | screen)
        yield stack.enter_context(webdriver.WebKitGTK(options, service))
