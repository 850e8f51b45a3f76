"""The panel that looks into the selected unit, weight or point."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, ctx, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.components.class_views import examples, probability_bars
from dashboard.components.custom import Children, SliderName, UnitPicture, in_browser
from dashboard.components.forms.form import Actions
from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.markup import aria, box, button, card, data
from dashboard.components.player import PLAYER, TRAINER
from dashboard.components.trainer import Trainer
from dashboard.playback.experiments import experiment_link
from dashboard.playback.gradient_working import chain_rule_lines
from dashboard.playback.inspection import (
    WeightsOnShow,
    arithmetic_of,
    examples_in,
    formula_of,
    slope_of,
)
from dashboard.playback.selection import Cell, Point, Unit, selected, title_of
from dashboard.settings.checks import network_of
from dashboard.settings.sources import class_names
from dashboard.updates.form_changes import FormState
from engine.network import ParameterIndex

REACH = 5  # of the slider, unless the weight is already beyond it

TITLE, DETAILS, BOX, SLIDER, OFFER, FILLED = map(
    TRAINER.part, ("title", "details", "box", "slider", "offer", "filled")
)


def _selector(ids: FormIds, name: str, label: Children, icon: str = "", **more: Any) -> Component:
    return button(label, icon, id=ids.part("selector", select=name), **more)


def inspector(trainer: Trainer) -> Component:
    ids, is_locked = trainer.ids, trainer.controls.is_locked("weights")
    entry = dbc.Input(id=ids.part("box"), debounce=True, autocomplete="off", className="typed")
    slider = dcc.Slider(
        -REACH,
        REACH,
        0.05,
        value=0,
        id=ids.part("slider"),
        marks=None,
        updatemode="drag",
        allow_direct_input=False,
        disabled=is_locked,
    )
    editor = html.Fieldset(
        [html.Label(["Value", entry]), SliderName(slider, label="Weight")],
        id=ids.command("pause", "editor"),
        className="editor",
        disabled=is_locked,
    )
    body = box(
        "inspector-body",
        UnitPicture(),
        editor,
        html.Div(id=ids.part("details"), className="details"),
        tabIndex=0,
        role="group",
        **aria(label="Details of the selection"),
    )
    close = _selector(ids, "", "Close", "x-lg", className="quiet icon-only")
    head = [html.H2("Inspector", id=ids.part("title")), close]
    stores = (dcc.Store(id=ids.part(name)) for name in ("offer", "filled"))
    return card("inspector", head, body, inspect.gate(form=ids.name), *stores)


def _unit_details(ids: FormIds, weights: WeightsOnShow, unit: Unit) -> list[Component]:
    opening, terms, remark = formula_of(weights, unit)
    parts = [
        html.Span([_selector(ids, name, number, className="term"), symbol])
        for name, number, symbol in terms
    ]
    return [
        html.P([html.Span(opening), *parts], className="terms"),
        html.P(remark, className="hint"),
    ]


@latest_callback(
    Output(TITLE, "children"),
    Output(DETAILS, "children"),
    Output(OFFER, "data"),
    Input(PLAYER, "value"),
    Input(PLAYER, "weights"),
    State(SLIDER, "value"),
    State(BOX, "value"),
    State(TRAINER.part("actions"), "data"),
    State(TRAINER.state, "data"),
    when=State(PLAYER, "inspecting"),
)
def inspect(
    selection: dict[str, str],
    weights: WeightsOnShow | None,
    on_slider: float,
    in_box: str | None,
    actions: Actions,
    state: FormState,
) -> Any:
    if not weights:
        return no_update
    ids = FormIds("trainer", ctx.outputs_list[0]["id"]["form"])
    network = weights.unpacked()[0].network
    part = selected(selection.get("select", ""), network)
    offer: Any = no_update
    values = state.values
    if network_of(values) != network:  # the player has yet to catch up
        return no_update
    names = class_names(values)
    if isinstance(part, Point):
        point, given, verdict, lines, probabilities = arithmetic_of(weights, values, part)
        head = html.P([f"At epoch {weights.epoch:,}, {given} gives ", html.Strong(verdict)])
        sums = html.Ul([html.Li(line) for line in lines], className="working")
        bars = probability_bars(names, probabilities) if probabilities else None
        return [f"The point ({point})", [head, bars, sums], offer]
    if isinstance(part, Cell):
        title = f"Labelled “{names[part.label]}”, and called “{names[part.called]}”"
        found = examples_in(weights, part)
        count = html.P(f"At epoch {weights.epoch:,}, the count is {found.shape[1]:,}.")
        return [title, [count, examples(values, found, title) if found.size else None], offer]
    if isinstance(part, Unit):
        return [title_of(network, part, names), _unit_details(ids, weights, part), offer]
    if not isinstance(part, ParameterIndex):
        return ["Inspector", html.P("This network has no such part."), offer]
    value, gradient, meaning = slope_of(weights, part)
    text, reach = f"{value:.6g}", max(REACH, round(abs(value) + 1))
    # The editor is left alone while what was put into it is still on its way.
    is_settled = all(action.number <= state.done for action in actions)
    if is_settled and weights.link == experiment_link(values):
        offer = {"replaces": [in_box, on_slider], "text": text, "value": value, "reach": reach}
    details = [
        html.P(["Gradient ", html.Strong(gradient, **data(readout="gradient"))]),
        html.P(meaning, className="hint"),
        html.H3("The chain rule's working", className="hint"),
        html.Ul([html.Li(line) for line in chain_rule_lines(weights, part)], className="working"),
        _selector(ids, f"u{part.layer}.{part.unit}", "Show its unit", color="link"),
    ]
    return [title_of(network, part, names), details, offer]


in_browser(
    "selectPart",
    Output(PLAYER, "value", allow_duplicate=True),
    Input(TRAINER.part("selector", select=ALL), "n_clicks"),
)
in_browser(
    "fillEditor",
    Output(BOX, "value"),
    Output(SLIDER, "value"),
    Output(SLIDER, "min"),
    Output(SLIDER, "max"),
    Output(FILLED, "data"),
    Input(OFFER, "data"),
    State(BOX, "value"),
    State(SLIDER, "value"),
)
in_browser(
    "editWeight",
    Output(TRAINER.inbox, "data", allow_duplicate=True),
    Input(BOX, "value"),
    Input(SLIDER, "value"),
    Input(FILLED, "data"),
    State(PLAYER, "value"),
    State(PLAYER, "position"),
)
