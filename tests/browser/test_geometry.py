"""/start, /neuron, /xor and /matrix."""

import re

import pytest
from playwright.sync_api import expect

from dashboard.catalog import course

EYE = """() => document.querySelector('.orbit .js-plotly-plot')
  ._fullLayout.scene._scene.getCamera().eye"""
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
    student.open("/xor?view=top&lift=0.5").sees("correct", "1 of 4")
    student.type("Type Weight w₂", "-1")
    student.sees("correct", "3 of 4")
    student.choose("Hidden-layer network")
    student.sees("correct", "4 of 4")
    student.open(student.link()).sees("correct", "4 of 4")
    student.press("Reset")
    student.sees("correct", "1 of 4")
    assert student.link().endswith("/xor?display=regions&view=top")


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
    student.choose("Decision regions")
    student.press("Reset")
    student.sees("correct", "4 of 4")
    expect(page.locator(".key-boundary")).to_be_visible()
    assert page.evaluate(EYE) == pytest.approx(turned)
    student.choose("Top view (2D)")
    expect(scene).to_be_hidden()
    student.choose("Angled view (3D)")
    expect(scene).to_be_visible()
    assert student.settled().page.evaluate(EYE) == pytest.approx(turned)


def test_a_finger_scrolls_the_page_from_the_3d_picture_and_turns_it_sideways(arrive):
    student = arrive(390, 844, has_touch=True, is_mobile=True).open("/neuron?step=6")
    page = student.page
    page.wait_for_selector(".orbit canvas")
    touch = student.settled().page.context.new_cdp_session(page)

    def swipe(across, down):
        for n, kind in enumerate(["touchStart", *["touchMove"] * 10]):
            point = {"x": 150 + n * across, "y": 350 + n * down}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    before = page.evaluate(EYE)
    swipe(12, 0)
    student.waits_until(lambda: abs(page.evaluate(EYE)["x"] - before["x"]) > 0.3)
    swipe(0, -12)
    student.waits_until(lambda: page.evaluate("scrollY") > 50)


def test_without_webgl_the_top_view_and_the_table_teach(student):
    student.page.add_init_script(NO_WEBGL)
    student.open("/xor?model=network").sees("correct", "4 of 4")
    expect(student.page.locator(".view .main-svg").first).to_be_visible()
    expect(student.page.get_by_text("no WebGL")).to_be_visible()
    student.tries(course()["/xor"], 3)  # one that asks for 3D


def test_the_matrix_plays_without_the_server_and_a_new_apple_rewinds(student):
    student.open("/matrix?pace=4").sees("rank", "1")
    student.goes_offline()
    student.press("Play")
    student.sees("sum", re.compile(r"= \(0, 0\)"))
    student.comes_online()
    student.waits_until(lambda: "stage=1" in student.page.url)
    student.choose("C")
    student.sees("sum", re.compile(r"^C = "))
    assert student.link().endswith("/matrix?apple=c&pace=4")


def test_the_first_lesson_reads_a_seven_and_a_wrong_answer_teaches_and_is_in_the_link(student):
    page = student.open("/start?step=4").page
    pad = page.get_by_role("application")
    for pressed in ("Enter", *["ArrowRight"] * 3, *["ArrowDown", "ArrowDown", "ArrowLeft"] * 2):
        pad.press(pressed)
    student.sees("drawn_digit", "7")
    student.press("Wipe the pad")
    expect(student.readout("drawn_digit")).to_have_count(0)
    student.press("Next")
    wrong = page.locator(".answer.wrong:visible").first
    expect(wrong.locator(".why")).to_be_hidden()
    wrong.click()
    student.open(student.link())
    expect(wrong.locator(".why")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "slider"), [("/xor?view=top", "Weight w₂"), ("/matrix?step=8", "w₁₁")]
)
def test_offline_the_old_result_is_dimmed_and_the_server_is_named(student, link, slider):
    correct = student.open(link).readout("correct")
    expect(correct).to_contain_text("of 4")
    before = correct.text_content()
    student.goes_offline()
    student.slide(slider, -20)
    student.is_told("The server is not answering")
    student.is_dimmed(correct)
    student.comes_online()
    expect(correct).not_to_have_text(before)
    student.is_dimmed(correct, False)
    expect(student.page.get_by_role("alert")).to_have_count(0)
