"""Train the lessons' many-seed tables and fixed networks, and store the results."""

import hashlib
import json

import numpy as np
import pandas as pd
from tqdm import tqdm

from dashboard.catalog import ROOT, course, pages
from dashboard.dense.experiments import experiment_of
from dashboard.lesson_format.blocks import Trained, Trial
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.training import EPOCH
from dashboard.trials.cells import run_whole
from dashboard.trials.settings import JUDGE, TRIALS
from dashboard.trials.summary import runs_table, summarise

EARLY = 3  # epochs
PLACES = 2  # the rounded weights are both the ones shown and the ones used


def arithmetic() -> str:
    """A fingerprint of how this machine rounds. Where it is the same, so is every run."""
    random, digest = np.random.RandomState(0), hashlib.sha256()
    for units, points in np.ndindex(17, 3):
        x = random.randn(20, units + 1, (4, 150, 200)[points])
        a = np.tanh(random.randn(20, 8, units + 1) @ x)
        results = a @ x.mT, a.sum(axis=-1), np.log1p(np.exp(x)), np.sin(x), np.cos(x)
        digest.update(b"".join(result.tobytes() for result in results))
    return digest.hexdigest()[:12]


def _runs(block: Trial, **changes: str) -> pd.DataFrame:
    values = links.read(TRIALS, "?" + block.set).with_changes(**changes)
    return pd.DataFrame(runs_table(values, run_whole(values)))


def early_loss(block: Trial) -> float:
    """The runs' median loss before rounding has had time to matter."""
    return float(_runs(block, epoch=str(EARLY))["train_loss"].median())


def sensitive_runs(block: Trial) -> list[int]:
    """For each row, how many runs end elsewhere after a nudge the size of a rounding error."""
    plain, nudged = _runs(block), _runs(block, l2="1e-15")
    moved = ~np.isclose(plain["train_loss"], nudged["train_loss"], rtol=1e-6, atol=0)
    return [int(count) for count in plain.assign(moved=moved).groupby("cell")["moved"].sum()]


def trial_result(block: Trial) -> Json:
    values = links.read(TRIALS, "?" + block.set)
    rows = [
        {
            name: round(value, 6) if isinstance(value, float) else value
            for name, value in row.items()
        }
        for row in summarise(values, runs_table(values, run_whole(values)))
    ]
    return {"set": block.set, "judge": values[JUDGE], "early_loss": early_loss(block), "rows": rows}


def network_result(block: Trained) -> Json:
    values = links.read(PLAYGROUND, "?" + block.set)
    experiment = experiment_of(values)
    parameters = experiment.trained(int(values[EPOCH])).parameters
    return {"set": block.set, "parameters": parameters.round(PLACES).tolist()}


def store(name: str) -> None:
    """Write the stored.json of the page with this folder, if it needs one."""
    lesson, page = course().get(f"/{name}"), pages().get(name)
    trials = lesson.every(Trial) if lesson else []
    networks = [*(lesson.every(Trained) if lesson else ()), *(page.trained if page else ())]
    if not (trials or networks):
        return
    results = {
        "arithmetic": arithmetic(),
        "trials": {
            block.name: trial_result(block) | {"sensitive": sensitive_runs(block)}
            for block in trials
        },
        "networks": {block.name: network_result(block) for block in networks},
    }
    text = json.dumps(results, indent=1, ensure_ascii=False) + "\n"
    (ROOT / "pages" / name / "stored.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for folder in tqdm(sorted((ROOT / "pages").iterdir()), disable=None):
        store(folder.name)
