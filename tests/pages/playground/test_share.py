"""Setting an assignment, solving it and handing it in."""

import re

from playwright.sync_api import expect

from dashboard.replay import values_of
from tests.support.handing import handed_in

MARKUP = '<img src=x onerror="alert(1)"> ![a](//a.example/b) & "more".'


def shared(teacher):
    return teacher.settled().value("Assignment link")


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
    teacher.press("Lock or hide each control")
    page.get_by_role("dialog").get_by_role("combobox", name="Activation").select_option("Hide")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    expect(page.get_by_text("Hidden: Activation.")).to_be_visible()
    assignment = shared(teacher)
    assert re.fullmatch(
        r'<iframe src="[^"]+embed=1&amp;end=1" title="[^"]+"[^<]*allow-downloads[^<]*></iframe>',
        teacher.value("Embedding code"),
    )

    student = arrive().open(assignment)
    student.sees("epoch", "0")
    expect(student.page.locator(".assignment :is(h1, p)")).to_have_text([MARKUP, MARKUP])
    expect(student.page.get_by_role("radio", name="Moons")).to_be_disabled()
    expect(student.button("New data")).to_be_disabled()
    expect(student.slider("Activation")).to_be_hidden()
    student.slide("Hidden layers", -1)
    student.settled().slide("Neurons per layer", -4)
    student.sees("parameters", "17")
    student.sees("goal", "Goal not met")
    student.press("Play")
    student.state_is("finished")
    student.sees("goal", "Goal met")
    student.press("Hand in")
    result = student.value("Result link")
    assert student.download("Download it as a text file").read_text() == f"{result}\n"
    student.open(result).sees_what_replay_gives("/playground?data=rings&hidden=4&epoch=200")
    student.open(result[:-7]).is_told("cut short")

    teacher.open(page.get_by_role("link", name="Mark this assignment").evaluate("a => a.href"))
    cheat = handed_in("/playground?data=blobs&hidden=&epoch=50")
    page.get_by_label("Names and links").fill(f"B,{cheat}\nA,{result}\nC,{result[:-7]}")
    teacher.press("Mark")
    teacher.state_is("finished")
    rows = page.locator("#ranking tbody tr")
    expect(rows.locator("th")).to_have_text(["A", "B", "C"])
    expect(rows).to_contain_text([re.compile("1met.*verified"), "Data", "cut short"])


def test_share_keeps_its_draft_and_gives_no_link_without_the_goal_on_show(student):
    page = student.open("/playground?epoch=7").page
    student.press("Share", "No training")
    page.get_by_label("Title").fill("Spirals")
    expect(page.get_by_label("Goal 1 measure").locator(":checked")).to_have_text("nothing")
    page.get_by_label("Goal 1 measure").select_option("test_accuracy")
    page.get_by_label("Goal 2 measure").select_option("parameters")
    student.is_told("Goal 2: type a number")
    expect(page.get_by_label("Assignment link")).to_have_value("")
    page.get_by_label("Goal 2 value").fill("20")
    link = shared(student.settled())
    texts = values_of(link).texts
    assert texts["goal"] == "test_accuracy>=0.95,parameters<=20"
    assert texts["lock"] == "data,test_points,noise,play,step"  # easier data would meet a goal

    student.press("Close", "Share")
    assert shared(student) == link
    expect(page.get_by_label("Title")).to_have_value("Spirals")
    page.reload()
    student.press("Share")
    assert shared(student) == link
    page.get_by_label("Open with my training, at epoch 7").check()
    assert values_of(shared(student)).texts["epoch"] == "7"
    student.press("Copy")
    student.button("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == shared(student)
    student.press("Enlarge the QR code")
    assert page.locator(".large-qr").bounding_box()["height"] > 600


def test_hand_in_pauses_and_never_offers_an_earlier_link(student):
    student.open("/playground?hidden=3").press("Hand in")
    first = student.value("Result link")
    student.press("Close", "Play")
    student.wait_for_epoch(5)
    student.delay(150)
    student.press("Hand in")
    student.state_is("paused")
    second = student.value("Result link")
    assert (values_of(first).texts["epoch"], values_of(second).texts["epoch"]) == (
        "0",
        str(student.epoch),
    )


def test_a_diverged_run_can_be_handed_in(student):
    run = "/playground?activation=linear&optimizer=sgd&lr=10&hidden=8,8,8&epoch=200"
    student.open(run).state_is("diverged")
    student.press("Hand in")
    student.open(student.value("Result link")).state_is("diverged")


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
    student.open(
        "/playground?hide=weights,layers,x1x2,share&lock=play,neurons,open&select=w1.1.1&embed=1"
    )
    page = student.page
    expect(page.get_by_role("textbox", name="Value")).to_be_disabled()
    assert float(student.value("Value"))
    student.press("Points and features")
    product = page.get_by_role("checkbox", name="x₁x₂")
    for gone in (student.slider("Hidden layers"), product, student.button("Share")):
        expect(gone).to_have_count(0)
    expect(page.locator(".masthead")).to_have_count(0)
    for locked in (*map(student.button, ("Play", "Open", "Widen layer 1")),):
        expect(locked).to_be_disabled()
    expect(student.slider("Neurons per layer")).to_be_disabled()
    student.choose("x₁²")
    student.settled().press("Step")
    student.sees_what_replay_gives("/playground?features=x1,x2,x1sq&epoch=1")
