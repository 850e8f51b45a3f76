"""/filters, as a student uses it."""

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.support.handwritten import DIGITS, written


def test_a_filter_is_dragged_edited_and_put_on_a_photo_and_a_digit_is_read_in_a_corner(
    student, tmp_path
):
    page = student.open("/filters").page
    student.sees("sum", "−48")
    box = page.locator("[data-ranges]").bounding_box()
    page.mouse.click(box["x"] + 0.25 * box["width"], box["y"] + 0.45 * box["height"])
    student.sees("sum", "48")
    student.press("Row 2, column 3: 1")  # it becomes −1, over a pixel of 16
    student.sees("sum", "16")

    student.turns_to(3)
    sizes = []
    page.on("request", lambda request: sizes.append(len(request.post_data or "")))
    noise = np.random.RandomState(0).randint(256, size=(900, 1200, 3), dtype=np.uint8)
    Image.fromarray(noise).save(tmp_path / "photo.png")
    student.choose_file("Choose a photo", tmp_path / "photo.png")
    expect(page.get_by_text("Your photo", exact=True)).to_be_visible()
    assert max(sizes) < 40_000
    for content, words in (
        (b"", "is empty"),
        (b"no picture", "cannot read"),
        (bytes(2**25), "25 MB"),
    ):
        (tmp_path / "bad.jpg").write_bytes(content)
        student.choose_file("Choose a photo", tmp_path / "bad.jpg")
        student.is_told(words)
    expect(page.get_by_text("Your photo", exact=True)).to_be_visible()

    student.turns_to(6)
    student.draws(written(DIGITS[3][0], "off-centre", np.random.RandomState(0)))
    student.sees("drawn_digit", "3")
