"""Slow Wi-Fi, lost requests and restarts."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.serving import serving
from tests.support.student import CALLBACKS


def test_training_advances_with_two_seconds_of_latency(student):
    student.open("/playground?stop=300&speed=180").delay(2000)
    student.press("Play")
    student.state_is("finished")
    student.sees_what_replay_gives("/playground?epoch=300")


def test_training_survives_failed_requests(student):
    student.open("/playground?stop=250&speed=180").state_is("paused")
    student.goes_offline()
    student.press("New weights", "Play")
    student.state_is("reconnecting")
    student.comes_online()
    student.sees_what_replay_gives("/playground?seed=1&epoch=250")


def test_training_survives_a_restart(student):
    with serving() as site:
        student.open(site + "/playground?stop=3000&speed=180").press("Play")
    student.state_is("reconnecting")
    student.page.get_by_label("Speed").select_option("1800")
    with serving(int(site.rpartition(":")[2])):
        student.sees_what_replay_gives("/playground?epoch=3000")


@pytest.mark.parametrize(("button", "query"), [("Reset", ""), ("New data", "data_seed=1")])
def test_a_late_reply_undoes_nothing(student, button, query):
    student.open("/playground?speed=600").press("Play")
    student.wait_for_epoch(5)
    held = []
    student.page.route(CALLBACKS, lambda route: held.append(route))  # noqa: PLW0108
    student.waits_until(lambda: held)
    student.press("Pause", button)
    with student.page.expect_response(CALLBACKS):
        held.pop().continue_()
    student.page.unroute(CALLBACKS)
    student.state_is("paused")
    student.sees_what_replay_gives("/playground?" + query)
    student.press("Step")
    student.sees_what_replay_gives("/playground?epoch=1&" + query)


def test_a_hidden_tab_asks_for_nothing(student):
    hide = """hidden => {
      Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
      document.dispatchEvent(new Event('visibilitychange'));
    }"""
    student.open("/playground?speed=600").press("Play")
    student.wait_for_epoch(5)
    student.page.evaluate(hide, True)
    epoch, asked = student.settled().epoch, student.watch_requests()

    def is_quiet():  # it may still have been filling its reserve
        asked.clear()
        student.page.wait_for_timeout(2000)
        return not asked

    student.waits_until(is_quiet)
    assert student.epoch == epoch
    student.page.evaluate(hide, False)
    student.wait_for_epoch(student.epoch + 1500)


def test_offline_the_inspectors_old_numbers_are_dimmed(student):
    student.open("/playground?select=0.5,0.5")
    sums = student.page.locator(".working")
    expect(sums).to_be_visible()
    student.goes_offline()
    student.page.locator(".field").click()
    student.is_dimmed(sums)
    student.is_told("The server is not answering")


def test_a_page_that_was_asked_for_offline_comes_when_the_server_does(student):
    student.open("/descent?step=17").goes_offline()
    student.page.get_by_role("link", name="Next lesson").click()
    student.is_told("The server is not answering")
    student.comes_online()
    expect(student.ready("shapes").page.locator(".plane canvas").first).to_be_visible()


def test_a_first_page_that_fails_comes_later_with_its_title_and_no_error(student):
    student.goes_offline()
    student.page.goto(student.site + "/playground")
    student.is_told("The server is not answering")
    student.comes_online()
    expect(student.ready("playground").page).to_have_title("The playground · Foldlab")
    assert student.problems == []


def holds_requests(student):
    held = []

    def hold(route):
        held.append(route)

    student.page.route(CALLBACKS, hold)
    return held


def test_a_bar_shows_while_a_reply_is_late_and_goes_when_it_comes(student):
    held = holds_requests(student.open("/playground").settled())
    bar = student.page.get_by_role("progressbar", name="Working")
    student.slide("Learning rate", 1)
    expect(bar.first).to_be_in_viewport()
    student.page.route(CALLBACKS, lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(bar).to_have_count(0)


def test_high_contrast_keeps_the_bars_the_tracks_and_the_keys(arrive):
    student = arrive(forced_colors="active").open("/mlp?step=7").settled()

    def has_colour(selector):
        part = student.page.locator(selector).filter(visible=True).first
        pixels = Image.open(BytesIO(part.screenshot(animations="disabled"))).convert("HSV")
        return pixels.getchannel("S").getextrema()[1] > 100

    parts = ["progress", ".dash-slider-track", ".playhead", ".key-class-1"]
    assert [*filter(has_colour, parts)] == parts
    holds_requests(student)
    student.slide("Neurons per layer", 1)
    assert has_colour(".late-bar")
    student.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("link", ["/playground?select=u1.1", "/mlp?step=7&hidden=1"])
def test_what_follows_a_playing_run_has_no_bar(student, link):
    student.open(link).settled().press("Play")
    student.wait_for_epoch(5)
    held = holds_requests(student)
    student.waits_until(lambda: any("next_reel" not in it.request.post_data for it in held))
    student.page.wait_for_timeout(1000)
    assert student.page.get_by_role("progressbar", name="Working").count() == 0
    student.page.unroute_all(behavior="ignoreErrors")


def test_the_bar_stays_from_a_press_until_its_training_starts(student):
    held = holds_requests(student.open("/digits").settled())
    bar = student.page.get_by_role("progressbar", name="Working")
    student.press("Train for 100 epochs")
    expect(bar).to_be_in_viewport()
    reels = []

    def hold_reels(route):
        reels.append(route) if "next_reel" in route.request.post_data else route.continue_()

    student.page.route(CALLBACKS, hold_reels)
    for route in held:
        route.continue_()
    student.state_is("waiting")
    expect(bar).to_be_in_viewport()
    student.page.route(CALLBACKS, lambda route: route.continue_())
    for route in reels:
        route.continue_()
    expect(bar).to_have_count(0)


def test_a_late_reel_has_no_bar(student):
    held = holds_requests(student.open("/playground").settled())
    student.press("Play")
    student.waits_until(lambda: held)
    student.page.wait_for_timeout(1000)
    assert student.page.get_by_role("progressbar", name="Working").count() == 0
    student.page.unroute_all(behavior="ignoreErrors")


def test_the_page_says_so_while_its_reels_queue_for_the_core(student):
    def queued(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=re.sub(r'"waited":[\d.]+', '"waited":2', reply.text()))

    note = student.page.get_by_role("status").filter(has_text="The server is busy")
    student.open("/playground").settled().page.route(CALLBACKS, queued)
    student.press("Play")
    expect(note).to_be_visible()
    student.press("Pause")
    student.settled().page.unroute(CALLBACKS)
    expect(note).to_have_count(0)
