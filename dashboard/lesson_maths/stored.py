"""The lessons' results that are too slow for page load. `make lessons` writes them."""

import json
import re
from functools import cache

import numpy as np

from dashboard.lessons.course import FOLDER
from dashboard.playback.experiments import data_of
from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.messages import Json
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.trials.text import cell_words

FILE = FOLDER / "stored.json"


@cache
def stored() -> Json:
    results: Json = json.loads(FILE.read_text(encoding="utf-8"))
    return results


def quoted(text: str) -> str:
    """The text with each {trial.ROW.COLUMN} filled in. Rows count from 1."""

    def figure(match: re.Match[str]) -> str:
        try:
            table = stored()["trials"][match[1]]
            return cell_words(table["rows"][int(match[2]) - 1], match[3], table["judge"])
        except (LookupError, TypeError, ValueError):  # a worksheet's own words
            return match[0]

    return re.sub(r"\{(\w+)\.(\d\d?)\.(\w+)\}", figure, text)


def trained(name: str) -> FixedModel:
    entry = stored()["networks"][name]
    values = links.read(PLAYGROUND, "?" + entry["set"])
    data = data_of(values)
    return FixedModel(network_of(values), np.array(entry["parameters"]), data.train, data.window)
