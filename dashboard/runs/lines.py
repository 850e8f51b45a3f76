"""The best straight line through an experiment's training points."""

from functools import lru_cache
from urllib.parse import urlencode

from dashboard.runs.experiments import data_of, read_whole
from dashboard.runs.specimens import straightest
from dashboard.runs.wire import Json, Linked
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from engine.facets import facets

MOST_SEARCHED = 160  # points: the search grows with their cube


@lru_cache(maxsize=16)
def _line_through(data_query: str) -> Json:
    values = links.read(PLAYGROUND, data_query)
    data = data_of(values)
    if data.train.y.size > MOST_SEARCHED or network_of(values).regression:
        return {
            "ends": [],
            "words": f"The best line is found for two classes of {MOST_SEARCHED} points in all.",
        }
    line = straightest(data.train, data.window)
    ends = [
        end
        for cut in facets(line.network, line.parameters, data.window).boundary
        for end in cut.T.tolist()
    ]
    return {"ends": ends, "words": f"The best straight line (dashed) gets {line.correct} right."}


def line_through(request: Linked) -> Json:
    texts = read_whole(PLAYGROUND, request.link).texts
    keys = ("data", "data_seed", "points", "noise", "own", "holdout")
    return _line_through("?" + urlencode({key: texts[key] for key in keys}))
