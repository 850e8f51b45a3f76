"""Every step of every lesson, as it is seen: by a student, and in Present."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dashboard.catalog import syllabus

LAPTOP, PHONE, PROJECTOR = (1366, 768), (390, 740), (1920, 1080)
PATIENCE = 10  # seconds for a picture to be drawn at its new size
CUT_OFF = "({})()".format((Path(__file__).parents[1] / "support/cut_off.js").read_text("utf-8"))

# Which of the instruction, the picture and these controls cannot be seen without scrolling.
OUT_OF_VIEW = """(names) => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (part) => part.checkVisibility());
  const floor = document.querySelector(".tour-bar").getBoundingClientRect();
  const isInView = (part) => {
    const { top, bottom, left } = part.getBoundingClientRect();
    return top >= 0 && bottom <= (left < floor.right ? floor.top : innerHeight) + 2;
  };
  const named = (name) => shown(".stage *").filter(
    (part) => part.textContent.trim() === name || part.ariaLabel === name);
  const inText = (name) => shown(".step .btn").some((part) => part.textContent.trim() === name);
  return [
    ...[".do", ".slot"].filter((selector) => !shown(selector).slice(0, 1).some(isInView)),
    ...names.filter((name) => !inText(name) && !named(name).some(isInView)),
  ];
}"""


def lasting(page, script, argument=None):
    deadline = time.monotonic() + PATIENCE
    while (faults := page.evaluate(script, argument)) and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    return faults


def present(page, is_on):
    """Only the styles differ. The key would ask for the full screen, which cannot be resized."""
    page.evaluate("on => document.documentElement.toggleAttribute('data-present', on)", is_on)


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)
def test_task_control_and_picture_are_in_view_and_present_cuts_nothing_off(arrive, lesson):
    student = arrive(*PHONE, reduced_motion="reduce").open(lesson.path)
    page, faults = student.page, {}
    # Each view differs from the last in one way, and so is laid out only once.
    views = [(PHONE, False), (PHONE, True), (PROJECTOR, True), (LAPTOP, True), (LAPTOP, False)]
    for position, step in enumerate(lesson.steps, 1):
        student.turns_to(position)
        names, found = re.findall(r"\*\*(.+?)\*\*", step.do), []
        for (width, height), is_presented in views:
            if is_presented or position <= lesson.core_length:
                page.set_viewport_size({"width": width, "height": height})
                present(page, is_presented)
                check = (CUT_OFF,) if is_presented else (OUT_OF_VIEW, names)
                where = f"{width}, in Present" if is_presented else width
                found += [f"{where}: {fault}" for fault in lasting(page, *check)]
        views.reverse()
        expect(student.readout("description")).not_to_be_empty()
        if found:
            faults[f"{position}. {step.title}"] = found
    assert faults == {}
    assert not page.evaluate("'Plotly' in window")  # starting it would freeze the page


def test_each_way_of_being_cut_off_is_noticed(student):
    page = student.open("/neuron?step=9&present=1").settled().page
    assert lasting(page, CUT_OFF) == []
    for style in (
        ".say { width: 60rem }",
        ".step > .task { overflow: visible; padding-top: 60rem } .lesson { overflow: hidden }",
        ".stage-controls { height: 4px; overflow: hidden }",
        ".picture { flex: 0 0 60rem }",
    ):
        sheet = page.add_style_tag(content=style)
        assert page.evaluate(CUT_OFF), style
        sheet.evaluate("sheet => sheet.remove()")
