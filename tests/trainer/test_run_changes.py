"""What the controls and buttons do to a run. Each case gives a link, and gets one back."""

import pytest

from dashboard.catalog import forms
from dashboard.settings import links
from dashboard.settings.presets import link_to, open_link
from dashboard.trainer.dense_changes import DenseChange, SetWeight
from dashboard.trainer.run_changes import Position
from dashboard.trainer.run_updates import run_update
from dashboard.ui.actions import Reset, Undo
from dashboard.ui.control_kinds import CONTROL_KINDS
from dashboard.ui.form import read_controls
from dashboard.ui.form_state import FormState


def values_at(link):
    return open_link(forms()[links.path_of(link)], link)


def changed(link, *actions, at=None, diverged=False, state=None, **patch):
    state = state or FormState.of(values_at(link))
    linked = int(state.values.texts["epoch"])
    position = Position(
        start=state.start, epoch=linked if at is None else at, linked=linked, diverged=diverged
    )
    change = DenseChange(state, position)
    numbered = [action.with_changes(number=state.done + n) for n, action in enumerate(actions, 1)]
    change.apply(patch, [], numbered)
    return change


def query(change):
    return link_to(change.values).partition("?")[2]


def edit(target, text, epoch=0, start=0):
    return SetWeight(target=target, text=text, epoch=epoch, start=start)


@pytest.mark.parametrize(
    ("before", "patch", "after"),
    [
        ("", {"lr": "0.1"}, "lr=0.1"),
        ("epoch=50", {"lr": "0.1"}, "changes=50:lr:0.1&epoch=50"),
        ("changes=50:lr:0.1&epoch=50", {"lr": "0.3"}, "changes=50:lr:0.3&epoch=50"),
        ("changes=50:lr:0.1&epoch=50", {"lr": "0.03"}, "epoch=50"),
        ("changes=20:lr:0.1&epoch=50", {"data": "moons"}, "data=moons&lr=0.1"),
        ("changes=0:b1.1:1&epoch=50", {"data": "moons"}, "data=moons&changes=0:b1.1:1"),
        ("epoch=1000", {"stop": "100"}, "stop=100&epoch=100"),
        ("data=disc&output=tanh", {"data": "slope"}, "data=slope&output=linear"),
        ("data=slope&output=linear", {"data": "rings"}, "data=rings&output=tanh"),
        ("output=sigmoid", {"data": "slope"}, "data=slope"),
        ("data=slope", {"output": "sigmoid"}, "data=slope"),
    ],
)
def test_a_change_that_loses_nothing_offers_no_undo(before, patch, after):
    change = changed(f"/playground?{before}", **patch)
    assert (query(change), change.lost) == (after, "")


def test_a_view_change_leaves_the_run_alone():
    change = changed("/playground?epoch=50", solid="1", view="space", speed="10", select="u1.1")
    assert run_update(change) is None


@pytest.mark.parametrize(
    ("before", "how", "after", "words"),
    [
        ("changes=0:b1.1:1&epoch=9", {"hidden": "8"}, "hidden=8", "1 weight that you typed"),
        ("epoch=900", {"lr": "0.01", "diverged": True}, "lr=0.01", "the run that diverged"),
        (
            "changes=2000:l2:0.1,2500:lr:1&epoch=3000",
            {"lr": "0.1", "at": 700},
            "changes=700:lr:0.1&epoch=700",
            "2 later changes",
        ),
    ],
)
def test_what_is_lost_gets_a_word_and_an_undo(before, how, after, words):
    change = changed(f"/playground?{before}", **how)
    assert query(change) == after
    assert words in change.lost
    assert query(changed("", Undo(), state=change.state())) == before


def test_a_step_that_clears_typed_weights_offers_undo_until_the_next():
    change = changed("/inside?step=3&changes=300:b1.1:1", step="4")
    assert change.undo["changes"] == "300:b1.1:1"
    assert changed("", state=change.state(), step="5").undo is None


def test_reset_keeps_the_controls_and_the_weights_typed_at_the_start():
    change = changed("/playground?changes=0:b1.1:1,5:lr:0.1,70:l2:1&epoch=9", Reset())
    assert query(change) == "lr=0.1&changes=0:b1.1:1"


def test_edits_are_made_in_order_and_only_once():
    edits = edit("w1.1.1", "1,5"), edit("b1.1", "2"), edit("w1.1.1", "3")
    change = changed("/playground", *edits)
    assert query(change) == "changes=0:b1.1:2,0:w1.1.1:3"
    again = DenseChange(change.state(), None)
    again.apply({}, [], [edits[0].with_changes(number=1)])
    assert (query(again), again.alters_run) == (query(change), False)


def test_a_weight_typed_for_the_old_network_goes_to_the_new_one():
    change = changed("/playground?epoch=300", edit("w1.1.1", "2", epoch=300), seed="4")
    assert query(change) == "seed=4&changes=0:w1.1.1:2"
    change = changed("/playground", edit("w2.8.8", "2"), hidden="2")
    assert "no longer in the network" in change.notices[0]


def test_a_step_sets_all_but_what_it_keeps_and_a_link_to_it_opens_the_same():
    change = changed("/mlp?step=4&data=moons&activation=linear&seed=5&epoch=9&speed=2", step="3")
    assert (query(change), change.pause) == ("step=3&data=moons&speed=2", True)
    assert values_at("/inside?step=6").texts["init"] == "constant"
    random_start = values_at("/inside?step=6").with_changes(init="auto")
    assert values_at(link_to(random_start)).texts == random_start.texts


@pytest.mark.parametrize(
    ("key", "typed", "text", "notice"),
    [
        ("lr", "0,02", "0.02", ""),
        ("lr", "50", "10", "Using 10."),
        ("lr", "1,000", None, "two things"),
        ("lr", "fast", None, "Nothing changed."),
        ("points", "1,500", "1500", ""),
        ("batch", "FULL", "full", ""),
    ],
)
def test_typed_numbers_are_read_as_people_write_them(key, typed, text, notice):
    patch, notices = read_controls({("typed", key): typed}, values_at("/playground"))
    assert patch.get(key) == text
    assert notice in "".join(notices)
    assert bool(notices) == bool(notice)


def test_a_number_between_a_sliders_stops_is_kept_while_the_slider_is_left_alone():
    values = values_at("/playground?lr=0.02&batch=500&hidden=4,2")
    kinds = [("stops", "lr"), ("stops", "batch"), ("typed", "lr"), ("neurons", "hidden")]
    held = {(kind, key): CONTROL_KINDS[kind].show(values, key) for kind, key in kinds}
    assert (held["stops", "lr"], held["stops", "batch"]) == (4.5, 6.99)
    assert read_controls(held, values) == ({}, [])
    assert read_controls({("layers", "hidden"): 3}, values)[0] == {"hidden": "4,2,2"}
