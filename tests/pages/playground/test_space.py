"""The playground's Space view."""

from playwright.sync_api import expect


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
