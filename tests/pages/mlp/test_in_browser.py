"""/mlp, as a student uses it."""

from playwright.sync_api import expect


def test_stages_unlock_in_turn_and_a_link_opens_any(student):
    locked = student.open("/mlp").page.locator(".lockable[inert]")
    counts = []
    for step in range(1, 5):
        student.sees("step", f"{step} of 9")
        counts.append(locked.count())
        student.press("Next")
    assert counts[0] > counts[1] > counts[2] > counts[3] == 0
    student.open("/mlp?step=3").sees("step", "3 of 9")
    assert locked.count() == counts[2]


def test_a_step_inherits_nothing_that_its_words_rely_on(student):
    student.open("/mlp?step=4&data=moons&hidden=8,8,8&activation=linear&init=he&seed=5&epoch=50")
    student.state_is("diverged")
    student.press("Back")
    assert student.link().endswith("/mlp?step=3&data=moons&hidden=8,8,8")
    student.press("Play")
    student.wait_for_epoch(3)
    student.press("Back", "Back")
    expect(student.readout("best_line")).to_contain_text("best straight line")
    student.state_is("paused")
    student.sees("epoch", "0")
