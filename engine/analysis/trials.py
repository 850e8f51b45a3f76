"""Was it luck?

One run shows that something can happen; many seeds show how often. An experiment with a tuple of
seeds trains them all at once. This file takes the runs apart again, to judge each alone.

    >>> from engine.data.datasets import generate
    >>> from engine.network import Network
    >>> from engine.state import Hyperparameters
    >>> hyper = Hyperparameters("adam", 0.1)
    >>> trial = Experiment(generate("xor", 40, 0), Network(), hyper, seeds=(0, 1, 2))
    >>> end = trial.trained(epochs=10)
    >>> [run.status for run in diagnose_runs(trial, end)]
    ['ok', 'ok', 'ok']
"""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

import numpy as np

from engine.analysis.diagnostics import Status, health
from engine.data.datasets import Points
from engine.data.shapes import true_circles
from engine.experiment import Experiment
from engine.state import State


class Diagnosis(NamedTuple):
    status: Status
    copies: bool  # whether any hidden unit is a copy of another


def diagnose_runs(experiment: Experiment, state: State) -> Iterator[Diagnosis]:
    runs = len(state.parameters)
    x, y = (np.broadcast_to(rows, (runs, *rows.shape[-2:])) for rows in experiment.examples)
    for run, parameters in enumerate(state.parameters):
        inside = health(experiment.network, parameters, Points(x[run], y[run]))
        diverged = state.diverged is not None and state.diverged[run]
        yield Diagnosis(inside.status(diverged), any(units.any() for units in inside.copies))


def chance_of_split(wins: int, losses: int) -> float:
    """How often a fair coin would split so many tosses at least this unevenly: the sign test.

    >>> chance_of_split(5, 0)
    0.0625
    """
    tosses = wins + losses
    ways = sum(comb(tosses, count) for count in range(min(wins, losses) + 1))
    return min(1.0, 2 * ways / (1 << tosses))


def dense_circles(count: int = 2000) -> Points:
    """The circles with no noise and no gaps, so that no boundary can slip between two points."""
    y = np.resize([0.0, 1.0], count)
    return Points(true_circles(y, np.arange(count) / count), y[None])
