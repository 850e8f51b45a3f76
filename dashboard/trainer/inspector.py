"""The panel that looks into the selected unit, weight or point."""

from typing import Any
from urllib.parse import parse_qs

from dash import ALL, Input, Output, State, ctx, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import BaseModel

from dashboard.dense.experiments import experiment_link
from dashboard.dense.gradient_working import chain_rule_lines
from dashboard.dense.inspection import (
    WeightsOnShow,
    arithmetic_of,
    examples_in,
    formula_of,
    slope_of,
)
from dashboard.dense.selection import ConfusionCell, Point, Unit, selected, title_of
from dashboard.settings.checks import network_of
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names
from dashboard.settings.training import SELECT
from dashboard.trainer.class_views import examples, probability_bars
from dashboard.trainer.components import ForSelection, UnitPicture, WeightEditor
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.player import PLAYER, TRAINER
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children, in_browser
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import aria, box, button, card, data
from engine.network import ParameterIndex

REACH = 5  # of the slider, unless the weight is already beyond it

TITLE, DETAILS, EDITOR = TRAINER.part("title"), TRAINER.part("details"), TRAINER.sender("editor")


class Edit(BaseModel):
    stamp: float


def _selector(ids: FormIds, name: str, label: Children, icon: str = "", **more: Any) -> Component:
    return button(label, icon, id=ids.part("selector", select=name), **more)


def _selecting_steps(values: Values) -> list[int]:
    """Their places in the tour, from 0."""
    steps = values.form.lesson.steps if values.form.lesson else []
    return [at for at, step in enumerate(steps) if SELECT.key in parse_qs(step.set)]


def inspector(trainer: Trainer) -> Component:
    ids, is_locked = trainer.ids, trainer.controls.is_locked("weights")
    body = box(
        "inspector-body",
        UnitPicture(),
        WeightEditor(id=ids.sender("editor"), disabled=is_locked),
        ForSelection(id=ids.part("details"), tag="div", className="details"),
        tabIndex=0,
        role="group",
        **aria(label="Details of the selection"),
    )
    close = _selector(ids, "", "Close", "x-lg", className="quiet icon-only")
    head = [ForSelection(id=ids.part("title"), tag="h2"), close]
    steps = dcc.Store(id=ids.part("inspected-steps"), data=_selecting_steps(trainer.values))
    return card("inspector", head, body, steps, inspect.gate(wanted=False, form=ids.name))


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


def _weight_details(ids: FormIds, weights: WeightsOnShow, place: ParameterIndex) -> list[Component]:
    _, gradient, meaning = slope_of(weights, place)
    return [
        html.P(["Gradient ", html.Strong(gradient, **data(readout="gradient"))]),
        html.P(meaning, className="hint"),
        html.H3("The chain rule's working", className="hint"),
        html.Ul([html.Li(line) for line in chain_rule_lines(weights, place)], className="working"),
        _selector(ids, f"u{place.layer}.{place.unit}", "Show its unit", color="link"),
    ]


def _title_and_details(
    ids: FormIds, weights: WeightsOnShow, values: Values, select: str
) -> tuple[str, Children]:
    network, names = network_of(values), class_names(values)
    part = selected(select, network)
    if isinstance(part, Point):
        point, given, verdict, lines, probabilities = arithmetic_of(weights, values, part)
        head = html.P([f"At epoch {weights.epoch:,}, {given} gives ", html.Strong(verdict)])
        sums = html.Ul([html.Li(line) for line in lines], className="working")
        bars = probability_bars(names, probabilities) if probabilities else None
        return f"The point ({point})", [head, bars, sums]
    if isinstance(part, ConfusionCell):
        title = f"Labelled “{names[part.label]}”, and called “{names[part.called]}”"
        found = examples_in(weights, part)
        count = html.P(f"At epoch {weights.epoch:,}, the count is {found.shape[1]:,}.")
        return title, [count, examples(values, found, title) if found.size else None]
    if isinstance(part, Unit):
        return title_of(network, part, names), _unit_details(ids, weights, part)
    if isinstance(part, ParameterIndex):
        return title_of(network, part, names), _weight_details(ids, weights, part)
    return "Inspector", html.P("This network has no such part.")


def _offer(weights: WeightsOnShow, select: str, edit: Edit | None) -> Any:
    """The selected weight's value, for the editor."""
    experiment, parameters = weights.unpacked()
    part = selected(select, experiment.network)
    if not isinstance(part, ParameterIndex):
        return no_update
    value = float(parameters[experiment.network.places[part]])
    return {
        "select": select,
        "text": f"{value:.6g}",
        "reach": max(REACH, round(abs(value) + 1)),
        "after": edit.stamp if edit else None,
    }


@latest_callback(
    output={
        "title": Output(TITLE, "children"),
        "title_is_for": Output(TITLE, "select"),
        "details": Output(DETAILS, "children"),
        "details_are_for": Output(DETAILS, "select"),
        "offer": Output(EDITOR, "offer"),
    },
    inputs={
        "run": NewestRun.inputs(TRAINER),
        "edit": State(EDITOR, "action"),
    },
)
def inspect(run: NewestRun, edit: Edit | None) -> Outputs:
    state, weights = run.coming()
    values = state.values
    if not weights or network_of(values) != weights.unpacked()[0].network:
        return {}  # the player has yet to catch up
    ids, select = FormIds("trainer", ctx.outputs_list[0]["id"]["form"]), values.texts[SELECT.key]
    title, details = _title_and_details(ids, weights, values, select)
    found = {"title": title, "title_is_for": select, "details": details, "details_are_for": select}
    # The editor is left alone while what was put into it is still on its way.
    is_done = all(action.number <= state.done for action in run.actions)
    if is_done and weights.link == experiment_link(values):
        found["offer"] = _offer(weights, select, edit)
    return found


in_browser(
    "needsInspection",
    Output(inspect.gate_id(form=TRAINER.name), "wanted"),
    TRAINER.step,
    Input(PLAYER, "inspecting"),
    State(TRAINER.part("inspected-steps"), "data"),
    initial_call=True,
)
in_browser(
    "selectPart",
    Output(PLAYER, "value", allow_duplicate=True),
    Input(TRAINER.part("selector", select=ALL), "n_clicks"),
)
