"""The controls that decide a run, as the playground and /trials both show them."""

from collections.abc import Sequence
from functools import cache

from dash import html
from dash.development.base_component import Component

from dashboard.playback.messages import Json
from dashboard.playback.reports import describe_points
from dashboard.settings import training as s
from dashboard.widgets import controls
from dashboard.widgets.parts import aria, box, data, readout
from engine.data.datasets import DATASETS, FAMILIES, generate


@cache
def thumbnails() -> Json:
    samples = {name: generate(name, 90, 0) for name in DATASETS}
    return {
        name: {
            "points": describe_points(sample.train),
            "window": tuple(sample.window),
            "family": DATASETS[name].family,
        }
        for name, sample in samples.items()
    }


def dataset_picker(only: Sequence[str]) -> Component:
    return controls.buttons(s.DATA, "thumbnails", only)


def _all_data() -> Component:
    """A menu picks the family whose thumbnails are on show."""
    options = [html.Option(label, value=name) for name, label in FAMILIES.items()]
    marks = aria(label="Kind of data") | data(slot="family", part="data problem")
    family = html.Select(options, className="form-select", **marks)
    note = html.P(readout("own"), className="hint")
    return box("control all-data", controls.buttons(s.DATA, "thumbnails"), family, note)


def essentials() -> list[Component]:
    sliders = controls.slider(s.ACTIVATION), controls.slider(s.LR)
    return [_all_data(), controls.widths(s.HIDDEN), *sliders]


def details(*more_training: Component) -> list[Component]:
    return [
        controls.folded(
            "Points and features",
            controls.buttons(s.INPUTS, "chips"),
            *map(controls.slider, s.SAMPLING),
            controls.number(s.DATA_SEED),
        ),
        controls.folded(
            "Training",
            controls.menu(s.OPTIMIZER),
            controls.slider(s.BATCH),
            controls.menu(s.ORDER),
            controls.menu(s.OUTPUT),
            controls.menu(s.INIT),
            controls.number(s.SEED),
            *more_training,
        ),
        controls.folded(
            "Regularisation",
            *map(controls.slider, (s.L1, s.L2)),
            controls.menu(s.PENALTY),
            controls.slider(s.DROPOUT),
        ),
    ]
