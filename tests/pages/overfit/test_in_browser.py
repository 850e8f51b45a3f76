from playwright.sync_api import expect

from dashboard.formats import decimal
from dashboard.replay import replay


def test_a_student_tunes_looks_once_and_sets_a_threshold(student):
    page = student.open("/overfit?step=7").page
    student.sees("test_loss", "hidden")
    student.type("Type L2 penalty", "0.01")
    student.checks()
    student.state_is("finished")
    student.press("Reveal test")
    expect(page.get_by_text("You have seen the test result.")).to_be_visible()
    student.state_is("finished")
    revealed = decimal(replay(student.link())["test_loss"], 4)
    student.sees("test_loss", revealed)
    expect(page.get_by_role("button", name="Go to lowest")).to_have_count(0)
    expect(page.locator(".transport:not([inert] *)")).to_have_count(0)
    expect(page.locator(".knob-l2 [inert]")).to_be_attached()

    student.turns_to(16)
    student.sees("missed", "20")
    student.turns_to(18)
    student.sees("caught", "9")
    student.type("Type Threshold", "0.15")
    student.sees("recall", "80.0%")
    student.checks()

    student.turns_to(6)
    student.sees("test_loss", revealed)
    expect(student.button("Reveal test")).to_be_hidden()


def test_a_comparison_in_the_text_plays_by_itself(student):
    student.open("/overfit?step=16")
    figure = student.page.locator(".comparison")
    figure.get_by_role("button", name="Play").click()
    figure.locator(".panes").scroll_into_view_if_needed()  # out of view, it waits
    expect(figure.locator("[data-state]")).to_have_attribute("data-state", "finished")
    losses = figure.locator("[data-readout=test_loss]").all_inner_texts()
    assert float(losses[1]) < float(losses[0])
    figure.get_by_role("button", name="Open in Compare").click()
    student.ready("compare").sees("differs", "One thing differs: L2 penalty.")


def test_an_outcome_below_the_screen_is_brought_into_view(arrive):
    student = arrive(1366, 768).open("/overfit?step=8").settled()
    student.page.get_by_text("About half", exact=True).click()
    student.press("Let the network answer")
    expect(student.page.locator(".outcome.holds")).to_be_in_viewport(ratio=0.99)
