"""/bend, as a student uses it."""

from playwright.sync_api import expect


def test_the_tour_goes_by_button_and_key_and_its_step_is_in_the_link(arrive):
    student = arrive(reduced_motion="reduce")
    asked = student.watch_requests()
    student.open("/bend").sees("correct", "116 of 160")
    student.type("Type Turn the line", "-80")
    student.type("Type Slide the line", "-0.25")
    student.sees("correct", "141 of 160")
    student.checks()
    for step in range(2, 18):
        student.press("Next")
        student.sees("step", f"{step} of 21")
    expect(student.page.locator(".space")).to_have_accessible_name(
        "The grid and points, on axes hidden h₁⁽¹⁾, hidden h₂⁽¹⁾, hidden h₃⁽¹⁾."
    )
    assert "player-next_stages" in asked
    student.page.keyboard.press("ArrowLeft")
    student.sees("step", "16 of 21")
    student.open(student.link()).sees("step", "16 of 21")


def test_play_moves_the_text_along_and_a_stage_that_no_step_shows_is_off(student):
    student.open("/bend?step=3&pace=4").press("Play")
    student.sees("step", "5 of 21")
    student.press("Pause")
    student.open("/bend?step=14")
    expect(student.button("cut")).to_be_disabled()
