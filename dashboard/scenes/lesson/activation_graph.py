"""The graph of a trainer's activation, which a lesson's step shows with the mark `graph`."""

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.errors import RefusedError
from dashboard.scenes.lesson.figures import activation_figure
from dashboard.settings.training import ACTIVATION
from dashboard.trainer.player import TRAINER
from dashboard.ui.figures import Figure, themed
from dashboard.ui.form_ids import FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, card, key
from dashboard.ui.plots import blank_graph, plot_box
from dashboard.ui.shell import BROWSER, Browser


def activation_graph(ids: FormIds) -> Component:
    head = [
        html.H2("Activation"),
        box("legend", key("output", "output"), key("slope", "its slope")),
    ]
    plot = plot_box("The graph of the activation", blank_graph(ids.part("activation")))
    return card("activation-graph picture", head, plot, draw_activation.gate(form=ids.name))


@latest_callback(
    Output(TRAINER.part("activation"), "figure"),
    Input(TRAINER.state, "data"),
    Input(BROWSER, "data"),
)
def draw_activation(state: FormState, browser: Browser) -> Figure:
    if not (name := state.values.texts.get(ACTIVATION.key)):
        raise RefusedError("This page has no activation. Reload it.")
    return themed(activation_figure(name), browser.theme)
