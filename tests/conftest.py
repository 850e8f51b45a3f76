"""The fixtures for browsers and databases. A test that uses a browser is marked `browser`.

Hypothesis takes some examples from the constants of whatever modules are loaded. So all are loaded
here, and a test draws the same examples whichever tests ran before it.
"""

import gc

import pytest
from playwright.sync_api import Error, expect, sync_playwright

import dashboard.app
import dashboard.cli
import dashboard.cli.replay  # noqa: F401
from dashboard.classroom import guesses
from tests.support.chromium import launch
from tests.support.classes import Class, checks_done
from tests.support.other_browsers import firefox, webkit
from tests.support.postgresql import postgresql, programs
from tests.support.programs import missing
from tests.support.serving import serving
from tests.support.student import Student

PATIENCE = 45_000  # milliseconds: no test is about speed
NOT_OURS = (
    "net::ERR_",
    "willReadFrequently",
    "the server did not respond",
)
expect.set_options(timeout=PATIENCE)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for test in items:
        if {"browser", "other_browser"} & set(getattr(test, "fixturenames", ())):
            test.add_marker("browser")


def pytest_collection_finish():
    gc.freeze()  # as the server does, for the collections that reading a file sets off


@pytest.fixture(params=[firefox, webkit])
def other_browser(request):
    with request.param() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            found = launch(playwright)
        except Error as error:
            missing(f"No Chromium on PATH, and Playwright has none: {error.message[:120]}")
        yield found
        found.close()


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        missing("PostgreSQL's initdb is not on PATH.")
    with postgresql("-F") as server:
        server.shared = server.new_database()
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, monkeypatch):
    """The test runs on each. Tests share them, as classes cannot reach each other."""
    if request.param == "postgresql":
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue("postgres").shared)
    for allowance in (guesses.CODES, guesses.KEYS):
        monkeypatch.setattr(allowance, "_left", guesses.AT_ONCE)
    yield request.param
    checks_done()


@pytest.fixture
def empty_database(database, request, monkeypatch, tmp_path):
    address = f"sqlite:///{tmp_path}/classes.db"
    if database == "postgresql":
        address = request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv("DATABASE_URL", address)
    return address


@pytest.fixture
def room(database):
    return Class()


@pytest.fixture(scope="session")
def site():
    with serving() as address:
        yield address


@pytest.fixture
def arrive(browser, site):
    """Brings in students. Afterwards, their consoles must be clean and no other host asked."""
    contexts, problems = [], []

    def heard(message):
        if message.type in {"error", "warning"} and not any(s in message.text for s in NOT_OURS):
            problems.append(message.text)

    def asked(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            problems.append(request.url)

    def new_student(width=1366, height=768, **options):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            permissions=["clipboard-read", "clipboard-write"],
            **options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        context.on("weberror", lambda event: problems.append(event.error.stack))
        context.on("console", heard)
        context.on("request", asked)
        student = Student(page, site)
        student.problems = problems
        return student

    yield new_student
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def student(arrive):
    return arrive()
