"""/backprop, as a student uses it."""

from playwright.sync_api import expect


def test_a_gradient_is_asked_for_nudged_and_stepped_along(student):
    page = student.open("/backprop?step=11").page
    expect(page.locator("[data-pick=w22]")).to_contain_text("?")
    student.type("Your turn", "16")
    expect(page.get_by_text("That uses the other input")).to_be_visible()
    student.type("Your turn", "24")
    expect(page.locator("[data-pick=w22]")).to_contain_text("24")
    student.press("Next")
    student.sees("gradient", "16")
    page.locator("[data-pick=v1]").click()
    student.sees("gradient", "12")
    student.press("Nudge")
    expect(page.get_by_text("It moves by 0.012")).to_be_visible()
    student.turns_to(6)
    student.sees("gradient", "24")
    student.press("Step")
    expect(page.locator("[data-pick=w22]")).to_contain_text("−1.072")
