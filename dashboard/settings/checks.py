"""What a run's settings mean together, and how clashes between them are settled."""

from collections.abc import Mapping

from dashboard.settings import training as s
from dashboard.settings.changes import changes_text, place_name
from dashboard.settings.setting import Values
from engine.data.datasets import DATASETS
from engine.network import Network

CUT_SHORT = (
    "This link was cut short or damaged: its {} are incomplete. Mail and chat programs do that to "
    "long links. Ask for it again, in a text file if need be."
)
NEEDS_FILE = (
    "This experiment uses a table that is too long for a link. It needs the file that it was "
    "made from."
)


def family_of(values: Values) -> str:
    return "shapes" if values[s.DATA] == "own" else DATASETS[values[s.DATA]].family


def network_of(values: Values) -> Network:
    hidden = tuple(int(width) for width in values[s.HIDDEN])
    regression, output = family_of(values) == "regression", values[s.OUTPUT]
    if output == "auto" or (regression and output == "sigmoid"):
        output = "linear" if regression else "sigmoid"
    return Network(values[s.INPUTS], hidden, values[s.ACTIVATION], output, regression)


def edits_fit_network(values: Values) -> Values:
    changes = values[s.CHANGES]
    if not changes:
        return values
    known = {setting.key for setting in s.LIVE} | set(map(place_name, network_of(values).places))
    lost = [change.name for change in changes if change.name not in known]
    if not lost:
        return values
    kept = [change for change in changes if change.name in known]
    notice = f"changes: this network has no {lost[0]}. Changes to missing weights are left out."
    return values.with_changes(notice, changes=changes_text(kept))


def epoch_within_stop(values: Values) -> Values:
    if values[s.EPOCH] <= values[s.STOP]:
        return values
    notice = f"epoch: {values[s.EPOCH]:,} is past stop. Using {values[s.STOP]:,}."
    return values.with_changes(notice, epoch=values.texts["stop"])


def output_fits_data(values: Values) -> Values:
    if values[s.OUTPUT] != "sigmoid" or family_of(values) != "regression":
        return values
    return values.with_changes(
        "output: a sigmoid cannot answer below 0. Using auto.", output="auto"
    )


def output_follows_data(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """An output unit that was chosen for classes does not suit amounts, nor the other way round."""
    name = patch.get(s.DATA.key, values[s.DATA])
    to_amounts = name in DATASETS and DATASETS[name].family == "regression"
    if to_amounts == (family_of(values) == "regression") or values[s.OUTPUT] == "auto":
        return {}
    if values[s.OUTPUT] == "sigmoid":
        return {s.OUTPUT.key: "auto"}
    return {s.OUTPUT.key: "linear" if to_amounts else "tanh"}  # the loss stays squared error


def own_points_are_there(values: Values) -> Values:
    if values[s.DATA] != "own" or values[s.OWN]:
        return values
    return values.refused(NEEDS_FILE if values[s.FILE] else CUT_SHORT.format("points"))


RUN_CHECKS = (edits_fit_network, output_fits_data, own_points_are_there)
