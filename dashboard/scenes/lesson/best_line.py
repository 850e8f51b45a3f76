"""The best straight line through an experiment's training points."""

from functools import lru_cache
from typing import NamedTuple

from dashboard.dense.experiments import data_of
from dashboard.dense.fixed_model import best_single_neuron
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from engine.analysis.geometry import linear_regions

MAX_SEARCHED = 160  # points: the search grows with their cube
DATA_KEYS = ("data", "data_seed", "points", "noise", "own", "holdout")


class BestLine(NamedTuple):
    ends: list[list[float]]
    words: str


@lru_cache(maxsize=16)
def _through(*texts: str) -> BestLine:
    values = links.read_pairs(PLAYGROUND, zip(DATA_KEYS, texts, strict=True))
    data = data_of(values)
    if data.train.y.size > MAX_SEARCHED or network_of(values).regression:
        return BestLine(
            [], f"The best line is found for two classes of {MAX_SEARCHED} points in all."
        )
    line = best_single_neuron(data.train, data.window)
    boundary = linear_regions(line.network, line.parameters, data.window).boundary
    ends = [end for segment in boundary for end in segment.T.tolist()]
    return BestLine(ends, f"The best straight line (dashed) gets {line.correct} right.")


def best_line_through(values: Values) -> BestLine:
    return _through(*(values.texts[key] for key in DATA_KEYS))
