"""/descent, as a student uses it."""

import re

from playwright.sync_api import expect


def test_a_ball_is_dragged_rolled_and_thrown_off(student):
    page = student.open("/descent?step=5").page
    student.sees("loss", "18.88")
    area = page.locator(".slot-map .outline").bounding_box()
    page.mouse.move(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)
    page.mouse.down()
    page.mouse.move(area["x"] + area["width"] / 2 + 1, area["y"] + area["height"] / 2)
    expect(student.slider("Weight w")).to_have_attribute("aria-valuenow", "0")
    page.mouse.move(area["x"] + 2 * area["width"], area["y"] + area["height"] / 2)
    page.mouse.up()
    expect(student.slider("Weight w")).to_have_attribute("aria-valuenow", "4")
    expect(student.slider("Bias b")).to_have_attribute("aria-valuenow", "0")
    student.press("Step")
    student.sees("steps", "1")
    page.get_by_text("It never arrives").click()
    expect(page.get_by_text("Each step lands higher")).to_be_hidden()
    student.press("Rate 1")
    expect(page.get_by_text("Each step lands higher")).to_be_visible()
    student.sees("ball", re.compile("The loss grows at every step"))
    student.type("Type Learning rate", "0.5")
    student.press("Reset", "Play")
    student.sees("steps", "30")
    student.sees("ball", re.compile("At the bottom"))
    assert "lr=0.5&steps=30" in student.link()


def test_answers_and_a_solved_challenge_outlast_the_page(student):
    page = student.open("/descent").page
    student.sees("challenge", re.compile("goal: at most 0.33"))
    student.type("Type Weight w", "1.3")
    student.checks()
    student.turns_to(3)
    page.get_by_text("Make the weight larger").click()
    page.locator(".defined", has_text="gradient").filter(visible=True).first.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("slope of the loss")
    student.press("Next")
    student.type("Answer to question 4", "many")
    student.is_told("“many” is not a number")
    student.type("Answer to question 4", "2,3")
    expect(page.get_by_text("You added the step")).to_be_visible()
    student.open("/descent")
    expect(page.get_by_text("You did it").first).to_be_visible()
    student.turns_to(3)
    expect(page.locator(".answer.wrong .why:visible")).to_have_count(1)
    student.press("Next")
    expect(page.get_by_text("You added the step")).to_be_visible()


def test_the_bowl_turns_and_stays_so_while_the_ball_moves(student):
    page = student.open("/descent?step=20").page
    floor, ball = page.locator(".bowl .floor"), page.locator(".bowl .ball")
    opening = floor.get_attribute("points")
    page.locator(".orbit").press("ArrowRight")
    expect(floor).not_to_have_attribute("points", opening)
    turned, start = floor.get_attribute("points"), ball.get_attribute("transform")
    student.press("Step")
    expect(ball).not_to_have_attribute("transform", start)
    assert floor.get_attribute("points") == turned


def test_next_stops_a_ball_that_is_rolling(student):
    page = student.open("/descent?step=5").page
    student.press("Rate 0.02")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    student.press("Next")
    student.settled()
    assert page.get_by_role("button", name="Play").is_visible()
    assert page.locator("[data-readout=steps]").inner_text() == "30"


def test_a_step_that_was_left_is_unmounted_and_comes_back_as_it_was(student):
    page = student.open("/descent?step=3").page
    student.type("Answer to question 4", "2,3")
    expect(page.get_by_text("You added the step")).to_be_visible()
    student.press("Next")
    expect(page.locator(".step[hidden] .quiz")).to_have_count(0)
    student.press("Back")
    expect(page.get_by_label("Answer to question 4")).to_have_value("2,3")
    expect(page.get_by_text("You added the step")).to_be_visible()


def test_a_challenge_that_was_left_comes_back_with_its_measure_and_its_feedback(student):
    page = student.open("/descent").page
    student.type("Type Weight w", "1.3")
    student.checks()
    student.type("Answer to question 2", "many")
    student.is_told("“many” is not a number")
    student.press("Next")
    student.settled().press("Back")
    student.sees("challenge", re.compile(r"Loss: 0\.316"))
    expect(page.get_by_text("“many” is not a number")).to_be_visible()
    student.type("Type Weight w", "0.2")
    student.sees("challenge", re.compile(r"Loss: 1\.569"))
    student.type("Answer to question 2", "lots")
    student.is_told("“lots” is not a number")


def test_a_verdict_that_comes_after_next_is_kept(student):
    page, held = student.open("/descent?w=1.3").page, []

    def hold_verdicts(route):
        is_verdict = "judge_checks" in route.request.post_data
        return held.append(route) if is_verdict else route.continue_()

    page.route("**/_dash-update-component*", hold_verdicts)
    student.press("Check")
    student.waits_until(lambda: held)
    student.press("Next")
    expect(page.locator(".step[hidden] .challenge")).to_have_count(0)
    page.unroute_all()
    student.settled().press("Back")
    expect(page.get_by_text("You did it")).to_be_visible()
