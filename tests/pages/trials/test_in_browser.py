"""/trials: running, stopping, opening a run, and never showing an old trial as the current one."""

import pandas as pd
from playwright.sync_api import expect

from dashboard.catalog import course
from dashboard.course.facts import holds
from dashboard.lesson_format.blocks import Try
from dashboard.replay import replay
from tests.support.student import CALLBACKS

SMALL = "/trials?data=rings&epoch=40&seeds=4&vary=hidden&values=1;4"


def table(student):
    return student.page.get_by_role("group", name="Summary")


def test_a_trial_fills_in_downloads_and_opens_a_run_and_back_finds_it_again(student):
    student.open(SMALL).state_is("finished")
    student.sees("runs", "8 of 8 runs")
    expect(student.page.get_by_role("heading", name="Judged by test accuracy")).to_be_visible()
    last = pd.read_csv(student.download("Download CSV")).iloc[-1]
    alone = "/playground?data=rings&epoch=40&hidden=4&seed=3"
    assert (last["test_accuracy"], last["data"]) == (replay(alone)["test_accuracy"], "rings")
    summary = table(student).inner_text()
    student.page.locator(".wall a").nth(7).click()
    student.ready("playground").sees_what_replay_gives(alone)

    replies = []
    student.page.on("response", lambda it: it.request.method == "POST" and replies.append(it))
    student.page.go_back()
    student.ready("trials").state_is("finished")
    expect(student.page.locator(".wall a")).to_have_count(8)
    assert table(student).inner_text() == summary
    assert not any('"trial-outcomes":' in reply.text() for reply in replies)


def test_a_dot_opens_its_run(student):
    student.open("/trials?data=rings&epoch=10&seeds=1&seed=5").state_is("finished")
    student.page.locator(".scatterlayer .point").click(force=True)
    student.ready("playground").sees_what_replay_gives("/playground?data=rings&epoch=10&seed=5")


def test_stop_is_immediate_and_run_carries_on(student):
    student.open("/trials?seeds=100&epoch=3000").press("Stop")
    student.state_is("paused")
    bar = student.settled().page.locator("progress")
    before, asked = float(bar.get_attribute("value")), student.watch_requests()
    student.page.wait_for_timeout(1000)
    assert asked == []
    student.press("Run")
    student.waits_until(lambda: float(bar.get_attribute("value")) > before)


def test_a_change_or_a_refusal_dims_the_old_trial_and_withholds_its_csv(student):
    student.open(SMALL).state_is("finished")
    student.type("Type Values", "none at all")
    student.is_told("None of the values")
    student.press("Run")
    student.settled().is_dimmed(table(student))
    expect(student.button("Download CSV")).to_be_disabled()

    student.delay(150)
    student.page.get_by_role("textbox", name="Type Values").fill("2,3")
    student.press("Run")
    student.is_told("one network")
    student.state_is("finished")
    student.is_dimmed(table(student), False)
    assert set(pd.read_csv(student.download("Download CSV"))["hidden"]) == {"2,3"}
    student.open("/trials?seeds=100&epoch=20000&batch=1").is_told("Reduce")


def test_another_setting_to_vary_brings_its_own_usual_values(student):
    student.open(SMALL).page.get_by_role("combobox", name="Vary", exact=True).select_option("noise")
    values = student.page.get_by_role("textbox", name="Type Values")
    expect(values).to_have_value("")
    expect(values).to_have_attribute("placeholder", "0;0.1;0.3")


def test_a_silent_server_is_named_and_the_trial_carries_on_after_it(student):
    student.open("/trials?seeds=40&epoch=600").sees("runs", "0 of 40 runs")
    student.page.route(CALLBACKS, lambda route: route.abort())
    student.is_told("not answering")
    student.is_dimmed(student.page.locator("progress"))
    student.comes_online()
    student.state_is("finished")
    assert list(pd.read_csv(student.download("Download CSV"))["seed"]) == list(range(40))


def test_the_trials_lesson(student):
    student.open("/trials?seeds=1&epoch=0")
    for number, experiment in enumerate(course()["/trials"].every(Try)):
        student.tries(course()["/trials"], number)
        perfect = table(student).locator("tbody tr").last.locator("td").nth(3).inner_text()
        assert holds(perfect.partition(" of ")[0], experiment.expect["perfect"])


def test_a_refused_trial_says_only_why(student):
    student.open("/trials?seeds=100&epoch=20000&vary=lr").is_told("times the limit")
    expect(student.settled().page.get_by_text("cannot read this request")).to_have_count(0)
