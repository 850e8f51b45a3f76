"""Pages keep working while the browser translates them."""

import re

from playwright.sync_api import expect

from dashboard.catalog import forms
from tests.support.looks import OVERFLOW

# As Chrome does it: each text node gives way to two nested <font> elements, and so do new ones.
TRANSLATOR = """() => {
  document.documentElement.classList.add("translated-rtl");
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const kept = text.parentElement.closest("font, style, textarea, math, [translate=no]");
      if (kept || !text.data.trim() || text.parentElement instanceof SVGElement) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  translate();
  setInterval(translate, 40);
}"""


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^\\W*{name}$", re.IGNORECASE)).first.click()


def test_a_translated_lesson_trains_judges_and_moves_on(student):
    page = student.open("/shapes?step=4&hidden=2").settled().page  # one neuron would die
    page.evaluate(TRANSLATOR)
    press(page, "Check")
    expect(page.locator(".challenge:visible .missed")).to_contain_text("FAR: 1")
    press(page, "Check")
    expect(page.locator(".challenge:visible .missed")).to_contain_text("FAR: 2")
    press(page, "Play")
    student.wait_for_epoch(20)
    press(page, "Pause")
    expect(page.locator(".stage .state")).to_have_text("PAUSED", use_inner_text=True)
    press(page, "Back")
    student.sees("step", "4 OF 9")
    for answer, verdict in (("4", "NOT QUITE."), ("90", "RIGHT.")):
        student.type("Answer to question 2", answer)
        expect(page.locator(".why.shown:visible")).to_contain_text(verdict)


def test_every_page_can_be_reached_and_left_while_translated(student):
    """The `student` fixture fails on any error in the console."""
    page = student.open("/glossary").page
    page.evaluate(TRANSLATOR)
    for path in forms():
        if not page.locator(".course-menu .dropdown-item").count():
            page.locator(".course-menu > a").click()
        expect(page.locator(".course-menu .dropdown-item").first).to_be_attached()
        link = page.locator(f'.masthead a[href="{path}"]').first
        if link.count():
            link.evaluate("it => it.click()")
            expect(page).to_have_url(re.compile(re.escape(path) + r"($|\?)"))
            expect(student.settled().page.locator("main h1 font").first).to_be_attached()
            assert page.evaluate(OVERFLOW) <= 0, path
    expect(page.locator(".masthead a[aria-selected]")).to_have_count(0)
