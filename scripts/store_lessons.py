"""Train the lessons' many-seed tables and fixed networks, and store the results."""

import json

from tqdm import tqdm

from dashboard.lessons.blocks import Trained, Trial
from dashboard.lessons.course import course
from dashboard.playback.experiments import experiment_of
from dashboard.playback.messages import Json
from dashboard.playback.stored import FILE
from dashboard.playback.trial_summary import records, runs_table, summarise
from dashboard.playback.trials import run_whole
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND, TRIALS
from dashboard.settings.training import EPOCH
from dashboard.settings.trials import JUDGE

PLACES = 2  # the rounded weights are both the ones shown and the ones used


def trial_result(block: Trial) -> Json:
    values = links.read(TRIALS, "?" + block.set)
    rows = records(summarise(values, runs_table(values, run_whole(values))).round(6))
    return {"set": block.set, "judge": values[JUDGE], "rows": rows}


def network_result(block: Trained) -> Json:
    values = links.read(PLAYGROUND, "?" + block.set)
    experiment = experiment_of(values)
    parameters = experiment.advance(experiment.initial_state(), values[EPOCH]).parameters
    return {"set": block.set, "parameters": parameters.round(PLACES).tolist()}


if __name__ == "__main__":
    trials = [block for lesson in course().values() for block in lesson.every(Trial)]
    networks = [block for lesson in course().values() for block in lesson.every(Trained)]
    results = {
        "trials": {block.name: trial_result(block) for block in tqdm(trials, disable=None)},
        "networks": {block.name: network_result(block) for block in networks},
    }
    FILE.write_text(json.dumps(results, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
