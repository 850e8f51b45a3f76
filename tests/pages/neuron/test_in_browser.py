"""/neuron, as a student uses it."""

import re

import pytest
from playwright.sync_api import expect


def outline(student):
    """Where the sheet's corners are in the picture, as shares of the farthest."""
    edges = student.settled().page.locator(".angled .outline")
    expect(edges).to_have_count(4)
    pixels = edges.evaluate_all(
        "all => all.map(it => it.getPointAtLength(0)).flatMap(({x, y}) => [x, y])"
    )
    return sorted(pixel / max(pixels) for pixel in pixels)


def test_a_slow_drag_ends_on_the_exact_value_and_flat_planes_are_named(student):
    student.open("/neuron?view=top&w2=0").delay(150)
    student.slide("Weight w₁", -10)
    student.sees("state", re.compile("No crossing", re.IGNORECASE))
    student.type("Type Bias b", "0")
    student.sees("state", re.compile("coincide"))
    assert student.link().endswith("/neuron?w1=0&w2=0&b=0&view=top")


def test_a_typed_number_is_kept_and_the_slider_goes_on_from_it(student):
    student.open("/neuron?view=top").type("Type Weight w₁", "5")
    expect(student.slider("Weight w₁")).to_have_attribute("aria-valuenow", "5")
    student.slide("Weight w₁", -1)
    student.sees("state", re.compile("4.9x₁"))
    student.type("Type Bias b", "lots")
    student.is_told("“lots” is not a number")
    student.type("Type Bias b", "0,25")
    student.sees("state", re.compile(r"\+.0.25"))
    expect(student.page.get_by_role("alert")).to_have_count(0)


def test_the_camera_stays_where_it_was_left(student):
    page, scene = student.open("/neuron?step=8").page, student.page.locator(".orbit")
    opening = outline(student)
    scene.press("ArrowRight")
    scene.hover()
    page.mouse.down()
    page.mouse.move(700, 300, steps=3)
    page.mouse.up()
    student.waits_until(lambda: "tilt=" in page.url)
    turned = pytest.approx(outline(student), abs=0.01)
    assert opening != turned
    assert outline(student.open(student.link())) == turned
    student.type("Type Bias b", "2")
    student.sees("correct", "2 of 4")
    student.choose("Decision regions")
    student.press("Reset")
    student.sees("correct", "4 of 4")
    expect(page.locator(".key-boundary")).to_be_visible()
    assert outline(student) == turned
    student.choose("Top view (2D)")
    expect(scene).to_be_hidden()
    student.choose("Angled view (3D)")
    expect(scene).to_be_visible()
    assert outline(student) == turned


def test_a_finger_scrolls_the_page_from_the_3d_picture_and_turns_it_sideways(arrive):
    student = arrive(390, 640, has_touch=True, is_mobile=True).open("/neuron?step=6")
    page = student.page
    touch = student.settled().page.context.new_cdp_session(page)

    def swipe(across, down):
        for n, kind in enumerate(["touchStart", *["touchMove"] * 10]):
            point = {"x": 150 + n * across, "y": 300 + n * down}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    before = pytest.approx(outline(student), abs=0.1)
    swipe(12, 0)
    student.waits_until(lambda: outline(student) != before)
    swipe(0, -12)
    student.waits_until(lambda: page.evaluate("scrollY") > 50)
