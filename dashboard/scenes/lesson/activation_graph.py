"""The graph of a trainer's activation, which a lesson's step shows with the mark `graph`."""

import numpy as np
from dash import Output, html
from dash.development.base_component import Component

from dashboard.errors import RefusedError
from dashboard.settings.training import ACTIVATION
from dashboard.trainer.newest_settings import NewestRunSettings
from dashboard.trainer.player import TRAINER
from dashboard.ui.components import Html
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, card, key
from dashboard.ui.templates import render
from engine import Array
from engine.activations import ACTIVATIONS

SUMS = np.union1d(np.linspace(-3, 3, 61), [1e-4])  # one just past 0, where ReLU's slope jumps


def activation_graph(ids: FormIds) -> Component:
    head = [
        html.H2("Activation"),
        box("legend", key("output", "output"), key("slope", "its slope")),
    ]
    plot = Html(id=ids.part("activation"), html="", className="activation-plot")
    return card("activation-graph picture", head, plot, draw_activation.gate(form=ids.name))


def _line(heights: Array) -> str:
    return " ".join(f"{100 * z:.0f},{-100 * a:.0f}" for z, a in zip(SUMS, heights, strict=True))


@latest_callback(
    Output(TRAINER.part("activation"), "html"),
    inputs={"settings": NewestRunSettings.inputs(TRAINER)},
)
def draw_activation(settings: NewestRunSettings) -> str:
    values = settings.state().values
    if not (chosen := ACTIVATIONS.get(values.texts.get(ACTIVATION.key, ""))):
        raise RefusedError("This page has no activation. Reload it.")
    outputs = chosen.value(SUMS)
    lines = {"output": _line(outputs), "slope": _line(chosen.slope(outputs))}
    return render("scenes/lesson/activation.jinja", label=chosen.label, **lines)
