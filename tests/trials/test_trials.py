import io
import json

import pandas as pd
import pytest

from dashboard.cli import main
from dashboard.errors import RefusedError
from dashboard.pages.trials.csv_file import trial_csv
from dashboard.pages.trials.pictures import run_link
from dashboard.pages.trials.progress import TrialProgress, TrialStep, train_slice
from dashboard.replay import replay, values_of
from dashboard.trials.cells import cells_of, run_whole
from dashboard.trials.summary import runs_table


def outcomes(link, cell=0):
    progress, runs, requests = TrialProgress.start(values_of(link)), [], 0
    while progress.running:
        progress, finished = train_slice(TrialProgress.model_validate(progress.model_dump()))
        runs += [run.outcome.model_dump() for run in finished if run.outcome.cell == cell]
        requests += 1
    return runs, requests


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
    runs, _ = outcomes(link, cell=1)
    assert len(runs) == 6
    for run in runs:
        alone = replay(run_link(cells_of(values_of(link))[1], run["seed"], run["data_seed"]))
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
        ("vary=lr&values=fast;slow", "None of the values for Learning rate"),
        ("vary=data&values=nothing", "None of the values for Data"),
    ],
)
def test_a_trial_that_cannot_run_is_refused_before_it_starts(query, advice):
    step = TrialStep(values_of(f"/trials?{query}"), None)
    step.run()
    assert (step.progress, advice in step.problem) == (None, True)
    with pytest.raises(RefusedError, match=advice):
        train_slice(TrialProgress(name="", link=f"/trials?{query}", seeds=1, done=[0]))


def test_widths_with_commas_are_one_network_and_it_says_so():
    values = values_of("/trials?vary=hidden&values=2,4,8")
    assert [cell.label for cell in cells_of(values)] == ["2,4,8"]
    assert "write 2;4;8" in values.notices[0]
    assert not values_of("/trials?vary=hidden&values=2;4,8").notices


def test_a_row_of_the_csv_is_enough_to_train_its_run_again():
    values = values_of("/trials?data=moons&lr=0.1&l2=0.001&epoch=7&seeds=2&vary=hidden&values=2;3")
    text = trial_csv(values, runs_table(values, run_whole(values)))
    row = pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False).iloc[-1]
    link = "/playground?" + "&".join(
        f"{key}={row[key]}" for key in row.index if key in values.texts
    )
    assert replay(link)["test_loss"] == pytest.approx(float(row["test_loss"]))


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
