from playwright.sync_api import expect


def test_the_playground_with_many_inputs_and_classes(student):
    page = student.open("/playground?epoch=20").page
    page.get_by_role("combobox", name="Kind of data").select_option("tables")
    student.sees("architecture", "4 → 8 → 8 → 3")
    student.press("Step")
    student.sees_what_replay_gives("/playground?data=penguins&epoch=1")
    page.get_by_role("combobox", name="Up").select_option(label="body mass (g)")
    expect(student.readout("held")).to_contain_text("bill depth (mm) at 17.15")
    assert student.link().endswith("/playground?data=penguins&epoch=1&axes=1,4")

    student.choose("Digits")
    student.sees("architecture", "64 → 8 → 8 → 10")
    student.press("Play")
    student.wait_for_epoch(20)
    student.press("Pause")
    student.settled().readout("confusion00").click()
    count = int(student.readout("confusion00").inner_text())
    expect(page.locator(".inspector .pixels")).to_have_count(count)
    student.choose("Space")
    expect(page.get_by_role("img", name="to part the classes")).to_be_visible()


def test_the_code_follows_the_controls_and_downloads(student):
    page = student.open("/playground?data=iris&epoch=12").page
    student.settled().press("Code")
    listing = page.locator(".code-view .code")
    expect(listing).to_contain_text("range(12)")
    student.choose("PyTorch")
    student.slide("Neurons per layer", 1)
    expect(listing).to_contain_text("nn.Linear(4, 9)")
    assert "nn.Linear(9, 3)" in student.download("Script").read_text()
    assert '"nbformat": 4' in student.download("Notebook").read_text()
