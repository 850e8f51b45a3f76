"""A picture is drawn in the same round trip as the form's own change, and is the same picture."""

import copy

import pytest

from dashboard.app import server
from dashboard.catalog import syllabus
from tests.support.dash_client import WIRING, gate_reply, name_of
from tests.support.good_requests import open_page, post

DRAWN = [lesson for lesson in syllabus() if f"{lesson.path[1:]}-draw" in WIRING]


def drawing(reply):
    return {key: props for key, props in reply["response"].items() if '"gate"' not in key}


def form_callback(page):
    return "trainer-update_run" if page.of_type("Player") else "form-update_page"


@pytest.mark.parametrize("lesson", DRAWN, ids=lambda lesson: lesson.path)
def test_each_step_is_drawn_ahead_as_it_is_once_the_form_has_answered(lesson):
    client, draw, drawn_ahead = server.test_client(), f"{lesson.path[1:]}-draw", 0
    page = open_page(client, lesson.path)
    (step,), (state,) = page.find(kind="tour"), page.find(part="state")
    for position in range(1, lesson.core_length):
        step["value"] = position
        before = post(client, copy.deepcopy(page.request(draw)))
        page.take(post(client, page.request(form_callback(page))))
        if expected := gate_reply(before)["expected"].get(f"{name_of(state['id'])}.data"):
            drawn_ahead += 1
            assert expected == state["data"]
            assert drawing(before) == drawing(post(client, page.request(draw)))
    assert drawn_ahead >= (1 if page.of_type("Player") else lesson.core_length - 1)


def test_a_step_that_needs_other_weights_is_not_drawn_with_the_old_ones():
    client = server.test_client()
    page = open_page(client, "/words")
    first = post(client, page.request("words-draw"))
    page.find(kind="tour")[0]["value"] = 5
    assert drawing(post(client, page.request("words-draw"))) == drawing(first)
    page.take(post(client, page.request("trainer-update_run")))
    assert drawing(post(client, page.request("words-draw"))) != drawing(first)


def test_the_box_beside_a_moved_slider_is_no_reason_to_ask_again():
    client = server.test_client()
    page = open_page(client, "/neuron")
    (slider,), (box,) = page.find(kind="number", key="w1"), page.find(kind="typed", key="w1")
    slider["value"] = -2
    for callback in ("neuron-draw", "form-update_page"):
        expected = gate_reply(post(client, page.request(callback)))["expected"]
        assert expected[f"{name_of(box['id'])}.value"] == "-2"
