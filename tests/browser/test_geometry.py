"""/neuron, /xor and /matrix."""

import re

import pytest
from playwright.sync_api import expect

from dashboard.lessons.course import course

EYE = "() => document.querySelector('[data-slot=angled]')._fullLayout.scene._scene.getCamera().eye"
NO_WEBGL = """{
  const {getContext} = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...more);
  };
}"""


@pytest.mark.parametrize("path", ["/neuron", "/xor", "/matrix"])
def test_every_experiment_shows_what_the_lesson_says(arrive, path):
    arrive(reduced_motion="reduce").open(path).tries_everything(course()[path])


def test_xor_gets_one_three_and_four_and_reset_goes_back(student):
    student.open("/xor?view=top").sees("correct", "1 of 4")
    student.type("Type Weight w₂", "-1")
    student.sees("correct", "3 of 4")
    student.press("Hidden-layer network")
    student.sees("correct", "4 of 4")
    student.open(student.link()).sees("correct", "4 of 4")
    student.press("Reset")
    student.sees("correct", "1 of 4")


def test_a_slow_drag_ends_on_the_exact_value_and_flat_planes_are_named(student):
    student.open("/neuron?view=top&w2=0").delay(150)
    student.slider("Weight w₁").focus()
    for _ in range(10):
        student.page.keyboard.press("ArrowLeft")
    student.sees("state", re.compile("No crossing", re.IGNORECASE))
    student.type("Type Bias b", "0")
    student.sees("state", re.compile("coincide"))
    assert student.link().endswith("/neuron?w1=0&w2=0&b=0&view=top")


def test_the_camera_stays_where_it_was_left(student):
    page, scene = student.open("/neuron").page, student.page.locator('[data-slot="angled"]')
    page.wait_for_selector(".gl-container canvas")
    opening = page.evaluate(EYE)
    scene.press("ArrowRight")
    scene.hover()
    page.mouse.down()
    page.mouse.move(700, 300, steps=3)
    page.mouse.up()
    student.waits_until(
        lambda: "tilt=" in page.url and page.evaluate(EYE) != pytest.approx(opening)
    )
    student.open(student.link())
    page.wait_for_selector(".gl-container canvas")
    turned = page.evaluate(EYE)
    assert turned != pytest.approx(opening)
    student.type("Type Bias b", "2")
    student.sees("correct", "2 of 4")
    student.press("Decision regions", "Reset")
    student.sees("correct", "4 of 4")
    expect(page.locator('[data-mark="boundary"]')).to_be_visible()
    assert page.evaluate(EYE) == pytest.approx(turned)
    for _ in range(2):
        student.press("Top view (2D)")
        expect(scene).to_be_hidden()
        student.press("Angled view (3D)")
        expect(scene).to_be_visible()
    student.waits_until(lambda: page.evaluate(EYE) == pytest.approx(opening))


def test_without_webgl_the_top_view_and_the_table_teach(student):
    student.page.add_init_script(NO_WEBGL)
    student.open("/xor?model=network").sees("correct", "4 of 4")
    expect(student.page.locator('[data-slot="top"] .main-svg').first).to_be_visible()
    expect(student.button("Angled view (3D)")).to_be_disabled()


def test_the_matrix_plays_with_no_request_and_a_new_apple_rewinds(student):
    student.open("/matrix?pace=4")
    asked = student.watch_requests()
    student.page.locator('[data-action="run-stages"]').click()
    student.waits_until(lambda: "stage=1" in student.page.url)
    student.sees("sum", re.compile(r"\(0, 0\)"))
    student.press("C")
    assert student.link().endswith("/matrix?apple=c&pace=4")
    assert asked == []


def test_a_wrong_answer_teaches_and_is_in_the_link(student):
    wrong = student.open("/matrix").page.locator(".answer:not(.right)").first
    wrong.get_by_role("button").click()
    student.open(student.link())
    expect(wrong.locator("p")).to_be_visible()
