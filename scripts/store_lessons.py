"""Train the lessons' many-seed tables and fixed networks, and store the results."""

import hashlib
import json

import numpy as np
import pandas as pd
from tqdm import tqdm

from dashboard.lesson_maths.stored import FILE
from dashboard.lessons.blocks import Trained, Trial
from dashboard.lessons.course import course
from dashboard.playback.experiments import experiment_of
from dashboard.playback.messages import Json
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND, TRIALS
from dashboard.settings.training import EPOCH
from dashboard.settings.trials import JUDGE
from dashboard.trials.cells import run_whole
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
        {name: round(it, 6) if isinstance(it, float) else it for name, it in row.items()}
        for row in summarise(values, runs_table(values, run_whole(values)))
    ]
    return {"set": block.set, "judge": values[JUDGE], "early_loss": early_loss(block), "rows": rows}


def network_result(block: Trained) -> Json:
    values = links.read(PLAYGROUND, "?" + block.set)
    experiment = experiment_of(values)
    parameters = experiment.trained(int(values[EPOCH])).parameters
    return {"set": block.set, "parameters": parameters.round(PLACES).tolist()}


if __name__ == "__main__":
    trials = [block for lesson in course().values() for block in lesson.every(Trial)]
    networks = [block for lesson in course().values() for block in lesson.every(Trained)]
    results = {
        "arithmetic": arithmetic(),
        "trials": {
            block.name: trial_result(block) | {"sensitive": sensitive_runs(block)}
            for block in tqdm(trials, disable=None)
        },
        "networks": {block.name: network_result(block) for block in networks},
    }
    FILE.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
