"""What holds on every page. The `arrive` fixture also checks each page's console."""

import pytest
from playwright.sync_api import expect

from dashboard.catalog import forms
from tests.support.looks import OVERFLOW, serious
from tests.support.pictures import lasting_faults_on
from tests.support.visits import VISITS, visit_to

ICONS_WITH_NO_SHAPE = """[...document.querySelectorAll(".bi")]
  .filter((icon) => !getComputedStyle(icon).getPropertyValue("--icon"))
  .map((icon) => icon.className)"""


def settled(student):
    for plot in student.page.locator(".plot:visible").all():
        expect(plot.locator(".main-svg, .chart").first).to_be_attached()
    return student.settled().page


@pytest.mark.parametrize("path", [*forms(), "/nowhere"])
def test_a_page_is_accessible_in_both_themes_and_it_and_its_pictures_fit_every_screen(
    student, path
):
    page = settled(student.open(path + visit_to(path).accessibility_query))
    assert lasting_faults_on(page) == []
    assert serious(page) == []
    expect(page.locator("input[type=radio]:not([name])")).to_have_count(0)
    assert page.evaluate(ICONS_WITH_NO_SHAPE) == []
    student.press("Switch theme")
    page.wait_for_timeout(300)  # for colours that fade
    assert serious(page, only=["color-contrast", "link-in-text-block"]) == []
    for width, height in ((1920, 1080), (820, 1180), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        student.waits_until(lambda: page.evaluate(OVERFLOW) <= 0)
    assert lasting_faults_on(page) == []
    student.problems[:] = [
        text for text in student.problems if path != "/nowhere" or "404" not in text
    ]


def test_the_dialogs_are_accessible(arrive):
    student = arrive(390, 844, color_scheme="dark").open("/playground")
    for name in ("Share", "Yours", "Open", "Save", "Hand in"):
        student.press(name)
        assert serious(student.page) == []
        assert student.page.get_by_role("dialog").evaluate("it => it.scrollWidth <= it.clientWidth")
        student.page.keyboard.press("Escape")


@pytest.mark.parametrize("path", [path for path, visit in VISITS.items() if visit.phone_slider])
def test_on_a_phone_the_picture_stays_in_view_while_its_slider_moves(arrive, path):
    query, name, shown = VISITS[path].phone_slider
    student = arrive(390, 844).open(path + query)
    student.slider(name).press("ArrowRight")
    expect(student.slider(name)).to_be_in_viewport()
    expect(student.page.locator(".picture").first).to_be_in_viewport(ratio=0.99)
    assert student.slider(name).get_attribute("aria-valuetext") == shown


@pytest.mark.parametrize("path", [path for path, visit in VISITS.items() if visit.sideways_picture])
def test_on_a_phone_held_sideways_the_instruction_is_beside_its_picture(arrive, path):
    query, picture = VISITS[path].sideways_picture
    page = arrive(844, 390).open(path + query).settled().page
    parts = page.locator(picture).first, page.locator(".do").filter(visible=True)
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    left, right = (part.bounding_box() for part in parts)
    assert 380 < left["width"] <= right["x"]
