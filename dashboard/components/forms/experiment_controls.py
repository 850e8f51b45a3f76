"""The controls that decide a run, as the playground, the lessons and /trials show them."""

from collections.abc import Sequence
from typing import Any

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.components.custom import Children, Thumbnail
from dashboard.components.forms.control_values import AXIS_NAMES, options_for
from dashboard.components.forms.controls import Controls
from dashboard.components.markup import box
from dashboard.lesson_maths.card_pictures import sample_of
from dashboard.settings import training as s
from dashboard.settings.kinds import Choice, Flag, MultiChoice
from dashboard.settings.setting import Setting
from dashboard.settings.sources import FAMILIES, FAMILY_OF


def _dataset_buttons(controls: Controls, group: str, names: Sequence[str]) -> Component:
    options = [
        {
            "label": [
                Thumbnail(models=[sample_of(name)], kind="points"),
                html.Span(s.DATA.in_words(name)),
            ],
            "value": name,
        }
        for name in names
    ]
    buttons: Component = dbc.RadioItems(
        options,
        **controls.bound("dataset", group),
        name=controls.group_name(f"dataset-{group}"),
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
    """A menu picks the family whose buttons are on show. `yours` goes with every one."""
    groups: list[Component] = []
    for family in FAMILIES:
        names = [name for name, each in FAMILY_OF.items() if each == family]
        buttons = _dataset_buttons(controls, family, names)
        groups.append(controls.shown_when(f"family {family}", "buttons", buttons))
    kinds = controls.select("Kind of data", FAMILIES, "family", s.DATA.key)
    menu = controls.restricted(["problem"], kinds, kind="control-value")
    head = controls.head("data", html.Span(s.DATA.label), s.DATA.label, s.DATA.help, menu)
    return controls.restricted(["data"], head, box("thumbnails", *groups, yours), kind="all-data")


def table_inputs(controls: Controls) -> Children:
    setting = s.TABLE_INPUTS
    head = controls.head(setting.key, html.Span(setting.label), setting.label, setting.help)
    options, bound = options_for(controls.values, "inputs"), controls.bound("inputs", setting.key)
    chips = dbc.Checklist(options, **bound, className="chips", inputClassName="btn-check")
    return controls.restricted([setting.key], head, chips)


def axis_menus(controls: Controls) -> Component:
    """With more than two inputs, which two the picture shows."""
    options = options_for(controls.values, "axis")
    menus = [
        html.Label([name.capitalize(), dbc.Select(options, **controls.bound("axis", name))])
        for name in AXIS_NAMES
    ]
    return controls.shown_when("more inputs", "axes", box("control axis-menus", *menus))


def control_for(controls: Controls, setting: Setting[Any]) -> Children:
    """The control that suits a setting's kind."""
    if setting.key == s.HIDDEN.key:
        return controls.widths(setting)
    if setting.key == s.TABLE_INPUTS.key:
        return table_inputs(controls)
    if isinstance(setting.kind, MultiChoice):
        return controls.buttons(setting)
    if isinstance(setting.kind, Choice):
        return (
            controls.slider(setting) if setting.key == s.ACTIVATION.key else controls.menu(setting)
        )
    if isinstance(setting.kind, Flag):
        return controls.switch(setting)
    return controls.slider(setting) if setting.stops else controls.number(setting)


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
        only_for("real table", s.TABLE_INPUTS),
        only_for("two inputs", s.FEATURES),
        only_for("any size", s.POINTS, s.TEST_POINTS),
        None if controls.is_hidden("points") else controls.shown_when("fixed size", "note", four),
        only_for("generated data", s.NOISE),
        only_for("table", s.HOLDOUT, s.SCALE),
        *each(s.VALIDATION, s.HIDE_TEST, s.DATA_SEED),
    ]
    return [
        ("Points and features", points),
        (
            "Training",
            [
                *each(s.OPTIMIZER, s.BATCH, s.ORDER),
                only_for("one output", s.OUTPUT),
                *each(s.INIT, s.SEED, *more_training),
            ],
        ),
        ("Regularisation", each(s.L1, s.L2, s.PENALTY, s.DROPOUT)),
    ]
