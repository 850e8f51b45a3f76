"""A trainer as a lesson shows it, with what the lesson's front matter asks for."""

from typing import Any

from dash import Output
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.guide import Exhibits
from dashboard.course.stage import Stage, optional, slot, where_shown
from dashboard.scenes.lesson.activation_graph import activation_graph
from dashboard.scenes.lesson.best_line import best_line_through
from dashboard.settings import training as s
from dashboard.settings.presets import step_of
from dashboard.settings.setting import Values
from dashboard.trainer import panels
from dashboard.trainer.components import Readout
from dashboard.trainer.conditions import has_unseen_settings
from dashboard.trainer.controls import control_for, dataset_picker
from dashboard.trainer.dense_changes import ClearUnseen
from dashboard.trainer.newest_settings import NewestRunSettings
from dashboard.trainer.player import TRAINER
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, conditional, readout


def _shows_line(values: Values) -> bool:
    return "step" in values.texts and "line" in step_of(values).marks and not values[s.EPOCH]


def _pictures(trainer: Trainer) -> list[Component]:
    controls, values = trainer.controls, trainer.values
    if s.SPACE.key in values.texts:
        prediction = panels.views(trainer)
    else:
        prediction = panels.field(trainer, line=[] if _shows_line(values) else None)
    found = [
        slot("prediction", prediction, **where_shown(controls, "prediction")),
        slot("network", panels.diagram(trainer), **where_shown(controls, "diagram")),
        slot("curves", panels.curves(trainer), **where_shown(controls, "curves", "inspector")),
    ]
    if any("graph" in step.marks for step in controls.lesson.steps):
        shown = where_shown(controls, "graph", mark="graph")
        found.insert(0, slot("graph", activation_graph(trainer.ids), **shown))
    return found


def _numbers(trainer: Trainer) -> list[Children]:
    controls, ids = trainer.controls, trainer.ids

    def number(name: str) -> Component:
        is_short = name in panels.READOUTS
        return panels.readout(trainer, name) if is_short else Readout(name=name, className="note")

    found = [optional(controls, name, number(name)) for name in controls.lesson.front.readouts]
    if any("line" in step.marks for step in controls.lesson.steps):
        words = box("note", readout("best_line", id=ids.part("line-words")))
        found += [words, draw_best_line.gate(form=ids.name)]
    clear = button("Clear", color="link", id=ids.action(ClearUnseen()))
    unseen = box("note hint", "Also set: ", Readout(name="unseen"), " ", clear)
    return [
        box("run-numbers result", *found),
        controls.shown_when(has_unseen_settings, "note", unseen),
    ]


def _controls(trainer: Trainer) -> list[Component]:
    controls, front = trainer.controls, trainer.controls.lesson.front

    def control(key: str) -> Children:
        if key == s.DATA.key:
            return dataset_picker(controls, front.datasets)
        return control_for(controls, trainer.values.form.setting(key))

    playground = panels.handover(trainer, "Open in the playground", "playground")
    return [
        optional(controls, "play", panels.transport(trainer)),
        *(
            conditional(
                f"knob knob-{key}", control(key), **where_shown(controls, key), unmounts=True
            )
            for key in front.controls
        ),
        optional(controls, "playground", playground),
    ]


def trainer_lesson(
    trainer: Trainer, *more_controls: Children, exhibits: Exhibits | None = None
) -> Component:
    stage = Stage(_pictures(trainer), _numbers(trainer), [*_controls(trainer), *more_controls])
    return trainer.around(lesson_frame(trainer.controls, stage, plays=True, exhibits=exhibits))


@latest_callback(
    Output(TRAINER.part("line-words"), "children"),
    Output(TRAINER.part("field"), "line"),
    inputs={"settings": NewestRunSettings.inputs(TRAINER)},
)
def draw_best_line(settings: NewestRunSettings) -> tuple[str, Any]:
    values = settings.state().values
    if not _shows_line(values):
        return "", None
    ends, words = best_line_through(values)
    return words, ends
