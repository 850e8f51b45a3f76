import json

import pytest

from dashboard.cli import main
from dashboard.playback.messages import LinkRequest, RefusedError
from dashboard.playback.replay import replay
from dashboard.playback.trials import Slice, plan, train_slice


def outcomes(link, cell=0):
    reply, requests = {"resume": None}, 0
    while "outcomes" not in reply:
        reply = train_slice(Slice(link=link, cell=cell, first=0, resume=reply["resume"]))
        requests += 1
    return reply["outcomes"], requests


@pytest.mark.parametrize(
    "query",
    [
        "epoch=400&reseed=both",
        "epoch=12&batch=32&dropout=0.2&l1=0.001&changes=5:lr:0.1",
        "epoch=9&data=hills&batch=30&order=fixed&l1=0.01&penalty=shrink&reseed=data",
    ],
)
def test_a_run_opened_in_the_playground_is_the_same_run(query):
    link = f"/trials?seeds=6&vary=hidden&values=3;8,8&{query}"
    opened = "/" + plan(LinkRequest(link=link))["cells"][1]["link"]
    for run in outcomes(link, cell=1)[0]:
        alone = replay(f"{opened}&seed={run['seed']}&data_seed={run['data_seed']}")
        assert alone["test_loss"] == pytest.approx(run["test_loss"], rel=1e-9)


def test_a_long_trial_comes_in_slices():
    assert outcomes("/trials?epoch=600")[1] > 2


def test_one_diverged_run_spoils_no_other():
    query = "data=slope&hidden=3&activation=linear&optimizer=sgd&lr=0.05&epoch=60"
    runs, _ = outcomes(f"/trials?{query}")
    assert {"diverged", "ok"} == {run["status"] for run in runs}
    for run in runs:
        alone = replay(f"/playground?{query}&seed={run['seed']}")
        assert (alone["status"], alone["test_loss"]) == (
            run["status"],
            pytest.approx(run["test_loss"]),
        )


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("seeds=100&vary=lr&across=hidden", "Reduce the seeds or the values"),
        ("seeds=100&epoch=20000&batch=1", "larger batches"),
        ("seeds=50&epoch=3000&changes=1:batch:full,2:batch:1,3:batch:150", "larger batches"),
        ("judge=circles", "Only the Circles"),
    ],
)
def test_a_trial_that_cannot_run_is_refused_before_it_starts(query, advice):
    with pytest.raises(RefusedError, match=advice):
        plan(LinkRequest(link=f"/trials?{query}"))
    with pytest.raises(RefusedError, match=advice):
        outcomes(f"/trials?{query}")


def test_the_command_runs_a_trial(capsys):
    link = "/trials?seeds=3&epoch=20&vary=lr&values=0.01;0.1"
    main(["replay", link, "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    middle = sorted(
        replay(f"/playground?epoch=20&lr=0.1&seed={n}")["test_accuracy"] for n in range(3)
    )[1]
    assert (len(told["runs"]), told["summary"][1]["median"]) == (6, middle)
    main(["replay", link, "--csv"])
    assert len(capsys.readouterr().out.splitlines()) == 7


def test_a_regression_is_judged_by_its_loss(capsys):
    main(["replay", "/trials?data=slope&seeds=2&epoch=1", "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert (told["judge"], told["summary"][0]["perfect"]) == ("test_loss", None)
