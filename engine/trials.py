"""Was it luck?

One run shows that something can happen; many seeds show how often. An experiment with a tuple of
seeds trains them all at once. This file takes the runs apart again, to judge each alone.

    >>> from engine.datasets import generate
    >>> from engine.network import Network
    >>> from engine.training import Recipe
    >>> trial = Experiment(generate("xor", 40, 0), Network(), Recipe("adam", 0.1), seeds=(0, 1, 2))
    >>> statuses(trial, trial.advance(trial.begin(), until=10))
    ['ok', 'ok', 'ok']
"""

import numpy as np

from engine.datasets import Points, true_circles
from engine.diagnostics import health
from engine.experiment import Experiment
from engine.training import State


def statuses(experiment: Experiment, state: State) -> list[str]:
    """For each run: "ok", "dead" or "diverged"."""
    runs = len(state.parameters)
    x, y = (np.broadcast_to(rows, (runs, *rows.shape[-2:])) for rows in experiment.examples)
    diverged = np.zeros(runs, bool) if state.diverged is None else state.diverged
    return [
        "diverged"
        if diverged[run]
        else "dead"
        if health(experiment.network, state.parameters[run], Points(x[run], y[run])).dead
        else "ok"
        for run in range(runs)
    ]


def whole_circles(count: int = 2000) -> Points:
    """The circles with no noise and no gaps, so that no boundary can slip between two points."""
    y = np.resize([0.0, 1.0], count)
    return Points(true_circles(y, np.arange(count) / count), y[None])
