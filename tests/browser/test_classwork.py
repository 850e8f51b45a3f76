"""Setting, solving, handing in and marking; own data; and other people's links."""

import re

import pandas as pd
import pytest
from PIL import Image
from playwright.sync_api import expect

from dashboard.playback.replay import replay
from tests.dashboard.handing import handed_in
from tests.dashboard.tables import as_text, measured

MARKUP = '<img src=x onerror="alert(1)"> ![a](//a.example/b) & "more".'


def test_set_solve_hand_in_and_mark(arrive):
    teacher = arrive().open("/playground?data=rings&stop=200&speed=600")
    page = teacher.page
    teacher.press("Step")
    teacher.sees("epoch", "1")
    teacher.press("Share", "Fix the data")
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Instruction").fill(MARKUP)
    for row, measure, value in ((1, "test accuracy", "95"), (2, "parameters", "20")):
        page.get_by_label(f"Goal {row} measure").select_option(label=measure)
        page.get_by_label(f"Goal {row} value").fill(value)
    teacher.unfold("Lock or hide each control")
    page.get_by_role("dialog").get_by_label("Activation", exact=True).select_option("Hide")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assignment = teacher.value("Assignment link")
    assert re.fullmatch(
        r'<iframe src="[^"]+embed=1" title="[^"]+"[^<]*></iframe>', teacher.value("Embedding code")
    )

    student = arrive().open(assignment)
    student.sees("epoch", "0")
    expect(student.page.locator(".assignment :is(h1, p)")).to_have_text([MARKUP, MARKUP])
    expect(student.button("Moons")).to_be_disabled()
    expect(student.button("New data")).to_be_disabled()
    expect(student.slider("Activation")).to_be_hidden()
    student.slider("Hidden layers").fill("1")
    student.slider("Neurons per layer").fill("3")
    student.sees("parameters", "17")
    student.sees("goal", "Goal not met")
    student.press("Play")
    student.state_is("finished")
    student.sees("goal", "Goal met")
    student.press("Hand in")
    result = student.value("Result link")
    student.open(result).sees_what_replay_gives("/playground?data=rings&hidden=4&epoch=200")
    student.open(result[:-7]).is_told("cut short")

    teacher.open(page.get_by_role("link", name="Mark this assignment").evaluate("a => a.href"))
    cheat = handed_in("/playground?data=blobs&hidden=&epoch=50")
    page.get_by_label("Names and links").fill(f"B,{cheat}\n=<b>A</b>,{result}\nC,{result[:-7]}")
    teacher.press("Mark")
    teacher.state_is("finished")
    rows = page.locator("#ranking tbody tr")
    expect(rows.locator("th")).to_have_text(["=<b>A</b>", "B", "C"])
    expect(rows).to_contain_text([re.compile("1met.*verified"), "data", "cut short"])
    assert pd.read_csv(teacher.download("Download CSV"))["name"][0] == "'=<b>A</b>"


def test_a_result_shows_its_own_weights_until_they_are_undone(student):
    run = "/playground?hidden=3&epoch=40&changes=10:lr:0.1"
    link = handed_in(run, nudge=0.2).removeprefix("https://class.example")
    student.open(link).state_is("paused")
    student.sees_what_replay_gives(link)
    student.press("Step")
    student.sees_what_replay_gives(link, epoch=41)
    student.press("Reset")
    assert student.link().endswith("/playground?hidden=3&lr=0.1")


def test_each_flag_touches_only_its_own_control(student):
    student.open("/playground?hide=weights,layers,x1x2&lock=play,neurons&select=w1.1.1&embed=1")
    page = student.page
    expect(page.get_by_role("textbox", name="Value")).to_be_disabled()
    assert float(student.value("Value"))
    student.unfold("Points and features")
    for gone in (
        student.slider("Hidden layers"),
        student.button("x₁x₂"),
        page.locator(".masthead"),
    ):
        expect(gone).to_be_hidden()
    for locked in (
        student.button("Play"),
        student.button("Widen layer 1"),
        student.slider("Neurons per layer"),
    ):
        expect(locked).to_be_disabled()
    student.press("x₁²", "Step")
    student.sees_what_replay_gives("/playground?features=x1,x2,x1sq&epoch=1")


def test_a_pasted_table_trains_and_everything_can_be_taken_away(student):
    student.open("/playground?hidden=3&stop=20").press("Yours")
    text = "Fruit\n" + as_text(measured(40), ";").replace(".", ",") + "?;1;0\n"
    student.page.get_by_label("Or paste one").fill(text)
    expect(student.page.get_by_role("dialog")).to_contain_text("1 row left out")
    student.press("Use this table", "Play")
    student.state_is("finished")
    link = student.link()
    student.press("Save")
    assert set(pd.read_csv(student.download("Data (CSV)"))["größe"]) == {
        row[0] for row in measured(40)
    }
    history = pd.read_csv(student.download("History (CSV)"))
    assert (len(history), history["test_loss"].iloc[-1]) == (
        21,
        pytest.approx(replay(link)["test_loss"]),
    )
    with Image.open(student.download("Picture (PNG)")) as picture:
        assert len(picture.getcolors(10**6)) > 100
    model = student.download("Model (JSON)")
    student.open("/playground").press("Open")
    student.choose_file("Choose a saved model", model)
    student.sees_what_replay_gives(link)


def test_a_link_to_a_long_table_asks_for_the_file(student, tmp_path):
    right, wrong = tmp_path / "right.csv", tmp_path / "wrong.csv"
    right.write_text(as_text(measured(2100)), encoding="utf-8")
    wrong.write_text(as_text(measured(600)), encoding="utf-8")
    student.open("/playground?hidden=2").press("Yours")
    student.choose_file("Choose a file", right)
    student.press("Use this table")
    student.sees("own", re.compile("2,000 of 2,100 rows.*Send the file"))
    student.press("Step")
    student.sees("epoch", "1")
    link, loss = student.link(), student.readout("test_loss").inner_text()
    assert len(link) < 200
    student.open(link).is_told("needs the file")
    student.choose_file("Choose the file", wrong)
    student.is_told("not the table")
    student.choose_file("Choose the file", right)
    student.sees("test_loss", loss)
    assert student.link() == link
    student.press("Hand in")
    result = student.value("Result link")
    student.open("/mark").type("Type Assignment link", link)
    student.page.get_by_label("Names and links").fill(f"A {result}")
    student.press("Mark")
    student.choose_file("Choose the data file", right)
    expect(student.page.locator("#ranking")).to_contain_text("verified")


def test_a_tensorflow_playground_link_opens_by_address_or_by_paste(student):
    fragment = "#problem=regression&networkShape=3&learningRate_hide=true&regularizationRate=1"
    student.open("/playground" + fragment).is_told("regularizationRate")
    expect(student.slider("Learning rate")).to_be_hidden()
    expect(student.readout("test_r2")).to_be_visible()
    student.press("Step")
    student.sees_what_replay_gives("/playground" + fragment, epoch=1)
    assert "#" not in student.link()
    student.page.evaluate(
        "navigator.clipboard.writeText('https://playground.tensorflow.org/#dataset=xor')"
    )
    student.page.keyboard.press("ControlOrMeta+V")
    student.sees("parameters", "25")
    expect(student.button("Quadrants")).to_have_attribute("aria-pressed", "true")
