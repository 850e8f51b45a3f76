"""Could rounding alone explain why a result's weights differ from its replay's?

Processors differ in the last bit of a sum. Most runs end just as close together, but some magnify
the difference into another network. Replaying with a slight disturbance shows which kind a run is.
"""

from dataclasses import replace
from typing import Literal

import numpy as np

from engine import Array
from engine.data.datasets import Points
from engine.experiment import Experiment
from engine.state import State

CLOSE = 1e-6  # weights this near to replay's are the same
DISTURBANCE = 1e-13  # relative; some hundreds of times the rounding of one number
MARGIN = 1000  # how much further than the disturbed replay an honest run may end

Mismatch = Literal["rounding", "elsewhere"]
MISMATCHES: dict[Mismatch, str] = {
    "rounding": "This run magnifies rounding, so another processor would end elsewhere. "
    "Replay can neither confirm its weights nor rule them out.",
    "elsewhere": "Rounding cannot explain these weights: they did not come from the settings "
    "and epoch in this link.",
}


def same_weights(claimed: State, replayed: State) -> bool:
    return np.allclose(claimed.parameters, replayed.parameters, CLOSE, CLOSE)


def _disturbed(numbers: Array) -> Array:
    noise = np.random.RandomState(0).standard_normal(numbers.shape)
    return numbers * (1 + DISTURBANCE * noise)


def disturbed_run(run: Experiment) -> Experiment:
    """Disturbed points act on every step, as rounding does, even after weights are typed."""
    x, y = run.data.train
    return replace(run, data=replace(run.data, train=Points(_disturbed(x), y)))


def disturbed_start(run: Experiment) -> State:
    """Rounding can also part units that start alike, which disturbed points cannot."""
    start = run.initial_state()
    return start._replace(parameters=_disturbed(start.parameters))


def mismatch(claimed: State, replayed: State, disturbed: State) -> Mismatch:
    gap, spread = (
        np.abs(state.parameters - replayed.parameters).max() for state in (claimed, disturbed)
    )
    return "elsewhere" if gap > MARGIN * spread else "rounding"
