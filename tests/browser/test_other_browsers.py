"""In Firefox and WebKit, every page draws, a slider answers, and training changes the picture."""

from typing import NamedTuple

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from dashboard.catalog import forms
from dashboard.pages.write.drafts import starting_text
from dashboard.settings.worksheets import sheet_link
from tests.support.other_browsers import firefox, webkit

PATIENCE = 45  # seconds


class Visit(NamedTuple):
    query: str = ""
    slider: str = ""
    button: str = ""  # that trains, or moves on a stage
    words: str = ""  # for a page with no picture


WIDTH = "Neurons per layer"
VISITS = {
    "/": Visit(),
    "/start": Visit("", "Turn the line"),
    "/neuron": Visit("?view=top", "Bias b"),  # from above: a headless Firefox has no WebGL
    "/xor": Visit("?step=3", "Bias b"),
    "/matrix": Visit("?step=3", "Progress"),
    "/bend": Visit("", "Turn the line"),
    "/descent": Visit("", "Weight w"),
    "/backprop": Visit("", "", "Next"),
    "/shapes": Visit("?step=4", WIDTH, "Play"),
    "/mlp": Visit("?step=4", WIDTH, "Play"),
    "/inside": Visit("?step=6", "", "Play"),
    "/overfit": Visit("", "", "Play"),
    "/classes": Visit("?step=3", "Gentoo score", "Play"),
    "/digits": Visit("", "", "Play"),
    "/playground": Visit("", WIDTH, "Play"),
    "/compare": Visit("", WIDTH, "Play"),
    "/trials": Visit("?seeds=2&epoch=3"),
    "/sheet": Visit(
        sheet_link(starting_text("shapes")).removeprefix("/sheet") + "&step=2", "", "Play"
    ),
    "/glossary": Visit(words="activation"),
    "/write": Visit(words="Get the links"),
    "/answers": Visit(words="answers"),
    "/mark": Visit(words="Names and links"),
}
LISTEN = """
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
"""
# As Back and Forward do, which is quicker than loading the scripts again.
GO = "history.pushState({}, '', arguments[0]); dispatchEvent(new PopStateEvent('popstate'))"
# A checksum of each canvas that has more than one colour, each diagram, and Plotly's lines.
PICTURES = """
const canvases = [...document.querySelectorAll(".page canvas:not([class^=gl-])")].flatMap((it) => {
  const context = it.offsetWidth > 100 && it.getContext("2d");
  if (!context) return [];
  const pixels = new Uint32Array(context.getImageData(0, 0, it.width, it.height).data.buffer);
  return pixels.some((it) => it !== pixels[0]) ? [pixels.reduce((a, b) => (a * 31 + b) | 0)] : [];
});
const lines = [...document.querySelectorAll(".page .plot .trace path")];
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


def test_every_page_is_visited():
    assert VISITS.keys() == forms().keys()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # by Selenium's own WebKitGTK
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_every_page_works(browser, site, subtests):
    with browser() as driver:
        visitor = Visitor(driver)
        driver.set_window_size(1366, 900)
        driver.get(f"{site}/glossary")
        visitor.shown("//h1")
        driver.execute_script(LISTEN)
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
                assert driver.execute_script("return problems.splice(0)") == []
