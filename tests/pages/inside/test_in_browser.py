"""/inside, as a student uses it."""

from playwright.sync_api import expect


def test_the_inside_tour_compares_three_starts(student):
    student.open("/inside?step=12").sees_what_replay_gives("/inside")
    student.sees("parameters", "105")
    student.turns_to(10)
    expect(student.page.locator(".start").last).to_contain_text("50.0% right at epoch 300")
    student.choose("All 0.5")
    expect(student.page.locator(".key-copy")).to_be_visible()
    student.turns_to(12)
    student.press("Take this network to the playground")
    student.ready("playground").sees_what_replay_gives("/inside")


def test_reloading_a_step_keeps_a_start_that_is_not_its_own(student):
    copies = student.open("/inside?step=6").page.locator(".key-copy")
    expect(copies).to_be_visible()
    student.open("/inside?step=6&init=auto")
    student.open(student.settled().page.url).sees("parameters", "105")
    assert "init=constant" not in student.link()
    expect(copies).to_be_hidden()
    student.turns_to(10)
    student.choose("All 0.5")
    student.open(student.link())
    expect(copies).to_be_visible()
