"""/shapes, /mlp, /inside and /trials."""

import pandas as pd
from playwright.sync_api import expect

from dashboard.lessons.course import course
from dashboard.playback.replay import replay


def test_an_experiment_plays_to_its_epoch_and_can_be_handed_to_the_playground(student):
    box = student.open("/shapes").page.locator(".try").first
    box.get_by_role("button").click()
    expect(box).to_have_attribute("data-holds", "true")
    link = student.link()
    student.sees_what_replay_gives(link)
    student.press("Open in the playground")
    student.page.wait_for_selector(".page-playground.ready")
    student.sees_what_replay_gives(link)


def test_new_data_clears_what_the_lesson_has_no_control_for(student):
    student.open("/shapes?data=moons&noise=0.35&lr=0.01").press("Spiral")
    assert student.link().endswith("/shapes?data=spiral&lr=0.01")


def test_stages_unlock_in_turn_and_a_link_opens_any(student):
    locked = student.open("/mlp").page.locator("[data-unlock][inert]")
    counts = []
    for step in range(1, 5):
        student.sees("step", f"{step} of 4")
        counts.append(locked.count())
        if step < 4:
            student.press("Next")
    assert counts[0] > counts[1] > counts[2] > counts[3] == 0
    student.open("/mlp?step=3").sees("step", "3 of 4")
    assert locked.count() == counts[2]


def test_the_inside_tour_compares_three_starts(student):
    student.open("/inside").sees_what_replay_gives("/inside")
    student.sees("parameters", "105")
    for step in range(2, 9):
        student.press("Next")
        student.sees("step", f"{step} of 8")
    student.open("/inside?step=6")
    expect(student.page.locator('[data-start="zeros"]')).to_contain_text("50.0%")


def test_a_trial_fills_in_downloads_and_opens_a_run(student):
    student.open("/trials?data=rings&epoch=40&seeds=4&vary=hidden&values=1;4").state_is("finished")
    student.sees("runs", "8 of 8 runs")
    table = pd.read_csv(student.download("Download CSV"))
    alone = "/playground?data=rings&epoch=40&hidden=4&seed=3"
    assert table["test_accuracy"].iloc[-1] == replay(alone)["test_accuracy"]
    student.page.locator(".wall a").nth(7).click()
    student.page.wait_for_selector(".page-playground.ready")
    student.sees_what_replay_gives(alone)


def test_stop_is_immediate_and_too_large_a_trial_is_refused(student):
    student.open("/trials?seeds=100&epoch=3000").press("Stop")
    student.state_is("paused")
    student.page.wait_for_timeout(1000)
    asked = student.watch_requests()
    student.page.wait_for_timeout(1000)
    assert "answer-trial.data" not in asked
    student.open("/trials?seeds=100&epoch=20000&batch=1").is_told("Reduce")


def test_the_trials_lesson(student):
    student.open("/trials?seeds=1&epoch=0").tries_everything(course()["/trials"])
