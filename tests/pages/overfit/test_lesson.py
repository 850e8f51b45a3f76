"""What /overfit says of many runs, and its one look at the test points."""

import numpy as np
import pytest

from dashboard.catalog import course, forms
from dashboard.course.challenges import is_within_rules
from dashboard.course.facts import facts, holds
from dashboard.course.stored import stored
from dashboard.dense.experiments import experiment_of
from dashboard.lesson_format.blocks import Challenge, Comparison, Step
from dashboard.pages.overfit.page import RevealTest
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.presets import open_link
from dashboard.trainer.comparison_changes import change_for
from dashboard.trials.cells import group, run_whole
from dashboard.trials.settings import TRIALS
from dashboard.ui.form_state import FormState
from engine.analysis.scores import evaluate
from engine.forward import score

LESSON = course()["/overfit"]
TUNING, SCREENING = (values_of(f"/overfit?{it.set}") for it in LESSON.every(Challenge))
EMBEDDED = [block for lesson in course().values() for block in lesson.every(Comparison)]


def many(values, /, **texts):
    """The lesson's experiment as a trial, each run with new points and new weights."""
    trial = links.read(TRIALS, links.write(values, TRIALS))
    return trial.with_changes(reseed="both", hide_test="0", data_seed="0", epoch="1000", **texts)


def passed(run):
    history = []
    run.advance(run.initial_state(), 1000, history=history)
    return np.array([state.parameters for state in history])


def test_the_largest_always_wins_in_training_and_the_middle_one_on_new_dots():
    runs = list(run_whole(many(values_of("/overfit"), vary="hidden", values="none;3;16,16")))
    for name, winner in (("train_loss", 2), ("test_loss", 1)):
        losses = np.reshape([getattr(run, name) for run in runs], (3, 20))
        assert losses.argmin(axis=0).tolist() == [winner] * 20


def test_new_points_change_the_largest_curve_far_more_than_the_middle_one():
    def spread(hidden):
        runs = group(many(values_of("/overfit"), hidden=hidden).with_changes(reseed="data"), 0, 20)
        curves = score(runs.network, passed(runs)[-1], np.linspace(-2.8, 2.8, 100)[None])
        return curves.var(axis=0).mean()

    assert spread("16,16") > 2 * spread("3")


def test_over_many_starts_the_large_network_barely_beats_a_line_and_every_cure_helps():
    line, middle, large = (row["median"] for row in stored()["trials"]["flexibility"]["rows"])
    assert 0 <= large - line < 0.02
    assert middle > large
    plain, *cured = stored()["trials"]["cures"]["rows"]
    assert all(row["median"] < plain["median"] / 2 for row in cured)
    assert all(row["perfect_train"] < plain["perfect_train"] for row in cured)


def test_early_stopping_always_helps_and_the_best_validation_score_flatters():
    runs, each = group(many(TUNING), 0, 20), np.arange(20)
    frames = passed(runs)[9::10]
    validation = evaluate(runs.network, frames, runs.data.validation)
    lowest, best = validation.loss.argmin(axis=0), validation.accuracy.argmax(axis=0)
    stopped, last, picked = (
        evaluate(runs.network, frames[at, each], runs.data.test) for at in (lowest, -1, best)
    )
    assert (stopped.loss < last.loss).all()
    flattery = validation.accuracy[best, each] - picked.accuracy
    assert ((flattery > 0).sum(), round(100 * flattery.mean())) == (19, 5)


def test_the_diamond_is_where_the_text_says_and_does_not_meet_the_challenge():
    run = experiment_of(TUNING)
    losses = evaluate(run.network, passed(run), run.data.validation).loss
    assert [points.y.size for points in run.data.sets.values()] == [40, 60, 0]
    assert losses.argmin() == pytest.approx(90, abs=5)
    assert 0.25 < losses.min() < 0.27
    assert round(losses[-1] / losses.min()) == 8


def test_any_threshold_that_meets_the_challenge_loses_accuracy_and_none_is_faultless():
    goal = LESSON.every(Challenge)[1].goal
    found = [facts(SCREENING.with_changes(threshold=str(n / 100))) for n in range(8, 24)]
    met = [it for it in found if all(holds(it[name], text) for name, text in goal.items())]
    assert 3 <= len(met) < len(found)
    assert all(it["threshold_accuracy"] < 0.95 for it in met)


def test_the_test_points_are_revealed_once_on_the_network_as_it_stands():
    def after(state, patch=(), reveals=True):
        change = change_for(state, None)
        change.apply(dict(patch), [], [RevealTest(number=state.done + 1)] if reveals else [])
        return change.state()

    tuned = TUNING.with_changes(l2="0.01", epoch="300", step="7")
    state = after(FormState.of(tuned))
    revealed = state.values
    assert revealed.texts == tuned.texts | {"hide_test": "0", "revealed": "1"}
    assert facts(tuned)["test_loss"] is None
    assert facts(revealed)["test_loss"] > facts(revealed)["validation_loss"]
    back = after(after(state, {"step": "8"}, False), {"step": "7"}, False)
    assert back.values.texts == revealed.texts
    spent = after(FormState.of(tuned.with_changes(revealed="1"))).values
    assert (spent.texts["hide_test"], spent.texts["revealed"]) == ("1", "1")


@pytest.mark.parametrize("step", range(1, len(LESSON.every(Step)) + 1))
def test_every_step_opens_without_a_notice(step):
    assert values_of(f"/overfit?{LESSON.every(Step)[step - 1].set}").notices == ()
    assert open_link(TUNING.form, f"/overfit?step={step}").refusal == ""


@pytest.mark.parametrize("block", EMBEDDED, ids=lambda block: block.caption)
def test_an_embedded_comparison_ends_as_its_lesson_expects(block):
    values = values_of(f"/compare?{block.set}")
    found = facts(values.with_changes(epoch=values.texts["stop"]))
    assert (values.notices, bool(block.expect)) == ((), True)
    assert {k: found[k] for k, text in block.expect.items() if not holds(found[k], text)} == {}


def test_every_pane_counts_toward_the_longest_training_that_marking_repeats():
    challenge = Challenge(ask="", change=["panes", "b", "c"], goal={"a_test_accuracy": "0.9.."})
    quick, slow = (
        links.read(forms()["/overfit"], f"?panes=2&epoch=300&b={differences}")
        for differences in ("hidden:2", "points:2000;batch:1")
    )
    assert is_within_rules(challenge, quick)
    assert not is_within_rules(challenge, slow)


@pytest.mark.parametrize("step", ["hide_test=0", "data=moons&points=40&data_seed=12&hide_test=0"])
def test_only_the_lessons_too_flexible_network_overfits(step):
    panes = replay(f"/overfit?{step}&epoch=1000")["panes"]
    assert [pane["status"] for pane in panes] == ["ok", "ok", "overfitting"]
