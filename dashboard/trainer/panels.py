"""The panels that a page can put inside its trainer."""

from collections.abc import Sequence

from dash import Input, Output, html
from dash.development.base_component import Component

from dashboard.settings import training as s
from dashboard.settings.viewing import STAGE
from dashboard.trainer.backward_pass import backward_button, live_space
from dashboard.trainer.components import (
    ConfusionTable,
    Field,
    LossCurves,
    NetworkDiagram,
    Readout,
    StageButtons,
    StagePlayer,
    StageProvider,
    Timeline,
)
from dashboard.trainer.conditions import (
    HAS_VALIDATION,
    has_amounts,
    has_classes,
    has_hand_edits,
    has_own_amounts,
    has_planar_classes,
    has_shaded_amounts,
    has_two_classes,
    is_planar,
)
from dashboard.trainer.controls import axis_menus, details, essentials
from dashboard.trainer.dense_changes import ClearEdits, NextSeed
from dashboard.trainer.inspector import inspector
from dashboard.trainer.overfitting import overfitting_notice
from dashboard.trainer.player import TRAINER
from dashboard.trainer.stage_player import stage_bar
from dashboard.trainer.trainer import Trainer, space_stops
from dashboard.ui.actions import OpenOn, Reset
from dashboard.ui.components import Children, in_browser
from dashboard.ui.conditions import Condition
from dashboard.ui.markup import box, button, card, folds, icon, key, labelled
from dashboard.ui.plots import orbit
from engine.data.tables import MAX_CLASSES

WEIGHT_FORMAT = {"minimumFractionDigits": 4, "maximumFractionDigits": 4}

# Each readout's label, and the condition on which it is shown.
READOUTS: dict[str, tuple[str, Condition | None]] = {
    "train_loss": ("Train loss", None),
    "validation_loss": ("Validation loss", None),
    "test_loss": ("Test loss", None),
    "train_accuracy": ("Train accuracy", has_classes),
    "validation_accuracy": ("Validation accuracy", has_classes),
    "test_accuracy": ("Test accuracy", has_classes),
    "train_r2": ("Train R²", has_amounts),
    "validation_r2": ("Validation R²", has_amounts),
    "test_r2": ("Test R²", has_amounts),
    "train_error": ("Train error", has_own_amounts),
    "validation_error": ("Validation error", has_own_amounts),
    "test_error": ("Test error", has_own_amounts),
    "curvature": ("Curvature", is_planar),
    "boundary": ("Boundary", has_planar_classes),
}


def pausing(trainer: Trainer, name: str, *children: Children) -> Component:
    """A click on any of the children also pauses the run, at once."""
    return box("pausing", *children, id=trainer.ids.command("pause", name))


def play_button(trainer: Trainer) -> Children:
    face = [icon("play-fill"), Readout(name="play")]
    toggle = trainer.ids.command("toggle")
    return trainer.controls.button("play", face, "", toggle, color="primary", className="play")


def transport(trainer: Trainer, *more: Children) -> Component:
    controls, ids = trainer.controls, trainer.ids
    reset = controls.button("reset", "Reset", "arrow-counterclockwise", ids.action(Reset()))
    buttons = box(
        "transport-buttons",
        play_button(trainer),
        controls.button("step", "Step", "skip-end-fill", ids.command("step"), title="One epoch"),
        reset and pausing(trainer, "reset", reset),
    )
    timeline = (
        None
        if controls.is_hidden("timeline")
        else Timeline(disabled=controls.is_locked("timeline"))
    )
    return box(
        "transport",
        buttons,
        labelled("Epoch", Readout(name="epoch")),
        box("timeline", timeline),
        Readout(name="state", className="state", role="status"),
        controls.menu(s.SPEED, titled=False),
        *more,
    )


def _seed_buttons(trainer: Trainer) -> Component:
    controls, ids = trainer.controls, trainer.ids
    return box(
        "button-row",
        controls.button("seed", "New weights", "shuffle", ids.action(NextSeed(key="seed"))),
        controls.button("data_seed", "New data", "dice-5", ids.action(NextSeed(key="data_seed"))),
    )


def run_controls(trainer: Trainer) -> list[Children]:
    """Every control but the data's: the main ones, and then the rest in folds."""
    controls = trainer.controls
    display = "Display", [controls.switch(s.SHOW_TEST), controls.switch(s.SOLID)]
    return [
        box("essentials control-list", *essentials(controls)),
        _seed_buttons(trainer),
        folds(*details(controls, s.STOP), display),
    ]


def handover(
    trainer: Trainer, label: str, page: str, icon_name: str = "box-arrow-up-right"
) -> Children:
    """A button that opens this experiment on another page."""
    return trainer.controls.button(
        page, label, icon_name, trainer.ids.action(OpenOn(path=f"/{page}"))
    )


def diagram(trainer: Trainer) -> Component:
    controls, parts = trainer.controls, ("hidden", "neurons")
    counted = html.Span([Readout(name="parameters"), " parameters"])
    clear = controls.button(
        "weights", "Undo hand edits", "", trainer.ids.action(ClearEdits()), color="link"
    )
    legend = box(
        "legend",
        key("positive", "positive"),
        key("negative", "negative"),
        key("bias", "bias (hollow if negative)"),
        Readout(name="dead_key", className="key key-dead"),
        Readout(name="copy_key", className="key key-copy"),
        html.Span("Thicker is larger. Select any part."),
        controls.shown_when(has_hand_edits, "clear", clear),
    )
    resizable = "locked" if controls.is_locked(*parts) else "yes"
    if controls.is_hidden(*parts):
        resizable = "hidden"
    picture = NetworkDiagram(
        id=trainer.ids.part("diagram"), resizable=resizable, weight_format=WEIGHT_FORMAT
    )
    head = [html.H2("Network"), box("facts result", Readout(name="architecture"), counted)]
    return card("network", head, picture, legend)


def field_legend(trainer: Trainer) -> Component:
    classes = [
        Readout(name=f"class{k}", className=f"key key-class-{k}") for k in range(MAX_CLASSES)
    ]
    ends = Readout(name="amount_low"), html.I(className="amounts"), Readout(name="amount_high")
    amounts = box("colour-key", *ends)
    shown_when = trainer.controls.shown_when
    return box(
        "legend",
        *classes,
        shown_when(has_shaded_amounts, "amount key", amounts),
        Readout(name="curve_key", className="key key-boundary key-curve"),
        Readout(name="dot_key", className="key key-dot"),
        Readout(name="validation_key", className="key key-validation"),
        Readout(name="test_key", className="key key-test"),
        shown_when(has_classes, "error keys", key("wrong", "wrong")),
        shown_when(has_two_classes, "boundary key", key("boundary", "boundary")),
    )


def _advice() -> Component:
    heading = html.Strong([Readout(name="trouble"), " "])
    return Readout(heading, name="advice", className="trouble result", role="alert")


def trouble() -> Component:
    """For a pane of a comparison, which has no loss curve of its own to tell of overfitting."""
    heading = html.Strong("Overfitting. ")
    overfitting = Readout(heading, name="overfitting", className="trouble overfits result")
    return box("troubles", _advice(), overfitting)


def field(trainer: Trainer, *more: Children, line: list[list[float]] | None = None) -> Component:
    return box(
        "picture",
        Field(id=trainer.ids.part("field"), line=line),
        *more,
        _advice(),
        field_legend(trainer),
        axis_menus(trainer.controls),
        Readout(name="held", className="held"),
    )


def views(trainer: Trainer) -> Component:
    """The field, or in its place the Space view with its player."""
    controls = trainer.controls
    stages = StagePlayer(
        **controls.bound("stage", STAGE.key),
        stops=space_stops(trainer.values),
        last_value=float(trainer.values.form.setting(STAGE.key).default),
    )
    passes = stage_bar(
        controls, *backward_button(trainer.ids), label="Forward pass", color="secondary"
    )
    bar = box("stage-player", StageButtons(), passes)
    picture = field(trainer, orbit(controls, live_space(trainer.ids)))
    return StageProvider([controls.buttons(s.SPACE, titled=False), picture, bar, stages])


def go_to_lowest(trainer: Trainer, pane: int = 0) -> Component:
    """Early stopping: a button that goes back to where the validation loss was lowest."""
    label = ["Go to lowest: epoch ", Readout(name="lowest_epoch")]
    return button(label, id=trainer.ids.command(f"lowest:{pane}"), className="lowest")


def curve_keys() -> list[Component]:
    return [
        key("train", "train"),
        Readout(name="validation_curve", className="key key-validation-loss"),
        Readout(name="test_curve", className="key key-test-loss"),
    ]


def loss_plot(trainer: Trainer) -> Component:
    """A lesson tells of overfitting in its own words."""
    return LossCurves(marks_overfitting=not trainer.values.form.lesson)


def curves(trainer: Trainer) -> Component:
    """The loss curves. The inspector takes their place while something is selected."""
    controls = trainer.controls
    lowest = controls.shown_when(HAS_VALIDATION, "lowest", go_to_lowest(trainer))
    head = [
        html.H2("Loss"),
        Readout(name="loss_name", className="facts"),
        None if controls.is_locked("timeline") else lowest,
        box("legend", *curve_keys(), key("ghost", "previous")),
    ]
    return box("lower", card("curves", head, loss_plot(trainer)), inspector(trainer))


def readout(trainer: Trainer, name: str) -> Component:
    label, condition = READOUTS[name]
    shown = labelled(label, Readout(name=name))
    if condition:
        shown = trainer.controls.shown_when(condition, name, shown)
    if name.startswith("validation"):
        shown = trainer.controls.shown_when(HAS_VALIDATION, name, shown)
    return shown


def readouts(trainer: Trainer, names: Sequence[str] = tuple(READOUTS)) -> Component:
    scores = box("readouts result", *(readout(trainer, name) for name in names))
    return box("troubles", overfitting_notice(trainer), scores)


def confusion(trainer: Trainer) -> Component:
    return trainer.controls.shown_when(has_classes, "confusion", ConfusionTable())


in_browser(
    "relay",
    Output(TRAINER.inbox, "data", allow_duplicate=True),
    Input(TRAINER.part("diagram"), "resized"),
)
