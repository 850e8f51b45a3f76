from playwright.sync_api import expect

from tests.support.panes import sees_each_pane


def test_a_student_compares_two_runs_and_asks_if_it_is_luck(student):
    student.open("/playground?data=rings&hidden=4&validation=0.2&epoch=5").settled()
    student.press("Compare")
    student.ready("compare").sees(
        "differs", "Nothing differs yet. Change any control, and press Play."
    )
    student.slide("Hidden layers", -1)
    student.sees("differs", "One thing differs: Hidden layers.")
    student.choose("A")
    expect(student.slider("Hidden layers")).to_have_attribute("aria-valuenow", "1")
    student.press("Play")
    student.wait_for_epoch(60)
    student.press("Pause")
    link, epoch = student.link(), student.epoch
    assert f"b=hidden:none&side=a&epoch={epoch}" in link
    sees_each_pane(student, link)
    student.sees_curves(
        ", .*".join(f"{pane} {which} to {epoch}" for pane in "ab" for which in ("train", "test"))
    )

    student.press("Is it luck?")
    expect(student.ready("trials").readout("luck")).to_contain_text("Probably not luck")
    student.page.go_back()
    sees_each_pane(student.ready("compare"), link)
    lowest = student.page.get_by_role("group", name="Pane B").locator(".lowest")
    wanted = lowest.locator("[data-readout]").inner_text()
    lowest.click()
    student.sees("epoch", wanted)
