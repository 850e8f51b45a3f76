"""/mlp, as a student uses it."""

from playwright.sync_api import expect


def test_a_control_appears_at_the_step_that_needs_it(student):
    student.open("/mlp")
    for position, name in enumerate(["Hidden layers", "Learning rate", "Activation"], 2):
        expect(student.slider(name)).to_have_count(0)
        student.press("Next")
        student.sees("step", f"{position} of 9")
        expect(student.slider(name)).to_be_visible()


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
