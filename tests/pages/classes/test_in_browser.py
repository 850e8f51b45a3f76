"""/classes, as a student uses it."""

from playwright.sync_api import expect

from dashboard.catalog import course


def test_classes(student):
    page = student.open("/classes?step=3").page
    bars = page.locator(".softmax .bars")
    expect(bars).to_contain_text("70.5%")
    student.type("Gentoo score", "2")
    expect(bars).to_contain_text("Gentoo42.2%")

    student.press("Next")
    verdict = page.locator(".inspector strong").first
    expect(verdict).to_contain_text("with probability")
    box = page.locator(".field").bounding_box()
    page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 0.4 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.6 * box["width"], box["y"] + 0.75 * box["height"], steps=4)
    expect(verdict).to_contain_text("Gentoo")
    page.mouse.up()
    assert student.tries(course()["/classes"], 2)
