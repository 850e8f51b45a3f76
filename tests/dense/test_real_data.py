"""Many classes and many inputs, through everything but the page."""

import io
import json
import runpy
import statistics
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from dashboard.cli import main
from dashboard.dense.experiments import data_of, experiment_of
from dashboard.dense.planes import axes_of, slice_of
from dashboard.dense.readouts import check
from dashboard.dense.setup import describe_setup
from dashboard.exports.models import link_to_model
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.own import Own
from dashboard.trials.cells import run_whole
from dashboard.trials.summary import runs_table
from tests.support.handing import handed_in, taken_away

STORED = Path(__file__).parents[1] / "stored"
BILLS = "data=penguins&inputs=bill_length_mm,bill_depth_mm"
AREAS = [float(n) for n in range(30, 130, 2)]
RENTS = Own(names=("area",), label="rent", classes=(), x1=AREAS, y=[9 * it + 200 for it in AREAS])
KINDS = ["data=penguins", "data=spiral3", "data=digits&hidden=16", f"data=own#own={RENTS.text}"]


def trial(query):
    values = values_of(f"/trials?{query}")
    assert values.notices == ()
    return pd.DataFrame(runs_table(values, run_whole(values)))


@pytest.mark.parametrize(
    ("query", "low", "high"),
    [
        (f"{BILLS}&hidden=", 0.92, 0.98),
        (f"{BILLS}&hidden=8", 0.94, 0.99),
        ("data=penguins&hidden=8", 0.98, 1),
        ("data=penguins&hidden=8&scale=0", 0.43, 0.45),
        ("data=iris&hidden=8", 0.94, 1),
        ("data=wine", 0.97, 1),
        ("data=digits", 0.94, 1),
        ("data=digits&hidden=16", 0.96, 0.98),
        ("data=spiral3", 0.97, 1),
        ("data=blobs4&hidden=", 0.95, 1),
    ],
)
def test_the_usual_test_accuracy(query, low, high):
    runs = [replay(f"/playground?{query}&epoch=200&seed={n}&data_seed={n}") for n in range(8)]
    assert low <= statistics.mean(run["test_accuracy"] for run in runs) <= high


@pytest.mark.parametrize("query", KINDS, ids=lambda query: query[5:12])
def test_it_is_handed_in_saved_and_scripted(query, tmp_path):
    link = f"/playground?epoch=40&{query}"
    files, wanted = taken_away(link), replay(link)["test_loss"]
    model = files["foldlab-model.json"]
    assert json.loads(model)["version"] == 2
    assert (
        replay(handed_in(link))["test_loss"] == replay(link_to_model(model))["test_loss"] == wanted
    )

    (tmp_path / "model.py").write_text(files["foldlab_model.py"], encoding="utf-8")
    program = runpy.run_path(str(tmp_path / "model.py"))
    table = pd.read_csv(io.StringIO(files["foldlab-data.csv"]))
    answers = program["predict"](*table[program["INPUTS"]].to_numpy().T)
    if program["CLASSES"]:
        assert [program["CLASSES"][k] for k in answers] == table["prediction"].astype(str).tolist()
    else:
        np.testing.assert_allclose(answers, table["prediction"])
        np.testing.assert_allclose(answers, table["rent"], rtol=0.2)


def test_a_model_that_version_1_can_hold_is_still_written_in_it():
    model = taken_away("/playground?data=moons")["foldlab-model.json"]
    assert json.loads(model)["version"] == 1


def test_what_was_stored_still_opens():
    for stored in json.loads((STORED / "real-data.json").read_text(encoding="utf-8")):
        link = stored.get("link") or link_to_model(json.dumps(stored["model"]))
        told = replay(link)
        assert told["notices"] == []
        assert told["test_loss"] == pytest.approx(stored["test_loss"], rel=1e-7), link


def test_results_are_marked_and_other_inputs_break_the_lock(tmp_path, capsys):
    given = f"/playground?{BILLS}&goal=test_accuracy>=90%&lock=data,inputs,scale"
    results = {
        "kept": f"/playground?{BILLS}&epoch=100",
        "more": "/playground?data=penguins&epoch=100",
        "other": "/playground?data=moons&output=tanh&epoch=1",
    }
    listed = tmp_path / "class.csv"
    listed.write_text("".join(f"{name},{handed_in(it)}\n" for name, it in results.items()))
    main(["replay", "--links", str(listed), "--assignment", given, "--json"])
    rows = json.loads(capsys.readouterr().out)
    assert [(it["name"], it["goal_met"], it["weights"], it["locks_changed"]) for it in rows] == [
        ("kept", True, "verified", []),
        ("more", True, "verified", ["inputs"]),
        ("other", False, "verified", ["data", "inputs"]),
    ]


@pytest.mark.parametrize("name", ["penguins", "digits", "spiral3"])
def test_a_trials_runs_are_the_playgrounds(name):
    runs = trial(f"data={name}&seeds=3&epoch=15")
    for run in runs.itertuples():
        told = replay(f"/playground?data={name}&epoch=15&seed={run.seed}&data_seed={run.data_seed}")
        assert run.test_loss == pytest.approx(told["test_loss"], rel=1e-6)
    assert len(runs) == 3


def test_a_trial_can_vary_the_data_across_all_kinds():
    runs = trial("seeds=2&epoch=5&vary=data&values=moons;iris;blobs4;digits")
    assert runs["test_accuracy"].notna().sum() == 8


@pytest.mark.parametrize(
    "query", ["data=iris&vary=points", "data=wine&across=features", "data=moons&vary=scale"]
)
def test_a_trial_does_not_vary_what_would_change_nothing(query):
    values = values_of(f"/trials?{query}")
    assert "would change nothing" in values.notices[0]
    assert values.texts["vary"] == values.texts["across"] == "none"


def test_a_trial_shows_what_standardising_is_worth():
    runs = trial("data=penguins&seeds=2&epoch=100&vary=scale")
    assert (runs["test_accuracy"] > 0.9).tolist() == [True, True, False, False]


def test_raw_inputs_that_stop_training_are_named_as_the_cause():
    run = experiment_of(values_of("/playground?data=penguins&hidden=8&scale=0"))
    assert "Standardise" in check(run, run.advance(run.initial_state(), 50))["readouts"]["advice"]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("data=penguins&inputs=beak,body", "“beak” is not one of bill_length_mm"),
        ("data=penguins&inputs=bill", "“bill” is not one of"),
        ("data=moons&inputs=a", "only the real tables"),
        ("data=wine&features=x1x2", "two inputs"),
        ("data=iris&output=tanh", "softmax"),
        ("data=digits&axes=1,65", "64"),
    ],
)
def test_what_does_not_suit_the_data_is_named(query, words):
    assert words in " ".join(replay(f"/playground?{query}&epoch=1")["notices"])


def test_the_picture_says_what_it_holds_fixed_and_axes_change_no_result():
    values = values_of("/playground?data=penguins&axes=4,1")
    shown = slice_of(values, data_of(values))
    assert shown.axes["names"] == ("body mass (g)", "bill length (mm)")
    assert "bill depth (mm) at 17.15 and flipper length (mm) at 200.9" in shown.held
    assert shown.axes["window"][0] < 2700 < 6300 < shown.axes["window"][1]
    plain, turned = (replay(f"/playground?data=penguins&epoch=5{it}") for it in ("", "&axes=4,1"))
    assert plain["test_loss"] == turned["test_loss"]


def test_the_first_axes_for_pixels_are_not_blank_corners():
    values = values_of("/playground?data=digits")
    spreads = data_of(values).train.x.std(axis=1)
    assert spreads[list(axes_of(values))].min() > spreads.max() / 2


def test_a_change_of_data_drops_what_belonged_to_the_old():
    values = values_of(f"/playground?{BILLS}&features=x1x2&axes=2,1")
    patch = values.form.with_consequences(values, {"data": "wine"})
    changed = links.read_pairs(values.form, {**values.texts, **patch}.items())
    assert (links.write(changed), changed.notices) == ("/playground?data=wine", ())


def test_an_amounts_key_is_in_its_own_units():
    values = values_of(f"/playground?holdout=0&data=own#own={RENTS.text}")
    readouts = describe_setup(values, experiment_of(values))["readouts"]
    assert (readouts["amount_low"], readouts["amount_high"]) == ("rent: 470", "1352")
