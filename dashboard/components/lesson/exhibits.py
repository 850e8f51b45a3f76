"""Tables and drawings that stand in a lesson's text."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.components.custom import ConfusionTable, Html, UnitGallery
from dashboard.components.markup import aria, box, table
from dashboard.components.trial_table import summary_table
from dashboard.figures.activation_sketch import activation_sketch
from dashboard.lesson_maths.stored import stored
from dashboard.lessons.blocks import Trial
from dashboard.lessons.course import course
from dashboard.playback.experiments import experiment_of
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import FORMS, TRIALS
from engine.forward import forward

VARIANCE_SEEDS = 2000


def _link(words: str, block: Trial) -> Component:
    return dcc.Link(words, get_relative_path(f"/trials?{block.set}"))


def presets() -> Component:
    items = [
        html.Li([f"{lesson.front.menu}: ", _link(block.caption.split(". ")[0], block)])
        for lesson in course().values()
        for block in lesson.every(Trial)
    ]
    return html.Ul(items)


def trial_table(block: Trial) -> Component:
    values = links.read(TRIALS, "?" + block.set)
    rows = stored()["trials"][block.name]["rows"]
    caption = html.Figcaption([block.caption, " ", _link("Run it yourself", block)])
    return html.Figure([summary_table(block.caption, values, rows, block.columns), caption])


def layer_sizes() -> Component:
    network = network_of(links.read(FORMS["/inside"], ""))
    names = [*(f"Hidden {n}" for n in range(1, len(network.layer_slices))), "Output"]
    rows = [
        [name, f"{units} × {inputs}", str(units), str(units * (inputs + 1))]
        for name, (units, inputs, *_) in zip(names, network.layer_slices, strict=True)
    ]
    total = ["All", "", "", str(network.size)]
    return table("Layers", ["Layer", "W", "b", "Parameters"], [*rows, total])


def variances() -> Component:
    """How large the signal is after each linear layer, before any training."""
    linear = experiment_of(links.read(FORMS["/mlp"], "?activation=linear&hidden=8,8,8&points=20"))
    x, rows = linear.examples.x, []
    for init, label in (("lecun", "√(1/n)"), ("he", "√(2/n)")):
        runs = (
            replace(linear, init=init, seeds=tuple(range(VARIANCE_SEEDS)))
            .initial_state()
            .parameters
        )
        layers = forward(linear.network, runs, x)[:-1]
        growth = [1.0, *(np.mean(layer.a**2) / np.mean(x**2) for layer in layers)]
        bars = [
            [html.Progress(value=f"{g:.2f}", max="8.5", **aria(hidden="true")), f"{g:.1f}×"]
            for g in growth
        ]
        rows.append([label, *bars])
    head = ["Start", "Input", "Layer 1", "Layer 2", "Layer 3"]
    caption = f"The signal's variance against the input's, averaged over {VARIANCE_SEEDS:,} starts."
    return html.Figure([table("Variance by layer", head, rows), html.Figcaption(caption)])


def folded_paper() -> Component:
    words = "A sheet cut once: flat, the cut goes through one place; folded once, two; twice, four."
    return html.Figure(
        [box("folded-paper", role="img", **aria(label=words)), html.Figcaption(words)]
    )


EXHIBITS: dict[str, Callable[[], Component]] = {
    "layer sizes": layer_sizes,
    "presets": presets,
    "variances": variances,
    "folded paper": folded_paper,
    "ReLU graph": lambda: Html(html=activation_sketch("relu", 0, 2), className="sketch"),
    "tanh graph": lambda: Html(html=activation_sketch("tanh", -1, 1), className="sketch"),
    # These two follow the lesson's trainer.
    "confusion": lambda: html.Figure(ConfusionTable()),
    "weight pictures": UnitGallery,
}
