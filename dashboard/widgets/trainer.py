"""The trainer: the panels that every training page picks from. assets/js/trainer runs them."""

from collections.abc import Sequence
from typing import Any

from dash import html
from dash.development.base_component import Component

from dashboard.figures.curves import loss_curves
from dashboard.playback.best_line import line_through
from dashboard.playback.messages import Json, LinkRequest
from dashboard.playback.reels import ReelRequest, opening_reel, reel
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from dashboard.widgets import controls
from dashboard.widgets.experiment import thumbnails
from dashboard.widgets.gate import serve
from dashboard.widgets.inspector import inspector
from dashboard.widgets.parts import (
    Children,
    aria,
    box,
    button,
    card,
    copy_link,
    data,
    key,
    readout,
    slot,
)
from dashboard.widgets.player import player, space, strip

READOUTS = {
    "train_loss": "Train loss",
    "test_loss": "Test loss",
    "train_accuracy": "Train accuracy",
    "test_accuracy": "Test accuracy",
    "train_r2": "Train R²",
    "test_r2": "Test R²",
    "curvature": "Curvature",
    "boundary": "Boundary",
}

serve("reel", ReelRequest, reel)
serve("starts", ReelRequest, reel)
serve("line", LinkRequest, line_through)


def opening(values: Values) -> Json:
    """What the trainer's script starts from. The first reel comes with the page."""
    reels = opening_reel(links.write(values, PLAYGROUND, keep_points=True), values[s.EPOCH])
    return reels | {"curves": loss_curves(), "thumbnails": thumbnails()}


def transport(*more: Children, **attributes: Any) -> Component:
    return box(
        "transport",
        box(
            "transport-buttons",
            button("Play", "play", "primary play", icon="play-fill", **data(part="play")),
            button("Step", "step", icon="skip-end-fill", title="One epoch", **data(part="step")),
            button("Reset", "reset", icon="arrow-counterclockwise", **data(part="reset")),
        ),
        readout("epoch", "Epoch"),
        slot("timeline", "timeline"),
        slot("state", "state", role="status"),
        controls.menu(s.SPEED, titled=False),
        *more,
        **attributes,
    )


def reseeders() -> Component:
    return box(
        "button-row",
        button("New weights", "new-weights", icon="shuffle", **data(part="seed")),
        button("New data", "new-data", icon="dice-5", **data(part="data_seed")),
    )


def diagram(**attributes: Any) -> Component:
    counted = html.Span([readout("parameters"), " parameters"])
    head = [html.H2("Network"), box("facts", readout("architecture"), counted)]
    legend = box(
        "legend",
        key("positive", "positive"),
        key("negative", "negative"),
        key("bias", "bias (hollow if negative)"),
        key("dead", "dead"),
        key("copy", "copy"),
        html.Span("Thicker is larger. Select any part."),
        button("Undo hand edits", "clear-edits", "link", **data(part="weights")),
    )
    return card("network", head, slot("diagram", "diagram"), legend, **attributes)


def field(*more: Children) -> Component:
    legend = box(
        "legend",
        key("class-0", readout("class0")),
        key("class-1", readout("class1")),
        box("colour-key", "target and output: −1", html.I(className="amounts"), "1"),
        key("test", "test point"),
        key("wrong", "wrong"),
        key("boundary", "boundary"),
    )
    return box(
        "picture", slot("field", "plane", tabIndex=0, role="img"), *more, slot("trouble"), legend
    )


def views() -> list[Component]:
    """The field, or in its place the Space view with its player."""
    stages = box("stage-player", strip(), player(label="Forward pass"))
    return [controls.buttons(s.SPACE, titled=False), field(space()), stages]


def curves() -> Component:
    """The loss curves. The inspector takes their place while something is selected."""
    legend = box(
        "legend", key("train", "train"), key("test-loss", "test"), key("ghost", "previous")
    )
    head = [html.H2("Loss"), slot("loss-name", "facts"), legend]
    return box(
        "lower",
        card("curves", head, slot("curves", "plot", role="img", **aria(label="Loss by epoch"))),
        inspector(),
    )


def readouts(*names: str) -> Component:
    return box("readouts", *(readout(name, READOUTS[name], **data(score=name)) for name in names))


def confusion() -> Component:
    def row(label: int) -> Component:
        counts = [html.Td(readout(f"confusion{label}{called}")) for called in (0, 1)]
        return html.Tr([html.Th(f"class {label}", scope="row"), *counts])

    names = [html.Th(f"called {called}", scope="col") for called in (0, 1)]
    head = html.Thead(html.Tr([html.Th(readout("confusion_set"), scope="col"), *names]))
    return html.Table([head, html.Tbody([row(0), row(1)])], className="confusion")


def handover(label: str, to: str) -> Component:
    return button(label, "handover", icon="box-arrow-up-right", **data(to=to, part=to))


def best_line() -> Component:
    return html.Div(readout("best_line"), **data(slot="best-line"))


def three_starts() -> list[Component]:
    def one(init: str, label: str) -> Component:
        words = html.Span([html.Strong(label), html.Span(className="hint")])
        return html.Button(
            [html.Span(className="plane"), words], className="start", **data(start=init)
        )

    return [one("auto", "Random"), one("constant", "All 0.5"), one("zeros", "All 0")]


def lesson_stage(
    knobs: Sequence[Component],
    scores: Sequence[Component],
    play_from: int = 1,
    diagram_from: int = 1,
) -> list[Component]:
    """The trainer as a lesson shows it. A tour can keep parts of it locked until a later step."""
    onward = box("button-row", handover("Open in the playground", "playground"), copy_link())
    return [
        box("panel output", field(), box("scores", *scores, onward)),
        transport(**data(unlock=play_from)),
        box("panel knobs", *knobs),
        box("middle", diagram(**data(unlock=diagram_from)), curves()),
    ]
