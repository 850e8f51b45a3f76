"""Result links, saved models and exported files."""

import io
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from dashboard.dense.experiments import experiment_of
from dashboard.errors import RefusedError
from dashboard.exports.models import link_to_model
from dashboard.exports.sharing import Draft, GoalRow
from dashboard.pages.playground.opening import PASTED_LINK, link_to_open
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.kinds import UnusableError
from dashboard.settings.own import Own
from dashboard.tables.points import patch_for
from dashboard.trainer.run_updates import new_run
from engine.activations import ACTIVATIONS
from engine.data.features import FEATURES
from engine.forward import score
from tests.support.handing import handed_in, taken_away
from tests.support.tables import measured

STORED = Path(__file__).parents[1] / "stored"
RUN = "/playground?data=rings&hidden=3&epoch=80&changes=20:lr:0.1,40:b2.1:-1"
DIVERGING = "/playground?activation=linear&optimizer=sgd&lr=10&hidden=8,8,8&epoch=200"
X1, X2, Y = map(list, zip(*measured(60), strict=True))
OWN = Own(names=('=cmd|"""', "mass"), x1=X1, x2=X2, y=Y)
ON_OWN = links.write(values_of("/playground?epoch=30").with_changes(**patch_for(OWN)))


def scores(link):
    return {name: value for name, value in replay(link).items() if name != "link"}


@pytest.mark.parametrize("link", [RUN, ON_OWN, DIVERGING], ids=["changes", "own", "diverged"])
def test_a_result_link_and_a_saved_model_reopen_exactly(link):
    model = taken_away(link)["foldlab-model.json"]
    assert scores(handed_in(link)) == scores(link_to_model(model)) == scores(link)


def test_a_model_opens_in_the_assignment_on_show_or_else_in_its_own():
    model = taken_away(RUN + "&title=Saved&lock=data")["foldlab-model.json"]
    for page, title, lock in (("", "Saved", "data"), ("?title=On+show&lock=lr", "On show", "lr")):
        link = link_to_open(model, values_of(f"/playground{page}"))
        assert (values_of(link).texts["title"], values_of(link).texts["lock"]) == (title, lock)
        assert scores(link) == scores(RUN)


@pytest.mark.parametrize(
    ("text", "is_link"),
    [
        ("playground.tensorflow.org/#dataset=xor", True),
        ("www.class.example/playground?lr=1", True),
        ("#dataset=xor", True),
        ("0.03", False),
        ("1e-3", False),
        ("see https://class.example", False),
    ],
)
def test_only_a_link_is_taken_from_a_paste(text, is_link):
    assert bool(re.search(PASTED_LINK, text)) == is_link
    if is_link:
        assert link_to_open(text, values_of("/playground")).startswith("/playground")


@pytest.mark.parametrize(
    ("measure", "typed", "goal"),
    [
        ("test_accuracy", "", "test_accuracy>=0.95"),
        ("test_loss", "0,05", "test_loss>=0.05"),
        ("epoch", "1,000", "epoch>=1000"),
        ("epoch", "", None),
        ("test_accuracy", "120%", None),
    ],
)
def test_a_goal_is_what_its_row_reads_or_there_is_no_link(measure, typed, goal):
    values = values_of("/playground")
    draft = Draft.of(values).model_copy(update={"goal": [GoalRow(measure=measure, bound=typed)]})
    if goal:
        assert values_of(draft.link(values, keep_training=False)).texts["goal"] == goal
    else:
        with pytest.raises(UnusableError, match="Goal 1"):
            draft.link(values, keep_training=False)


def test_the_weights_in_the_link_win_over_a_replay_that_drifted():
    link = handed_in(RUN, nudge=0.05)
    assert replay(link)["test_loss"] != replay(RUN)["test_loss"]
    reels = new_run(values_of(link))
    assert reels["reel"]["arrival"]["parameters"] == reels["preview"]["arrival"]["parameters"]


def test_a_result_opens_even_where_replay_diverges_on_the_way():
    link = handed_in(DIVERGING.replace("lr=10", "lr=0.01")).replace("lr=0.01", "lr=10")
    last = new_run(values_of(link))["reel"]["checks"][-1]
    assert (last["epoch"], last["status"]) == (200, "ok")


def test_wherever_a_result_link_is_cut_it_says_so():
    link = handed_in(RUN)
    for end in range(link.index("result=1") + 8, len(link)):
        assert "cut short" in values_of(link[:end]).refusal, link[:end]
    assert not values_of(link + ").").refusal


def test_a_newer_format_asks_for_an_upgrade():
    assert "Upgrade" in values_of(handed_in(RUN).replace("result=1", "result=2")).refusal
    model = json.loads(taken_away(RUN)["foldlab-model.json"])
    with pytest.raises(RefusedError, match="Upgrade"):
        link_to_model(json.dumps(model | {"version": 3}))
    with pytest.raises(RefusedError, match="do not fit"):
        link_to_model(json.dumps(model | {"layers": model["layers"][1:]}))


@pytest.mark.parametrize("kept", json.loads((STORED / "links.json").read_text(encoding="utf-8")))
def test_links_that_users_have_stored_still_open(kept):
    told = replay(kept["link"])
    numbers = {name: pytest.approx(x) for name, x in kept.items() if isinstance(x, float)}
    assert {name: told[name] for name in kept} == kept | numbers


def test_a_model_that_a_user_has_stored_still_opens():
    told = replay(link_to_model((STORED / "model-1.json").read_text(encoding="utf-8")))
    kept = json.loads((STORED / "links.json").read_text(encoding="utf-8"))[0]
    assert (told["epoch"], told["test_loss"]) == (kept["epoch"], pytest.approx(kept["test_loss"]))


EVERYTHING = f"/playground?epoch=10&features={','.join(FEATURES)}"


@pytest.mark.parametrize(
    "link",
    [
        *(f"{EVERYTHING}&activation={name}" for name in ACTIVATIONS),
        "/playground?epoch=10&hidden=&data=slope",
        "/playground?epoch=10&data=hills&output=tanh",
        pytest.param(ON_OWN, id="own"),
    ],
)
def test_the_script_predicts_what_the_engine_does(link, tmp_path):
    files = taken_away(link)
    script = tmp_path / "foldlab_model.py"
    script.write_text(files["foldlab_model.py"], encoding="utf-8")
    table = pd.read_csv(io.StringIO(files["foldlab-data.csv"]))
    x1, x2 = table.iloc[:, 0], table.iloc[:, 1]
    program = runpy.run_path(str(script))
    np.testing.assert_allclose(program["predict"](x1, x2), table["prediction"], atol=1e-9)
    values = values_of(link)
    run = experiment_of(values)
    parameters = run.advance(run.initial_state(), int(values.texts["epoch"])).parameters
    wanted = score(run.network, parameters, np.hstack([run.data.train.x, run.data.test.x]))[0]
    np.testing.assert_allclose(program["score"](x1, x2), wanted, atol=1e-9)


def test_own_data_leaves_in_its_own_units_and_its_names_stay_text(tmp_path):
    files = taken_away(ON_OWN)
    table = pd.read_csv(io.StringIO(files["foldlab-data.csv"]))
    assert table.columns[0] == "'" + OWN.names[0]
    assert sorted(table["mass"]) == sorted(X2)
    (tmp_path / "model.py").write_text(files["foldlab_model.py"], encoding="utf-8")
    assert runpy.run_path(str(tmp_path / "model.py"))["INPUTS"] == list(OWN.names)
    row = table.iloc[0]
    command = [sys.executable, "model.py", str(row.iloc[0]), str(row.iloc[1])]
    assert int(subprocess.check_output(command, cwd=tmp_path)) == row["prediction"]
