"""The third set of points, and test points that are hidden."""

import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import log_loss

from dashboard.dense.experiments import data_of, experiment_link
from dashboard.errors import RefusedError
from dashboard.playback.reels import ReelRequest
from dashboard.replay import replay, values_of
from dashboard.trainer.dense_changes import DenseChange
from dashboard.trainer.models import reel
from dashboard.trainer.run_updates import new_run
from dashboard.trials.cells import run_whole
from dashboard.ui.form_state import FormState
from tests.support.handing import taken_away

STORED = json.loads((Path(__file__).parents[1] / "stored/validation.json").read_text())


def data(query):
    return data_of(values_of(f"/playground?{query}"))


def rows(found, points):
    measured = np.vstack([found.scale.undo(points.x), points.y])
    return sorted(map(tuple, measured.round(6).T.tolist()))


@pytest.mark.parametrize("name", ["moons", "spiral3", "rare", "wave", "disc", "penguins"])
def test_validation_points_come_out_of_the_training_points_and_leave_the_test_alone(name):
    whole, split = data(f"data={name}"), data(f"data={name}&validation=0.3")
    kept, aside = rows(split, split.train), rows(split, split.validation)
    assert sorted(kept + aside) == rows(whole, whole.train)
    assert rows(split, split.test) == rows(whole, whole.test)
    assert len(aside) == pytest.approx(0.3 * whole.train.y.size, abs=3)


def test_each_class_gives_its_share_and_keeps_a_point_to_train_on():
    assert data("data=rare&validation=0.5").validation.y.sum() == 5
    assert sorted(data("data=moons&points=4&validation=0.9").train.y.flat) == [0, 1]


def test_a_table_is_scaled_by_the_rows_that_train_alone():
    found = data("data=wine&validation=0.5")
    np.testing.assert_allclose(found.train.x.mean(axis=1), 0, atol=1e-12)
    np.testing.assert_allclose(found.train.x.std(axis=1), 1)
    assert np.abs(found.validation.x.mean(axis=1)).max() > 0.05


def test_replay_gives_the_loss_of_the_saved_validation_rows():
    link = "/playground?data=moons&noise=0.3&validation=0.25&epoch=40"
    table = pd.read_csv(io.StringIO(taken_away(link)["foldlab-data.csv"]))
    assert table["set"].value_counts().to_dict() == {"test": 200, "train": 150, "validation": 50}
    aside, told = table[table["set"] == "validation"], replay(link)
    wanted = log_loss(aside["label"], 1 / (1 + np.exp(-aside["score"])))
    assert (told["validation_loss"], told["rows"]) == (pytest.approx(wanted), 400)
    assert replay("/playground?epoch=1")["validation_loss"] is None


@pytest.mark.parametrize("name", ["moons", "iris"])
def test_each_run_of_a_trial_has_the_validation_points_of_its_own_link(name):
    shared = f"data={name}&validation=0.2&epoch=5"
    for run in run_whole(values_of(f"/trials?{shared}&seeds=3&reseed=both&judge=validation_loss")):
        alone = replay(f"/playground?{shared}&seed={run.seed}&data_seed={run.data_seed}")
        assert run.validation_loss == pytest.approx(alone["validation_loss"])


@pytest.mark.parametrize(
    ("query", "words"), [("judge=validation_loss", "no validation"), ("hide_test=1", "hidden")]
)
def test_a_trial_cannot_be_judged_by_points_that_it_lacks(query, words):
    with pytest.raises(RefusedError, match=words):
        next(run_whole(values_of(f"/trials?{query}")))


@pytest.mark.parametrize("name", ["moons", "iris"])
def test_hidden_test_points_reach_no_picture_score_or_file(name):
    link = f"/playground?data={name}&validation=0.2&epoch=5&hide_test=1"
    run, told, shown = new_run(values_of(link)), replay(link), replay(link[:-1] + "0")
    assert run["setup"]["test"]["y"] == ""
    assert run["setup"]["readouts"]["test_loss"] == "hidden"
    assert "test_loss" not in run["reel"]["readouts"]
    assert np.sum(run["reel"]["readouts"]["confusion"][0]) == data(link[12:]).validation.y.size
    assert ",test," not in taken_away(link)["foldlab-data.csv"]
    assert (told["test_loss"], told["test_accuracy"], told["baseline_accuracy"]) == (None,) * 3
    assert told["train_loss"] == shown["train_loss"]


def test_showing_the_test_points_keeps_the_training():
    values = values_of("/playground?hide_test=1&epoch=30&changes=10:lr:0.1")
    change = DenseChange(FormState.of(values), None)
    change.change({"hide_test": "0"})
    assert (change.seek, change.values.texts["changes"], change.lost) == (30, "10:lr:0.1", "")


def test_every_bit_of_a_test_key_counts_and_only_for_the_test_points():
    plain, low, high = (data(f"test_key={key}") for key in ("", "1" * 32, "2" + "1" * 31))
    assert len({it.test.x.tobytes() for it in (plain, low, high)}) == 3
    assert len({it.train.x.tobytes() for it in (plain, low, high)}) == 1


@pytest.mark.parametrize(
    ("query", "marks"),
    [
        ("goal=validation_loss<9,test_loss<9", ["✓", "✓", "Goal met"]),
        ("goal=validation_loss<9,test_loss<9&hide_test=1", ["✓", "?", "Judged at marking"]),
        ("goal=validation_loss<0.1,test_loss<9&hide_test=1", ["○", "?", "Goal not met"]),
    ],
)
def test_a_goal_on_hidden_points_is_left_to_marking(query, marks):
    link = experiment_link(values_of(f"/playground?validation=0.2&{query}"))
    readouts = reel(ReelRequest(link=link, until=0))["readouts"]
    assert [readouts[name][0] for name in ("goal0", "goal1", "goal")] == marks


@pytest.mark.parametrize("kept", STORED, ids=lambda kept: kept["link"])
def test_stored_links_keep_their_numbers(kept):
    told = replay(kept["link"])
    for name in kept.keys() - {"link"}:
        assert told[name] == (kept[name] and pytest.approx(kept[name], rel=1e-7))
    assert told["notices"] == []
