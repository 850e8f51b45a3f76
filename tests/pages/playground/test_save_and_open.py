"""Taking work away, and opening it or other people's links."""

import json
import re

import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from dashboard.replay import replay
from tests.support.tables import as_text, measured


def test_everything_can_be_saved_and_a_model_opens_in_the_assignment(student, tmp_path):
    student.open("/playground?hidden=3&stop=20").press("Yours")
    text = "Fruit\n" + as_text(measured(40), ";").replace(".", ",") + "?;1;0\n"
    student.page.get_by_label("Or paste one").fill(text)
    expect(student.page.get_by_role("dialog")).to_contain_text("1 row left out")
    student.press("Use this table")
    student.sees("own", re.compile("^40 "))
    student.press("Play")
    student.state_is("finished")
    link = student.link()
    student.press("Save")
    sizes = pd.read_csv(student.download("Data (CSV)"))["größe"]
    assert set(sizes) == {row[0] for row in measured(40)}
    assert "def predict" in student.download("Script (Python)").read_text(encoding="utf-8")
    history = pd.read_csv(student.download("History (CSV)"))
    assert len(history) == 21
    assert history["test_loss"].iloc[-1] == pytest.approx(replay(link)["test_loss"])
    with Image.open(student.download("Picture (PNG)")) as picture:
        assert len(picture.getcolors(10**6)) > 100
    model = student.download("Model (JSON)")

    wrong = tmp_path / "notes.txt"
    wrong.write_text("No model")
    student.open("/playground?title=Homework&lock=lr").press("Open")
    student.choose_file("Choose a saved model", wrong)
    student.is_told("not a saved model")
    student.choose_file("Choose a saved model", model)
    student.sees_what_replay_gives(link)
    expect(student.page.get_by_role("heading", name="Homework")).to_be_visible()
    expect(student.page.get_by_role("dialog")).to_have_count(0)
    student.press("Open")
    student.type("Link to open", "https://class.example/playground?epoch=3")
    student.sees_what_replay_gives("/playground?epoch=3")


def test_in_a_frame_that_forbids_downloads_a_file_can_be_copied(student):
    frame = (
        f'<iframe src="{student.site}/playground?embed=1&epoch=2" width="1300" height="720" '
        'sandbox="allow-scripts allow-same-origin"></iframe>'
    )
    student.page.route(
        "**/course", lambda route: route.fulfill(body=frame, content_type="text/html")
    )
    student.page.goto(f"{student.site}/course")
    inside = student.page.frame_locator("iframe")
    inside.get_by_role("button", name="Save").click()
    expect(inside.get_by_text("If nothing downloads")).to_be_visible()
    inside.get_by_role("button", name="Copy text").first.click()
    inside.get_by_role("button", name="Copied").wait_for()
    assert json.loads(student.page.evaluate("navigator.clipboard.readText()"))["epoch"] == 2
    # Chromium warns of this test's own frame, which has the origin of the page around it.
    student.problems[:] = [text for text in student.problems if "its sandboxing" not in text]


def test_a_tensorflow_playground_link_opens_by_address_or_by_paste(student):
    fragment = "#problem=regression&networkShape=3&learningRate_hide=true&regularizationRate=1"
    student.open("/playground" + fragment).is_told("regularizationRate")
    expect(student.slider("Learning rate")).to_be_hidden()
    expect(student.readout("test_r2")).to_be_visible()
    student.press("Step")
    student.sees_what_replay_gives("/playground" + fragment, epoch=1)
    assert "#" not in student.link()

    def paste(text):
        student.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        student.page.keyboard.press("ControlOrMeta+V")

    paste("https://playground.tensorflow.org/#dataset=xor")
    student.sees("parameters", "25")
    expect(student.page.get_by_role("radio", name="Quadrants")).to_be_checked()
    rate = student.page.get_by_role("textbox", name="Type Learning rate")
    rate.fill("")
    paste("0.25")
    expect(rate).to_have_value("0.25")
    paste("playground.tensorflow.org/#dataset=gauss")
    expect(student.page.get_by_role("radio", name="Gaussians")).to_be_checked()
    paste("https://class.example/cat.gif")
    student.is_told("not a saved model")
