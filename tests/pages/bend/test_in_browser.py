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
    for step in range(2, 10):
        student.press("Next")
        student.sees("step", f"{step} of 9")
    student.turns_to(22)
    expect(student.page.locator(".space")).to_have_accessible_name(
        "The grid and points, on axes hidden h₁⁽¹⁾, hidden h₂⁽¹⁾, hidden h₃⁽¹⁾."
    )
    assert "player-next_stages" in asked
    student.button("Back").focus()
    student.page.keyboard.press("ArrowLeft")
    expect(student.page.get_by_role("heading", name="The middle comes out")).to_be_visible()
    assert student.link().endswith("/bend?step=16")


def test_every_step_can_be_played_in_turn_and_a_stage_that_no_step_shows_is_off(student):
    student.open("/bend?step=4&pace=4").press("Play all steps")
    student.sees("step", "4 of 9")
    student.press("Pause")
    student.open("/bend?step=14")
    expect(student.button("cut")).to_be_disabled()
