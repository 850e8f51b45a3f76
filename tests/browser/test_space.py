"""/bend, and the playground's Space view."""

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
    assert "stage_player-next_stages" in asked
    student.page.keyboard.press("ArrowLeft")
    student.sees("step", "16 of 21")
    student.open(student.link()).sees("step", "16 of 21")


def test_play_moves_the_text_along_and_a_stage_that_no_step_shows_is_off(student):
    student.open("/bend?step=3&pace=4").press("Play")
    student.sees("step", "5 of 21")
    student.press("Pause")
    student.open("/bend?step=14")
    expect(student.button("cut")).to_be_disabled()


def test_the_forward_pass_trains_nothing_and_play_does_not_cancel_it(student):
    student.open("/playground?view=space&hidden=2&epoch=30&pace=4&stage=0").state_is("paused")
    asked = student.settled().watch_requests()
    student.press("Forward pass")
    expect(student.button("cut")).to_have_attribute("aria-pressed", "true")
    student.sees_what_replay_gives("/playground?hidden=2&epoch=30")
    assert "player-next_reel" not in asked
    student.press("Forward pass", "Play")
    student.wait_for_epoch(100)
    expect(student.button("cut")).to_have_attribute("aria-pressed", "true")


def test_the_backward_pass_ends_at_the_input_with_arrows_on_the_picture(arrive):
    student = arrive(reduced_motion="reduce").open("/playground?view=space&hidden=2&stage=0&pace=4")
    canvas = student.settled().page.locator(".space canvas")
    plain = canvas.evaluate("it => it.toDataURL()")
    student.press("Backward pass")
    student.settled().button("Forward pass").wait_for()  # it says Pause on the way
    assert student.button("x").get_attribute("aria-pressed") == "true"
    student.waits_until(lambda: canvas.evaluate("it => it.toDataURL()") != plain)
