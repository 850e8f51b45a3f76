"""/start, as a student uses it."""

from playwright.sync_api import expect


def test_the_first_lesson_reads_a_seven_and_a_wrong_answer_teaches_and_is_kept(student):
    page = student.open("/start?step=4").page
    pad = page.get_by_role("application")
    for pressed in ("Enter", *["ArrowRight"] * 3, *["ArrowDown", "ArrowDown", "ArrowLeft"] * 2):
        pad.press(pressed)
    student.sees("drawn_digit", "7")
    student.press("Clear the square")
    expect(student.readout("drawn_digit")).to_have_count(0)
    student.press("Next")
    wrong = page.locator(".answer.wrong:visible").first
    expect(wrong.locator(".why")).to_be_hidden()
    wrong.click()
    student.open(student.link())
    expect(wrong.locator(".why")).to_be_visible()
