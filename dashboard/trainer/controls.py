"""The controls that decide a run, as the playground, the lessons and /trials show them."""

from collections.abc import Sequence
from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, html
from dash.development.base_component import Component

from dashboard.dense.samples import sample_of
from dashboard.settings import training as s
from dashboard.settings.kinds import Choice, Flag, MultiChoice
from dashboard.settings.setting import Setting
from dashboard.settings.sources import FAMILIES, FAMILY_OF
from dashboard.trainer.components import Thumbnail
from dashboard.trainer.conditions import (
    HAS_ANY_SIZE,
    HAS_FIXED_SIZE,
    HAS_NAMED_COLUMNS,
    IS_GENERATED,
    IS_TABLE,
    has_more_inputs,
    has_one_output,
    has_two_inputs,
    in_family,
)
from dashboard.trainer.control_kinds import AXIS_NAMES, axis_options, input_options
from dashboard.ui.components import Children, in_browser
from dashboard.ui.conditions import Condition, lacks
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import box

NEURONS_HELP = "The width of every hidden layer. To set one alone, use − and + above it."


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
        groups.append(controls.shown_when(in_family(family), "buttons", buttons))
    kinds = controls.select("Kind of data", FAMILIES, "family", s.DATA.key)
    menu = controls.restricted(["problem"], kinds, kind="control-value")
    head = controls.head("data", html.Span(s.DATA.label), s.DATA.label, s.DATA.help, menu)
    return controls.restricted(["data"], head, box("thumbnails", *groups, yours), kind="all-data")


def table_inputs(controls: Controls) -> Children:
    setting = s.TABLE_INPUTS
    head = controls.head(setting.key, html.Span(setting.label), setting.label, setting.help)
    options, bound = input_options(controls.values), controls.bound("inputs", setting.key)
    chips = dbc.Checklist(options, **bound, className="chips", inputClassName="btn-check")
    return controls.restricted([setting.key], head, chips)


def axis_menus(controls: Controls) -> Component:
    """With more than two inputs, which two the picture shows."""
    options = axis_options(controls.values)
    menus = [
        html.Label([name.capitalize(), dbc.Select(options, **controls.bound("axis", name))])
        for name in AXIS_NAMES
    ]
    return controls.shown_when(has_more_inputs, "axes", box("control axis-menus", *menus))


def widths(controls: Controls) -> Children:
    """Two sliders over the one list of widths."""
    key = s.HIDDEN.key

    def one(kind: str, label: str, text: str, counts: range) -> Children:
        value = html.Span(id=controls.ids.part("count", of=kind), className="control-value")
        slider = controls.bare_slider(kind, key, label, {n: str(n) for n in counts}, kind)
        head = controls.head(kind, html.Span(label), label, text, value)
        return controls.restricted([key, kind], head, slider)

    if controls.is_hidden(key):
        return None
    layers = one("layers", s.HIDDEN.label, s.HIDDEN.help, range(s.MAX_LAYERS + 1))
    neurons = one("neurons", "Neurons per layer", NEURONS_HELP, range(1, s.MAX_WIDTH + 1))
    return box("control-widths", layers, controls.usable_when(lacks(s.HIDDEN, ""), key, neurons))


def control_for(controls: Controls, setting: Setting[Any]) -> Children:
    """The control that suits a setting's kind."""
    if setting.key == s.HIDDEN.key:
        return widths(controls)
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

    def only_for(condition: Condition, *settings: Setting[Any]) -> Children:
        made = [control for control in each(*settings) if control is not None]
        return controls.shown_when(condition, "sampling", *made) if made else None

    four = html.P("This set always has the same four points.", className="hint")
    points = [
        only_for(HAS_NAMED_COLUMNS, s.TABLE_INPUTS),
        only_for(has_two_inputs, s.FEATURES),
        only_for(HAS_ANY_SIZE, s.POINTS, s.TEST_POINTS),
        None if controls.is_hidden("points") else controls.shown_when(HAS_FIXED_SIZE, "note", four),
        only_for(IS_GENERATED, s.NOISE),
        only_for(IS_TABLE, s.HOLDOUT, s.SCALE),
        *each(s.VALIDATION, s.HIDE_TEST, s.DATA_SEED),
    ]
    return [
        ("Points and features", points),
        (
            "Training",
            [
                *each(*s.STEPPING),
                only_for(has_one_output, s.OUTPUT),
                *each(s.INIT, s.SEED, *more_training),
            ],
        ),
        ("Regularisation", each(*s.REGULARISATION)),
    ]


in_browser(
    "showCounts",
    Output(ANY_FORM.part("count", of=ALL), "children"),
    Input(ANY_FORM.control(ALL, "hidden"), "value"),
    Input(ANY_FORM.state, "data"),
    initial_call=True,
)
