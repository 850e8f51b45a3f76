"""What is read from the player's weights comes in the same round trip as the form's change."""

import pytest

from dashboard.dense.inspection import trained_weights
from dashboard.settings import links
from dashboard.settings.comparison import panes_of
from dashboard.settings.forms import COMPARE, PLAYGROUND
from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.run_changes import Position
from dashboard.trainer.run_updates import weights_after
from dashboard.ui.form_state import FormState


def changed(form, query, **patch):
    values = links.read(form, f"?{query}")
    epoch = int(values.texts["epoch"])
    assert epoch
    change = change_for(FormState.of(values), Position(epoch=epoch, linked=epoch))
    change.apply(patch, [], [])
    return change


@pytest.mark.parametrize("patch", [{"hidden": "3"}, {"lr": "0.3"}], ids=["afresh", "live"])
def test_they_are_what_training_to_the_new_settings_gives(patch):
    change = changed(PLAYGROUND, "epoch=20", **patch)
    assert weights_after(change, trained_weights(change.before)) == trained_weights(change.values)


def test_a_comparisons_are_those_of_its_last_pane():
    change = changed(COMPARE, "epoch=20&side=b", lr="0.3")
    last = panes_of(change.values)[-1].with_changes(epoch="20")
    assert weights_after(change, None) == trained_weights(last)


def test_those_of_another_run_are_not_kept_through_a_live_change():
    change = changed(PLAYGROUND, "epoch=20", lr="0.3")
    assert weights_after(change, trained_weights(change.before.with_changes(seed="7"))) is None


def test_there_are_none_if_the_first_reel_does_not_get_there():
    change = changed(COMPARE, "epoch=5000&stop=5000&points=1000&side=b", lr="0.3")
    assert weights_after(change, None) is None


def asked_by_next(student):
    asked = student.settled().watch_requests()
    student.press("Next")
    student.settled()
    return asked


@pytest.mark.parametrize(
    ("link", "gate"),
    [("/classes", "inspector-inspect"), ("/shapes?step=4", "challenge_card-show_measures")],
)
def test_a_step_with_another_run_is_asked_for_once(student, link, gate):
    student.open(link)
    assert asked_by_next(student).count(gate) == 1


def test_nothing_is_asked_for_a_part_that_the_step_hides(student):
    student.open("/digits?step=4").press("Next")
    assert "digits-read_drawing" not in asked_by_next(student)


def test_an_experiment_that_leaves_the_run_alone_is_drawn_once(student):
    student.open("/classes?step=4")
    asked = student.settled().watch_requests()
    student.page.locator(".try button").filter(visible=True).first.click()
    student.settled()
    assert asked.count("inspector-inspect") == 1
