"""/xor, as a student uses it."""

from playwright.sync_api import expect

from dashboard.catalog import course

NO_WEBGL = """{
  const {getContext} = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...more);
  };
}"""


def test_xor_gets_one_three_and_four_and_reset_goes_back(student):
    student.open("/xor?view=top&lift=0.5").sees("correct", "1 of 4")
    student.type("Type Weight w₂", "-1")
    student.sees("correct", "3 of 4")
    student.choose("Hidden-layer network")
    student.sees("correct", "4 of 4")
    student.open(student.link()).sees("correct", "4 of 4")
    student.press("Reset")
    student.sees("correct", "1 of 4")
    assert student.link().endswith("/xor?display=regions&view=top")


def test_without_webgl_the_top_view_and_the_table_teach(student):
    student.page.add_init_script(NO_WEBGL)
    student.open("/xor?model=network").sees("correct", "4 of 4")
    expect(student.page.locator(".apple-map svg").first).to_be_visible()
    expect(student.page.get_by_text("no WebGL")).to_be_visible()
    student.tries(course()["/xor"], 2)  # one that asks for 3D
