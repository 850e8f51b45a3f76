"""What a run's settings mean together, and how clashes between them are settled."""

from collections.abc import Mapping

from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.changes import changes_text, place_name
from dashboard.settings.setting import Values
from dashboard.settings.sources import (
    class_names,
    features_fit_inputs,
    input_names,
    inputs_fit_table,
    is_regression,
)
from engine.data.features import measurement_names
from engine.network import Network

CUT_SHORT = (
    "This link was cut short or damaged: its {} are incomplete. Mail and chat programs do that to "
    "long links. Ask for it again, in a text file if need be."
)
NEEDS_FILE = (
    "This experiment uses a table that is too long for a link. It needs the file that it was "
    "made from."
)


def network_of(values: Values) -> Network:
    hidden = tuple(int(width) for width in values[s.HIDDEN])
    inputs, classes, output = len(input_names(values)), len(class_names(values)), values[s.OUTPUT]
    features = values[s.FEATURES] if inputs == 2 else measurement_names(inputs)
    if classes > 2:
        return Network(features, hidden, values[s.ACTIVATION], "softmax", outputs=classes)
    if output == "auto" or (not classes and output == "sigmoid"):
        output = "sigmoid" if classes else "linear"
    return Network(features, hidden, values[s.ACTIVATION], output, regression=not classes)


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
    if values[s.OUTPUT] != "auto" and len(class_names(values)) > 2:
        return values.with_changes(
            "output: more than two classes have softmax. Using auto.", output="auto"
        )
    if values[s.OUTPUT] == "sigmoid" and is_regression(values):
        return values.with_changes(
            "output: a sigmoid cannot answer below 0. Using auto.", output="auto"
        )
    return values


def settings_follow_data(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """What was chosen for one kind of data, and does not suit the next, goes without a notice."""
    if {s.DATA.key, s.OWN.key, s.TABLE_INPUTS.key}.isdisjoint(patch):
        return {}
    found = {s.AXES.key: "", s.SELECT.key: ""} if s.AXES.key in values.texts else {}
    if s.TABLE_INPUTS.key not in patch:
        found[s.TABLE_INPUTS.key] = ""
    asked = {**values.texts, **found, **patch, s.CHANGES.key: ""}
    new = links.read_pairs(values.form, asked.items())
    if input_names(new) == input_names(values):
        found.pop(s.SELECT.key, None)
    fitted = {s.FEATURES.key, s.OUTPUT.key, s.GROUP.key}.intersection(new.texts)
    found |= {key: new.texts[key] for key in fitted}
    if found[s.OUTPUT.key] != "auto" and is_regression(new) != is_regression(values):
        found[s.OUTPUT.key] = "linear" if is_regression(new) else "tanh"  # still squared error
    return {key: text for key, text in found.items() if text != values.texts[key]}


def own_points_are_there(values: Values) -> Values:
    if values[s.DATA] != "own" or values[s.OWN]:
        return values
    return values.refused(CUT_SHORT.format("points"))


def file_is_there(values: Values) -> Values:
    """It comes first: until the file is read, nobody knows the network's inputs and outputs."""
    is_missing = values[s.DATA] == "own" and values[s.FILE] and not values[s.OWN]
    return values.refused(NEEDS_FILE) if is_missing else values


RUN_CHECKS = (
    file_is_there,
    inputs_fit_table,
    features_fit_inputs,
    edits_fit_network,
    output_fits_data,
    own_points_are_there,
)
