"""In Firefox and WebKit, every page draws, a slider answers, and training changes the picture."""

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from dashboard.catalog import forms
from tests.support.visits import PAGES, VISITS, folder_of

PATIENCE = 45  # seconds


LISTEN = """
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
"""
# As Back and Forward do, which is quicker than loading the scripts again.
GO = "history.pushState({}, '', arguments[0]); dispatchEvent(new PopStateEvent('popstate'))"
# A checksum of each canvas that has more than one colour, each diagram, and each plot's lines.
PICTURES = """
const canvases = [...document.querySelectorAll(".page canvas:not([class^=gl-])")].flatMap((it) => {
  const context = it.offsetWidth > 100 && it.getContext("2d");
  if (!context) return [];
  const pixels = new Uint32Array(context.getImageData(0, 0, it.width, it.height).data.buffer);
  return pixels.some((it) => it !== pixels[0]) ? [pixels.reduce((a, b) => (a * 31 + b) | 0)] : [];
});
const lines = [...document.querySelectorAll(".page .plot :is(.trace, .chart) path")];
const diagrams = [...document.querySelectorAll(".page .picture svg:not(.plot *), .softmax table")];
return [...canvases, ...[...lines, ...diagrams].map((it) => it.outerHTML)];
"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        passing = ElementNotInteractableException, StaleElementReferenceException
        self.wait = WebDriverWait(driver, PATIENCE, 0.1, passing)

    def shown(self, xpath):
        def first(driver):
            found = driver.find_elements(By.XPATH, xpath)
            return next((it for it in found if it.is_displayed() and it.is_enabled()), None)

        return self.wait.until(first, f"Nothing shows {xpath}")

    def opens(self, path, query):
        self.driver.execute_script(GO, path + query)
        self.shown(f"//*[contains(concat(@class, ' '), 'page-{path[1:] or 'home'} ')]")

    def pictures(self):
        return self.wait.until(lambda it: it.execute_script(PICTURES), "Nothing is drawn")

    def changes_the_picture(self, action):
        before = self.pictures()
        action()
        self.wait.until(lambda _: self.pictures() != before, "The picture stays as it was")

    def slides(self, name):
        slider = self.shown(f"//*[@role='slider' or @type='range'][@aria-label='{name}']")
        self.changes_the_picture(lambda: slider.send_keys(Keys.ARROW_RIGHT))

    def presses(self, name):
        button = self.shown(f"//button[normalize-space()='{name}' or @aria-label='{name}']")
        self.changes_the_picture(lambda: button.send_keys(Keys.ENTER))

    def draws_by_touch(self):
        pad = self.shown("//*[contains(@class, 'stroke-pad')]")
        actions = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"))
        finger = actions.pointer_action.move_to(pad, 0, -80).pointer_down()
        finger.move_to(pad, 0, 0).move_to(pad, 0, 80).pointer_up()
        actions.perform()


def test_every_folder_of_tests_is_for_a_page():
    """Or a misnamed folder's visit would give way to the default, unnoticed."""
    folders = {file.parent.name for file in PAGES.glob("*/*.py")}
    assert folders <= set(map(folder_of, forms()))


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # by Selenium's own WebKitGTK
def test_every_page_works(other_browser, site, subtests):
    visitor = Visitor(other_browser)
    other_browser.set_window_size(1100, 760)
    other_browser.get(f"{site}/glossary")
    visitor.shown("//h1")
    other_browser.execute_script(LISTEN)
    for path, visit in VISITS.items():
        with subtests.test(path):
            visitor.opens(path, visit.query)
            if visit.words:
                visitor.shown(f"//main//*[contains(text(), '{visit.words}')]")
            else:
                visitor.pictures()
            if visit.slider:
                visitor.slides(visit.slider)
            if visit.button:
                visitor.presses(visit.button)
            assert other_browser.execute_script("return problems.splice(0)") == []
    with subtests.test("a finger draws"):
        visitor.opens("/start", "?step=4")
        visitor.draws_by_touch()
        visitor.shown("//main//*[contains(text(), 'It reads')]")
    with subtests.test("a card is edited"):
        visitor.opens("/write", "")
        visitor.shown("//textarea[@name='title']").send_keys(": one")
        visitor.shown("//select/option[contains(text(), 'worksheet: one')]/..")
        visitor.opens("/glossary", "")
        assert other_browser.execute_script("return problems.splice(0)") == []
