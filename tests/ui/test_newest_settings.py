"""A picture is drawn in the same round trip as the form's own change, and is the same picture."""

import copy

import pytest

from dashboard.app import server
from dashboard.catalog import syllabus
from dashboard.lesson_format.blocks import Try
from tests.support.dash_client import WIRING, gate_reply, name_of
from tests.support.good_requests import open_page, post

DRAWN = [lesson for lesson in syllabus() if f"{lesson.path[1:]}-draw" in WIRING]


def drawing(reply):
    return {key: props for key, props in reply["response"].items() if '"gate"' not in key}


def form_callback(page):
    return "trainer-update_run" if page.of_type("Player") else "form-update_page"


def follow_run(page):
    """As the browser's player does for a picture that follows it, if the first reel gets there."""
    for player in page.of_type("Player"):
        run = player["run"]
        player["position"] = {"start": run["start"], "epoch": run["seek"], "linked": run["seek"]}
        if not run["reel"]:
            continue
        arrival = run["reel"]["arrival"]
        named = arrival and {key: arrival[key] for key in ("epoch", "parameters")}
        player["weights"] = named and named | {"link": run["link"]}


def is_drawn_ahead(client, page, draw):
    before = post(client, copy.deepcopy(page.request(draw)))
    page.take(post(client, page.request(form_callback(page))))
    follow_run(page)
    (state,) = page.find(part="state")
    assert gate_reply(before)["expected"][f"{name_of(state['id'])}.data"] == state["data"]
    assert drawing(before) == drawing(post(client, page.request(draw)))


def press(page, name, **fields):
    (waiting,), (state,) = page.find(part="actions"), page.find(part="state")
    waiting["data"] = [{"name": name, "number": state["data"]["done"] + 1, **fields}]


@pytest.mark.parametrize("lesson", DRAWN, ids=lambda lesson: lesson.path)
def test_each_step_and_experiment_is_drawn_ahead_as_it_is_once_the_form_has_answered(lesson):
    client, draw = server.test_client(), f"{lesson.path[1:]}-draw"
    page = open_page(client, lesson.path)
    (step,) = page.find(kind="tour")
    follow_run(page)
    for position in range(1, lesson.core_length):
        step["value"] = position
        is_drawn_ahead(client, page, draw)
    for index in range(len(lesson.every(Try))):
        press(page, "TryExperiment", index=index)
        is_drawn_ahead(client, page, draw)


def test_a_picture_that_follows_a_playing_run_is_drawn_ahead_from_its_first_frame():
    client = server.test_client()
    page = open_page(client, "/words")
    press(page, "TryExperiment", index=0)
    assert "Training…" not in str(drawing(post(client, page.request("words-draw"))))
    is_drawn_ahead(client, page, "words-draw")


def test_a_random_problem_is_not_drawn_until_the_form_has_chosen_it():
    client = server.test_client()
    page = open_page(client, "/backprop")
    before = drawing(post(client, page.request("backprop-draw")))
    press(page, "NewProblem")
    assert drawing(post(client, page.request("backprop-draw"))) == before
    page.take(post(client, page.request("form-update_page")))
    assert drawing(post(client, page.request("backprop-draw"))) != before


def test_check_has_one_verdict_whether_or_not_the_form_gets_to_it_first():
    client, judge = server.test_client(), "challenge_card-judge_checks"
    page = open_page(client, "/xor")
    (slider,) = page.find(kind="number", key="w2")
    slider["value"] = -1
    press(page, "CheckChallenge", question=page.of_type("ChallengeCard")[0]["question"])
    ahead = drawing(post(client, copy.deepcopy(page.request(judge))))
    ((verdict,),) = (card["verdicts"] for card in ahead.values())
    assert "w2=-1" in verdict["answer"]
    page.take(post(client, page.request("form-update_page")))
    slider["value"] = 2  # too late for that Check
    assert drawing(post(client, page.request(judge))) == ahead


def test_the_box_beside_a_moved_slider_is_no_reason_to_ask_again():
    client = server.test_client()
    page = open_page(client, "/neuron")
    (slider,), (box,) = page.find(kind="number", key="w1"), page.find(kind="typed", key="w1")
    slider["value"] = -2
    for callback in ("neuron-draw", "form-update_page"):
        expected = gate_reply(post(client, page.request(callback)))["expected"]
        assert expected[f"{name_of(box['id'])}.value"] == "-2"
