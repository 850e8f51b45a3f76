"""A setting's control. The markup is static; assets/js/core/controls.js shows the value in it."""

import json
from collections.abc import Sequence
from typing import Any

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.settings.kinds import Choice
from dashboard.settings.setting import Setting
from dashboard.widgets.parts import Children, aria, box, data

NEURONS_HELP = "The width of every hidden layer. To set one alone, use − and + above it."


def _help(label: str, text: str) -> Component:
    mark = html.Summary(html.Span(f"About {label}", className="visually-hidden"))
    return html.Details([mark, html.P(text)], className="help")


def _frame(setting: Setting[Any], kind: str, *children: Children) -> Component:
    attributes = data(control=kind, key=setting.key, part=setting.key)
    return html.Fieldset(list(children), className=f"control control-{kind}", **attributes)


def _range(name: str, label: str, help_text: str, last: int, value: Children) -> list[Component]:
    """A range input over positions 0 to `last`. dcc.Slider cannot be given an accessible name."""
    identity = {"slider": name}
    caption = html.Label(label, htmlFor=json.dumps(identity, separators=(",", ":")))
    return [
        box("control-head", caption, _help(label, help_text), value),
        dbc.Input(id=identity, type="range", min=0, max=last, step=1, value=0, className="slider"),
    ]


def _typed(setting: Setting[Any]) -> Component:
    return html.Label(
        [
            html.Span(f"Type {setting.label}", className="visually-hidden"),
            dbc.Input(id=f"box-{setting.key}", type="text", autocomplete="off", className="typed"),
        ],
        className="control-value",
    )


def _head(setting: Setting[Any], *more: Children) -> Component:
    name = html.Span(setting.label, id=f"name-{setting.key}")
    return box("control-head", name, _help(setting.label, setting.help), *more)


def slider(setting: Setting[Any]) -> Component:
    """A slider over the setting's stops. Numbers between the stops can be typed beside it."""
    spec = setting.kind.spec()
    named = isinstance(setting.kind, Choice)
    value = html.Span(className="control-value") if named else _typed(setting)
    parts = _range(setting.key, setting.label, setting.help, len(spec["stops"]) - 1, value)
    if named:
        names = [html.Span(label, **data(value=name)) for name, label in spec["labels"].items()]
        parts.append(box("stops", *names, **aria(hidden="true")))
    return _frame(setting, "slider", *parts)


def number(setting: Setting[Any]) -> Component:
    return _frame(setting, "slider", _head(setting, _typed(setting)))


def line(setting: Setting[str]) -> Component:
    """A line of text."""
    return _frame(setting, "line", _head(setting, _typed(setting)))


def widths(setting: Setting[Any]) -> Component:
    """Two sliders over the one list of widths."""
    spec = setting.kind.spec()
    depth = _range(
        "layers", setting.label, setting.help, spec["most"], html.Span(className="control-value")
    )
    width = _range(
        "neurons",
        "Neurons per layer",
        NEURONS_HELP,
        spec["high"] - 1,
        html.Span(className="control-value"),
    )
    parts = [
        html.Fieldset(depth, **data(part="layers")),
        html.Fieldset(width, **data(part="neurons")),
    ]
    return _frame(setting, "widths", *parts)


def menu(setting: Setting[Any], titled: bool = True) -> Component:
    options = [
        html.Option(text, value=name) for name, text in setting.kind.spec()["labels"].items()
    ]
    select = html.Select(options, className="form-select", **aria(label=setting.label))
    return _frame(setting, "menu", _head(setting, select) if titled else select)


def buttons(
    setting: Setting[Any], style: str = "segments", only: Sequence[str] = (), titled: bool = True
) -> Component:
    """A button for each choice. For a list setting, any number of them can be on."""
    spec = setting.kind.spec()
    kind = "several" if "least" in spec else "choice"
    choices = [
        html.Button(label, **data(value=name, part=name if kind == "several" else None))
        for name, label in spec["labels"].items()
        if not only or name in only
    ]
    group = box(style, *choices, role="group", **aria(label=setting.label))
    return _frame(setting, kind, *([_head(setting)] if titled else []), group)


def switch(setting: Setting[bool]) -> Component:
    toggle = html.Button(setting.label, role="switch", className="switch", **aria(checked="false"))
    return _frame(
        setting, "switch", box("control-head", toggle, _help(setting.label, setting.help))
    )


def folded(title: str, *children: Children) -> Component:
    """Settings that are put away until wanted."""
    return html.Details([html.Summary(title), box("control-list", *children)], className="fold")
