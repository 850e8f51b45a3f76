"""What holds of the components wherever they are put."""

import pytest
from playwright.sync_api import expect

# What Safari 15.4, Chrome 100 or Firefox 115 lacks, or a page served without HTTPS does.
OLDER_BROWSER = """{
  delete CanvasRenderingContext2D.prototype.reset;
  delete CanvasRenderingContext2D.prototype.roundRect;
  delete String.prototype.toWellFormed;
  for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
  delete Object.groupBy;
  delete Element.prototype.ariaLabel;
  window.realClipboard = navigator.clipboard;
  delete Navigator.prototype.clipboard;
}"""
COLOURS = """() => {
  const canvas = document.querySelector('.field canvas');
  const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 50;
}"""


def test_an_older_browser_without_https_paints_trains_and_copies(student):
    student.page.add_init_script(OLDER_BROWSER)
    student.open("/playground?stop=30").press("Play")
    student.sees_what_replay_gives("/playground?epoch=30")
    student.page.wait_for_function(COLOURS)
    student.settled().press("Copy link")
    student.button("Copied").wait_for()
    assert student.page.evaluate("realClipboard.readText()").endswith("?stop=30&epoch=30")


def test_a_browser_that_is_too_old_gets_a_plain_message(student):
    student.page.add_init_script("delete Array.prototype.findLast")
    student.page.goto(student.site + "/playground")
    expect(student.page.get_by_text("This browser is too old")).to_be_visible()


@pytest.mark.parametrize("link", ["/shapes/?step=11", "/inside/?step=13"])
def test_a_trailing_slash_breaks_no_link(student, link):
    student.open(link).page.get_by_role("link", name="Run it yourself").first.click()
    expect(student.page.locator(".page-trials")).to_be_visible()
