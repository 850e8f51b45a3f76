"""The trainer: the panels that every training page picks from. assets/js/trainer runs them."""

from collections.abc import Sequence
from functools import cache

from dash import html
from dash.development.base_component import Component

from dashboard.figures.curves import loss_curves
from dashboard.runs.reels import ReelRequest, reel
from dashboard.runs.reports import describe_points
from dashboard.runs.wire import Json
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from dashboard.widgets import controls
from dashboard.widgets.gate import serve
from dashboard.widgets.inspector import inspector
from dashboard.widgets.parts import Children, box, button, card, data, key, readout, slot
from engine.datasets import DATASETS, generate

READOUTS = {
    "train_loss": "Train loss",
    "test_loss": "Test loss",
    "train_accuracy": "Train accuracy",
    "test_accuracy": "Test accuracy",
    "curvature": "Curvature",
    "boundary": "Boundary",
}

serve("reel", ReelRequest, reel)


@cache
def _thumbnails() -> Json:
    samples = {name: generate(name, 90, 0) for name in DATASETS}
    return {
        name: {"points": describe_points(sample.train), "window": tuple(sample.window)}
        for name, sample in samples.items()
    }


def opening(values: Values) -> Json:
    """What the trainer's script starts from. The first reel comes with the page."""
    epoch = values[s.EPOCH]
    link = links.write(values, PLAYGROUND)
    first = reel(ReelRequest(link=link, first=epoch, until=epoch, describe=True))
    return {"reel": first, "curves": loss_curves(), "thumbnails": _thumbnails()}


def transport(*more: Children) -> Component:
    return box(
        "transport",
        box(
            "transport-buttons",
            button("Play", "play", "primary play", icon="play-fill", **data(part="play")),
            button("Step", "step", icon="skip-end-fill", title="One epoch", **data(part="step")),
            button("Reset", "reset", icon="arrow-counterclockwise", **data(part="reset")),
        ),
        readout("epoch", "Epoch"),
        slot("timeline", "timeline", **data(part="timeline")),
        slot("state", "state", role="status"),
        controls.menu(s.SPEED, titled=False),
        *more,
    )


def dataset_picker(only: Sequence[str] = ()) -> Component:
    return controls.buttons(s.DATA, "thumbnails", only)


def reseeders() -> Component:
    return box(
        "button-row",
        button("New weights", "new-weights", icon="shuffle", **data(part="seed")),
        button("New data", "new-data", icon="dice-5", **data(part="data_seed")),
    )


def diagram(*more: Children) -> Component:
    counted = html.Span([readout("parameters"), " parameters"])
    head = [html.H2("Network"), box("facts", readout("architecture"), counted)]
    legend = box(
        "legend",
        key("positive", "positive"),
        key("negative", "negative"),
        key("bias", "bias"),
        html.Span("Thicker is larger. Select any part to inspect it."),
        button("Undo hand edits", "clear-edits", "link", **data(part="weights")),
    )
    return card("network", head, slot("diagram", "diagram"), legend, *more)


def field(*more: Children) -> Component:
    legend = box(
        "legend",
        key("class-0", "class 0"),
        key("class-1", "class 1"),
        key("test", "test point"),
        key("wrong", "wrong"),
        key("boundary", "boundary"),
    )
    return box(
        "picture", slot("field", "plane", tabIndex=0, role="img"), slot("trouble"), legend, *more
    )


def curves() -> Component:
    """The loss curves. The inspector takes their place while something is selected."""
    legend = box(
        "legend", key("train", "train"), key("test-loss", "test"), key("ghost", "previous")
    )
    head = [html.H2("Loss"), slot("loss-name", "facts"), legend]
    return box("lower", card("curves", head, slot("curves", "plot")), inspector())


def readouts(*names: str) -> Component:
    return box("readouts", *(readout(name, READOUTS[name], **data(score=name)) for name in names))


def confusion() -> Component:
    def row(label: int) -> Component:
        counts = [html.Td(readout(f"confusion{label}{called}")) for called in (0, 1)]
        return html.Tr([html.Th(f"class {label}", scope="row"), *counts])

    names = [html.Th(f"called {called}", scope="col") for called in (0, 1)]
    head = html.Thead(html.Tr([html.Th(readout("confusion_set"), scope="col"), *names]))
    return html.Table([head, html.Tbody([row(0), row(1)])], className="confusion")
