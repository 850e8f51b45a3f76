"""The controls that decide a run, as the playground, the lessons and /trials show them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.components.controls import Controls
from dashboard.components.custom import Children, Thumbnail
from dashboard.components.markup import box
from dashboard.playback.scenes import Model, describe_network, packed
from dashboard.settings import training as s
from dashboard.settings.kinds import Choice, Flag, MultiChoice
from dashboard.settings.setting import Setting
from engine.data.datasets import DATASETS, FAMILIES, generate
from engine.network import Network


@cache
def _sample(name: str) -> Model:
    data, is_regression = generate(name, 90, 0), DATASETS[name].family == "regression"
    return {
        **describe_network(Network(regression=is_regression), data.window),
        "train": packed(data.train),
    }


def _dataset_buttons(controls: Controls, group: str, names: Sequence[str]) -> Component:
    options = [
        {
            "label": [
                Thumbnail(models=[_sample(name)], kind="points"),
                html.Span(DATASETS[name].label),
            ],
            "value": name,
        }
        for name in names
    ]
    buttons: Component = dbc.RadioItems(
        options,
        **controls.bound("dataset", group),
        className="dataset-buttons",
        inputClassName="btn-check",
    )
    return buttons


def dataset_picker(controls: Controls, names: Sequence[str]) -> Children:
    head = controls.head("data", html.Span(s.DATA.label), s.DATA.label, s.DATA.help)
    return controls.restricted(
        ["data"], head, box("thumbnails", _dataset_buttons(controls, "some", names))
    )


def all_data(controls: Controls, yours: Children = None) -> Children:
    """A menu picks the family whose buttons are on show. `yours` goes with the first."""
    groups: list[Component] = []
    for family in FAMILIES:
        names = [name for name, dataset in DATASETS.items() if dataset.family == family]
        buttons = _dataset_buttons(controls, family, names), yours if not groups else None
        groups.append(controls.shown_when(f"family {family}", "buttons", *buttons))
    kinds = controls.select("Kind of data", FAMILIES, "family", s.DATA.key)
    menu = controls.restricted(["problem"], kinds, kind="control-value")
    head = controls.head("data", html.Span(s.DATA.label), s.DATA.label, s.DATA.help, menu)
    return controls.restricted(["data"], head, box("thumbnails", *groups), kind="all-data")


def control_for(controls: Controls, setting: Setting[Any]) -> Children:
    """The control that suits a setting's kind."""
    if setting.key == s.HIDDEN.key:
        return controls.widths(setting)
    if isinstance(setting.kind, MultiChoice):
        return controls.buttons(setting)
    if isinstance(setting.kind, Choice):
        return (
            controls.slider(setting) if setting.key == s.ACTIVATION.key else controls.menu(setting)
        )
    if isinstance(setting.kind, Flag):
        return controls.switch(setting)
    return controls.slider(setting) if setting.kind.spec()["stops"] else controls.number(setting)


def essentials(controls: Controls) -> list[Children]:
    return [control_for(controls, setting) for setting in (s.HIDDEN, s.ACTIVATION, s.LR)]


def details(controls: Controls, *more_training: Setting[Any]) -> list[tuple[str, list[Children]]]:
    """The rest, as sections for `folds`."""

    def each(*settings: Setting[Any]) -> list[Children]:
        return [control_for(controls, setting) for setting in settings]

    def only_for(condition: str, *settings: Setting[Any]) -> Children:
        made = [control for control in each(*settings) if control is not None]
        return controls.shown_when(condition, "sampling", *made) if made else None

    four = html.P("This set always has the same four points.", className="hint")
    points = [
        *each(s.INPUTS),
        only_for("any size", s.POINTS, s.TEST_POINTS),
        None if controls.is_hidden("points") else controls.shown_when("fixed size", "note", four),
        only_for("generated data", s.NOISE),
        only_for("own data", s.HOLDOUT),
        *each(s.DATA_SEED),
    ]
    return [
        ("Points and features", points),
        ("Training", each(s.OPTIMIZER, s.BATCH, s.ORDER, s.OUTPUT, s.INIT, s.SEED, *more_training)),
        ("Regularisation", each(s.L1, s.L2, s.PENALTY, s.DROPOUT)),
    ]
