"""The lessons' results that are too slow for page load. `make lessons` writes them."""

import json
import re
from functools import cache

import numpy as np

from dashboard.catalog import ROOT
from dashboard.dense.experiments import data_of
from dashboard.dense.fixed_model import FixedModel
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.trials.text import cell_words


@cache
def stored() -> Json:
    """Every page's stored.json, as one."""
    results: Json = {"trials": {}, "networks": {}}
    for file in sorted(ROOT.glob("pages/*/stored.json")):
        found = json.loads(file.read_text(encoding="utf-8"))
        results["arithmetic"] = found["arithmetic"]
        results["trials"] |= found["trials"]
        results["networks"] |= found["networks"]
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
