"""Tables and drawings in this lesson's text."""

from dataclasses import replace
from functools import cache

import numpy as np
from dash import html
from dash.development.base_component import Component

from dashboard.catalog import forms
from dashboard.dense.experiments import experiment_of
from dashboard.settings import links
from dashboard.ui.markup import aria, box, table
from engine.forward import forward

VARIANCE_SEEDS = 2000


@cache  # it takes a quarter of a second
def variances() -> Component:
    """How large the signal is after each linear layer, before any training."""
    linear = experiment_of(links.read(forms()["/mlp"], "?activation=linear&hidden=8,8,8&points=20"))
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


EXHIBITS = {"variances": variances, "folded paper": folded_paper}
