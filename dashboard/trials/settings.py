"""The settings of a trial: many seeds of an experiment, with one or two settings varied."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dashboard.formats import shorten
from dashboard.settings import training as s
from dashboard.settings.changes import MAX_CHANGES, Change, changes_text, place_named
from dashboard.settings.checks import RUN_CHECKS, settings_follow_data
from dashboard.settings.comparison import PER_PANE, Differences
from dashboard.settings.kinds import Choice, Integer, MultiChoice, Numbers, Text, UnusableError
from dashboard.settings.setting import Form, Setting, Values
from dashboard.settings.sources import input_names, is_regression, table_in

MAX_SEEDS = 100
MAX_VALUES = 8

EPOCHS = replace(
    s.EPOCH, label="Epochs", kind=Integer(0, s.MAX_EPOCHS, (0, 10, 30, 100, 300, 1000, 2000, 3000)),
    default="300", help="How long each run trains.", role="model",
)  # fmt: skip

SEVERAL = Setting(
    "several", "Several settings", Differences(PER_PANE | {EPOCHS.key: EPOCHS}), "", ""
)

# What can be varied, and the values to try when none are given.
VARIABLE: dict[str, tuple[Setting[Any], str]] = {
    setting.key: (setting, usual)
    for setting, usual in (
        *s.TRIAL_VALUES,
        (EPOCHS, "30;100;300"),
        (SEVERAL, "hidden:4;lr:0.1|hidden:8,8;lr:0.03"),
    )
}
NAMES = {key: each.label for key, (each, _) in VARIABLE.items()} | {"hidden": "Layer widths"}
_VARIED = Choice({"none": "Nothing"} | NAMES)
_LISTING = (
    f"Up to {MAX_VALUES} values, with semicolons between. Write none for no hidden layer. "
    "Leave it empty for some usual ones. For several settings at once, each value is a list such "
    "as hidden:4;lr:0.1, with | between the lists."
)

SEEDS = Setting(
    "seeds", "Seeds", Integer(1, MAX_SEEDS, (1, 5, 10, 20, 50, 100)), "20",
    "How many runs of each kind to train, counting up from the experiment's own seeds.",
)  # fmt: skip
VARY = Setting("vary", "Vary", _VARIED, "none", "The setting to compare.")
VALUES = Setting("values", "Values", Text(400), "", _LISTING)
ACROSS = Setting("across", "And vary", _VARIED, "none", "A second setting, to make a grid.")
ACROSS_VALUES = Setting("across_values", "Its values", Text(400), "", _LISTING)
RESEED = Setting(
    "reseed", "Each run has new", Choice({"weights": "Weights", "data": "Data", "both": "Both"}),
    "weights", "What differs from run to run. Constant starting weights differ only by data.",
)  # fmt: skip
JUDGE = Setting(
    "judge", "Judge by",
    Choice({"test_accuracy": "Test accuracy", "train_accuracy": "Train accuracy",
            "test_loss": "Test loss", "train_loss": "Train loss",
            "validation_accuracy": "Validation accuracy", "validation_loss": "Validation loss",
            "circles": "The true circles"}),
    "test_accuracy",
    "The true circles are 2,000 points with no noise and no gaps, for the Circles data. "
    "A perfect run gets every judged point right.",
)  # fmt: skip
LEFT_OUT = Setting(
    "left_out", "Left out", Integer(0, MAX_CHANGES), "0",
    "How many typed weights were left out when the experiment was brought here.", "view",
)  # fmt: skip
TRIAL: tuple[Setting[Any], ...] = (
    EPOCHS, SEEDS, VARY, VALUES, ACROSS, ACROSS_VALUES, RESEED, JUDGE, LEFT_OUT
)  # fmt: skip
AXES = ((VARY, VALUES), (ACROSS, ACROSS_VALUES))


def _items(setting: Setting[Any], listing: str) -> list[str]:
    is_list = isinstance(setting.kind, Numbers | MultiChoice)
    between = "[|]" if setting is SEVERAL else "[;|]" if is_list else "[;|,]"
    items = (item.strip() for item in re.split(between, listing))
    return ["" if item.lower() == "none" else item for item in items if item]


def _read_items(setting: Setting[Any], listing: str) -> tuple[list[str], list[str]]:
    """The tidy texts, each once, and what is wrong with the rest."""
    texts, faults = [], []
    for item in _items(setting, listing):
        try:
            texts.append(setting.kind.normalise(item))
        except UnusableError as error:
            faults.append(f"“{shorten(item)}” {error}. It is left out.")
    return list(dict.fromkeys(texts)), faults


def varied(values: Values) -> dict[str, list[str]]:
    """Each varied key, with the tidy texts that it takes: none, if none can be used."""
    found = {}
    for chooser, listing in AXES:
        if values[chooser] != "none":
            setting, usual = VARIABLE[values[chooser]]
            found[setting.key] = _read_items(setting, values[listing] or usual)[0]
    return found


def settings_in(texts: Mapping[str, str]) -> dict[str, str]:
    """What one value of each varied key sets."""
    single = {key: text for key, text in texts.items() if key != SEVERAL.key}
    return SEVERAL.kind.value(texts.get(SEVERAL.key, "")) | single


def listing_of(key: str, texts: Sequence[str]) -> str:
    return ("|" if key == SEVERAL.key else ";").join(text or "none" for text in texts)


def _why_idle(values: Values, key: str) -> str:
    """Why varying this setting would give the same runs again, if it would."""
    names = varied(values).get("data") or [values[s.DATA]]
    each = [values.with_changes(data=name, inputs="") for name in names if name != values[s.DATA]]
    each += [values] if values[s.DATA] in names else []
    are_tables = [table_in(run) is not None for run in each]
    if key in {s.POINTS.key, s.NOISE.key} and all(are_tables):
        return f"a table's rows are given. To train on fewer, vary {s.HOLDOUT.label}"
    if key in {s.HOLDOUT.key, s.SCALE.key} and not any(are_tables):
        return "it is only for tables"
    if key == s.FEATURES.key and all(len(input_names(run)) != 2 for run in each):
        return "they are worked out from two inputs"
    return ""


def values_fit_settings(values: Values) -> Values:
    if values[VARY] == values[ACROSS] != "none":
        values = values.with_changes("across: it is the same as vary. Using none.", across="none")
    for chooser, listing in AXES:
        if why := _why_idle(values, values[chooser]):
            notice = f"{chooser.key}: {NAMES[values[chooser]]} would change nothing, as {why}."
            values = values.with_changes(notice, **{chooser.key: "none", listing.key: ""})
        if values[chooser] == "none":
            continue
        kept, faults = _read_items(VARIABLE[values[chooser]][0], values[listing])
        if len(kept) > MAX_VALUES:
            faults.append(f"only the first {MAX_VALUES} are used.")
        if len(kept) == 1 and "," in kept[0] and values[chooser] != SEVERAL.key:
            several = kept[0].replace(",", ";")
            faults.append(f"“{kept[0]}” is one network. To compare several, write {several}.")
        for fault in faults:
            values = values.with_changes(f"{listing.key}: {fault}")
        if kept or not faults:  # an empty list would stand for the usual values
            tidy = listing_of(values[chooser], kept[:MAX_VALUES])
            values = values.with_changes(**{listing.key: tidy})
    return values


def values_follow_choice(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """One setting's values mean nothing to another."""
    return {listing.key: "" for chooser, listing in AXES if chooser.key in patch}


def _overriding_changes(values: Values) -> list[Change]:
    """Changes during the run that put one value in place of those that the trial compares."""
    axes = varied(values)
    bundles = [SEVERAL.kind.value(text) for text in axes.get(SEVERAL.key, [])]
    if any(s.CHANGES.key in bundle for bundle in bundles):
        return []
    keys = {*axes, *(key for bundle in bundles for key in bundle)}
    return [change for change in values[s.CHANGES] if change.name in keys]


def varied_values_hold(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """A setting that is chosen to be varied keeps each of its values for the whole run."""
    if not any(setting.key in patch for axis in AXES for setting in axis):
        return {}
    overriding = _overriding_changes(values.with_changes(**patch))
    kept = [change for change in values[s.CHANGES] if change not in overriding]
    return {s.CHANGES.key: changes_text(kept)} if overriding else {}


def overrides_are_named(values: Values) -> Values:
    """A link keeps its numbers, so it is only told."""
    if not (overriding := _overriding_changes(values)):
        return values
    epoch, key, text = overriding[0]
    return values.with_changes(
        f"changes: from epoch {epoch:,}, {NAMES[key]} is {text} in every run, whatever value it "
        "began with. Leave the changes out to compare the values fairly."
    )


def with_new_weights(values: Values) -> dict[str, str]:
    """Typed weights would be the same from every seed, so a trial begins without them."""
    kept = [change for change in values[s.CHANGES] if not place_named(change.name)]
    typed = len(values[s.CHANGES]) - len(kept)
    return {s.CHANGES.key: changes_text(kept), LEFT_OUT.key: str(typed)}


def judge_fits_data(values: Values) -> Values:
    axes = varied(values)
    bundles = map(SEVERAL.kind.value, axes.get(SEVERAL.key, [""]))
    names = axes.get("data", [each.get("data", values[s.DATA]) for each in bundles])
    regression = any(is_regression(values.with_changes(data=name, inputs="")) for name in names)
    if not (regression and "accuracy" in values[JUDGE]):
        return values
    judge = values[JUDGE].replace("accuracy", "loss")
    return values.with_changes(f"judge: a regression has no accuracy. Using {judge}.", judge=judge)


TRIALS = Form(
    "/trials",
    (*s.RUN, *TRIAL),
    checks=(*RUN_CHECKS, values_fit_settings, judge_fits_data, overrides_are_named),
    consequences=(settings_follow_data, values_follow_choice, varied_values_hold),
)
