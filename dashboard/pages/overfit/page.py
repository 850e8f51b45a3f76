"""/overfit: only new points count. Each step's `marks` name the controls that it has.

The panes' callback is `update_run`, in trainer/trainer.py.
"""

from typing import Any

from dash import Output, html, no_update
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, optional, slot, where_shown
from dashboard.pages.overfit.model import flagging
from dashboard.pages.overfit.settings import REVEALED, THRESHOLD
from dashboard.pages.overfit.threshold_panel import (
    COUNTS,
    MEASURES_CHART,
    POINTS_CHART,
    show_threshold,
    threshold_panel,
)
from dashboard.settings.setting import Values
from dashboard.settings.training import (
    DROPOUT,
    HIDDEN,
    HIDE_TEST,
    L2,
    POINTS,
    SHOW_TEST,
    VALIDATION,
)
from dashboard.trainer import comparison, panels
from dashboard.trainer.controls import control_for
from dashboard.trainer.dense_changes import NextSeed
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children
from dashboard.ui.conditions import condition, has, lacks
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, conditional, icon
from dashboard.ui.shell import page

FORM = FormIds("trainer", "overfit")
NOT_REVEALED = lacks(REVEALED, "1")


@condition
def is_still_tuning(values: Values) -> bool:
    return values[HIDE_TEST] or not values[VALIDATION]


class RevealTest(Action):
    """It works once."""

    needs = (REVEALED.key,)

    def apply(self, change: FormChange) -> None:
        if not change.values[REVEALED]:
            change.change({HIDE_TEST.key: "0", REVEALED.key: "1"})


def _knobs(trainer: Trainer) -> list[Component]:
    controls = trainer.controls
    return [
        conditional(
            f"knob knob-{setting.key}",
            controls.usable_when(is_still_tuning, setting.key, control_for(controls, setting)),
            **where_shown(controls, setting.key, mark=setting.key),
            unmounts=True,
        )
        for setting in (POINTS, HIDDEN, L2, DROPOUT, THRESHOLD)
    ]


def _reveal(trainer: Trainer) -> Children:
    press = button("Reveal test", "envelope-open", "primary", id=FORM.action(RevealTest()))
    spent = html.P(
        [icon("envelope-open"), " You have seen the test result. Change nothing now."],
        role="status",
    )
    return box(
        "reveal",
        trainer.controls.shown_when(NOT_REVEALED, "button", panels.pausing(trainer, "", press)),
        trainer.controls.shown_when(has(REVEALED, "1"), "words", spent),
    )


def layout(values: Values) -> Component:
    trainer = Trainer(values, FORM.name)
    controls = trainer.controls
    counts, chart = threshold_panel()
    flags = counts, optional(controls, "threshold_chart", chart), draw_threshold.gate()
    # The test result is for the network that was revealed, so that one then stays.
    transport = controls.usable_when(NOT_REVEALED, "transport", panels.transport(trainer))
    panes = comparison.panes(trainer, can_rewind=NOT_REVEALED)
    stage = Stage(
        pictures=[
            slot("panes", panes, **where_shown(controls, "prediction")),
            slot(
                "flags",
                box("flagging", *flags),
                **where_shown(controls, "flags", mark=THRESHOLD.key),
            ),
            slot("curves", comparison.overlaid_curves(trainer), **where_shown(controls, "curves")),
        ],
        controls=[optional(controls, "play", transport), *_knobs(trainer)],
    )
    exhibits = {
        "new points": html.P(
            button("Measure again", "dice-5", id=FORM.action(NextSeed(key="data_seed")))
        ),
        "show test": box("mb-3", trainer.controls.switch(SHOW_TEST)),
        "reveal": _reveal(trainer),
    }
    lesson = lesson_frame(controls, stage, plays=True, exhibits=exhibits)
    return page(values, trainer.around(lesson))


@latest_callback(
    Output(POINTS_CHART, "html"),
    Output(MEASURES_CHART, "html"),
    Output(COUNTS, "html"),
    inputs={"run": NewestRun.inputs(FORM)},
)
def draw_threshold(run: NewestRun) -> Any:
    state, weights = run.coming()
    found = weights and flagging(weights, state.values_for("overfit")[THRESHOLD])
    return show_threshold(found) if found else no_update
