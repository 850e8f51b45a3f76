"""`foldlab --dev`, on a copy of the project."""

import shutil

import pytest
from playwright.sync_api import expect

from dashboard.catalog import lesson_file, syllabus
from dashboard.server.dash_internals import RELOAD_PATH
from tests.support.serving import ROOT, serving

LESSON = syllabus()[0]
LESSON_FILE = lesson_file(LESSON.path).relative_to(ROOT)
PATIENCE = 50_000  # milliseconds, for a server to start on a busy machine


@pytest.fixture
def project(tmp_path):
    for package in ("dashboard", "engine"):
        shutil.copytree(ROOT / package, tmp_path / package)
    return tmp_path


@pytest.fixture
def page(browser):
    """Not `arrive`'s, since this page is meant to meet errors."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


def append(file, text):
    file.write_text(f"{file.read_text('utf-8')}\n{text}\n", "utf-8")


def wait_until_watching(page):
    """A page reloads when the server's version differs from the first one that it heard."""
    page.wait_for_event("requestfinished", lambda request: request.url.endswith(RELOAD_PATH))


def test_the_open_page_follows_each_saved_file_through_a_mistake(project, page):
    lesson, styles = project / LESSON_FILE, next((project / "dashboard").rglob("*.css"))
    text, heading = lesson.read_text("utf-8"), page.get_by_role("heading", level=1)

    def save_title(title):
        lesson.write_text(text.replace(LESSON.front.title, title, 1), "utf-8")

    with serving(root=project, options=["--dev"]) as site:
        page.goto(site + LESSON.path)
        expect(heading).to_have_text(LESSON.front.title, timeout=PATIENCE)

        wait_until_watching(page)
        save_title("A new title")
        expect(heading).to_have_text("A new title", timeout=PATIENCE)

        wait_until_watching(page)
        append(styles, "h1 { word-spacing: 7px !important; }")
        expect(heading).to_have_css("word-spacing", "7px", timeout=PATIENCE)

        wait_until_watching(page)
        save_title("A new title\nmisspelt: 1")
        expect(heading).to_have_text("Foldlab cannot start", timeout=PATIENCE)
        expect(page.locator("pre")).to_contain_text("misspelt")

        save_title("A mended title")
        expect(heading).to_have_text("A mended title", timeout=PATIENCE)


def test_an_exception_in_a_callback_is_shown(project, page):
    fault = "def reel(request):\n    raise ArithmeticError('A fault on purpose')"
    append(project / "dashboard/trainer/player.py", fault)
    with serving(root=project, options=["--dev"]) as site:
        page.goto(f"{site}/playground")
        page.get_by_role("button", name="Play", exact=True).click()
        page.get_by_text("Callback error updating").first.click()
        expect(page.get_by_text("ArithmeticError: A fault on purpose").first).to_be_visible()
