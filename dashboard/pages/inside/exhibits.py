"""Tables and drawings in this lesson's text."""

from dash.development.base_component import Component

from dashboard.catalog import forms
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.ui.markup import table


def layer_sizes() -> Component:
    network = network_of(links.read(forms()["/inside"], ""))
    names = [*(f"Hidden {n}" for n in range(1, len(network.layer_slices))), "Output"]
    rows = [
        [name, f"{units} × {inputs}", str(units), str(units * (inputs + 1))]
        for name, (units, inputs, *_) in zip(names, network.layer_slices, strict=True)
    ]
    total = ["All", "", "", str(network.size)]
    return table("Layers", ["Layer", "W", "b", "Parameters"], [*rows, total])


EXHIBITS = {"layer sizes": layer_sizes}
