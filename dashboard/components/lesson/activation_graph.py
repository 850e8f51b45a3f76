"""The graph of a trainer's activation, which a lesson's step shows with the mark `graph`."""

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.components.forms.form_ids import FormIds
from dashboard.components.latest_callback import latest_callback
from dashboard.components.markup import blank_graph, box, card, key, plot_box
from dashboard.components.player import TRAINER
from dashboard.components.shell import BROWSER, Browser
from dashboard.figures.activation import activation_figure
from dashboard.figures.style import Figure, themed
from dashboard.playback.messages import RefusedError
from dashboard.settings.training import ACTIVATION
from dashboard.updates.form_changes import FormState


def activation_graph(ids: FormIds) -> Component:
    head = [
        html.H2("Activation"),
        box("legend", key("output", "output"), key("slope", "its slope")),
    ]
    plot = plot_box("The graph of the activation", blank_graph(ids.part("activation")))
    return card("activation-graph", head, plot, draw_activation.gate(form=ids.name))


@latest_callback(
    Output(TRAINER.part("activation"), "figure"),
    Input(TRAINER.state, "data"),
    Input(BROWSER, "data"),
)
def draw_activation(state: FormState, browser: Browser) -> Figure:
    if not (name := state.values.texts.get(ACTIVATION.key)):
        raise RefusedError("This page has no activation. Reload it.")
    return themed(activation_figure(name), browser.theme)
