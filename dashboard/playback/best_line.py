"""The best straight line through an experiment's training points."""

from functools import lru_cache
from urllib.parse import urlencode

from dashboard.playback.experiments import data_of, read_whole
from dashboard.playback.fixed_model import best_single_neuron
from dashboard.playback.messages import Json, LinkRequest
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from engine.analysis.geometry import linear_regions

MAX_SEARCHED = 160  # points: the search grows with their cube


@lru_cache(maxsize=16)
def _line_through(data_query: str) -> Json:
    values = links.read(PLAYGROUND, data_query)
    data = data_of(values)
    if data.train.y.size > MAX_SEARCHED or network_of(values).regression:
        return {
            "ends": [],
            "words": f"The best line is found for two classes of {MAX_SEARCHED} points in all.",
        }
    line = best_single_neuron(data.train, data.window)
    ends = [
        end
        for cut in linear_regions(line.network, line.parameters, data.window).boundary
        for end in cut.T.tolist()
    ]
    return {"ends": ends, "words": f"The best straight line (dashed) gets {line.correct} right."}


def line_through(request: LinkRequest) -> Json:
    texts = read_whole(PLAYGROUND, request.link).texts
    keys = ("data", "data_seed", "points", "noise", "own", "holdout")
    return _line_through("?" + urlencode({key: texts[key] for key in keys}))
