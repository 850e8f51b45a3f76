"""A trainer as a lesson shows it, with what the lesson's front matter asks for."""

from typing import Any

from dash import Input, Output
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.guide import Exhibits
from dashboard.course.tour import at_steps
from dashboard.lesson_format.blocks import Step
from dashboard.scenes.lesson.activation_graph import activation_graph
from dashboard.scenes.lesson.best_line import best_line_through
from dashboard.settings import training as s
from dashboard.settings.setting import Values
from dashboard.trainer import panels
from dashboard.trainer.components import Readout
from dashboard.trainer.conditions import has_unseen_settings
from dashboard.trainer.controls import control_for, dataset_picker
from dashboard.trainer.dense_changes import ClearUnseen
from dashboard.trainer.player import TRAINER
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children, Inert
from dashboard.ui.form import copy_link
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, readout


def _shows_line(values: Values) -> bool:
    steps = values.form.lesson.every(Step) if values.form.lesson else []
    return (
        bool(steps) and "line" in steps[int(values.texts["step"]) - 1].marks and not values[s.EPOCH]
    )


def trainer_lesson(
    trainer: Trainer, *more_controls: Children, exhibits: Exhibits | None = None
) -> Component:
    controls, ids, values = trainer.controls, trainer.ids, trainer.values
    lesson = controls.lesson
    front, steps = lesson.front, lesson.every(Step)

    def unlocked(name: str, part: Children) -> Children:
        if name not in front.unlock:
            return part
        return Inert(part, **at_steps(controls, name, range(front.unlock[name], len(steps) + 1)))

    def control(key: str) -> Children:
        if key == s.DATA.key:
            return dataset_picker(controls, front.datasets)
        return control_for(controls, values.form.setting(key))

    numbers = [
        unlocked(name, panels.readout(trainer, name))
        for name in front.readouts
        if name in panels.READOUTS
    ]
    notes: list[Component] = [
        Readout(name=name) for name in front.readouts if name not in panels.READOUTS
    ]
    if any("line" in step.marks for step in steps):
        notes += [
            readout("best_line", id=ids.part("line-words")),
            draw_best_line.gate(form=ids.name),
        ]
    clear = button("Clear", color="link", id=ids.action(ClearUnseen()))
    unseen = controls.shown_when(
        has_unseen_settings, "note", "Also set: ", Readout(name="unseen"), " ", clear
    )
    scores = box(
        "scores",
        box("readouts result", *numbers),
        box("notes", *notes) if notes else None,
        box("unseen hint", unseen),
        box(
            "button-row",
            panels.handover(trainer, "Open in the playground", "playground"),
            copy_link(ids),
        ),
    )
    knobs = [box(f"knob knob-{key}", unlocked(key, control(key))) for key in front.controls]
    if s.SPACE.key in values.texts:
        picture = panels.views(trainer)
    else:
        picture = panels.field(trainer, line=[] if _shows_line(values) else None)
    graph = activation_graph(ids) if any("graph" in step.marks for step in steps) else None
    stage = [
        box("panel output", picture, scores),
        box("transport-area", unlocked("play", panels.transport(trainer))),
        box("panel knobs", *knobs, *more_controls) if knobs or more_controls else None,
        box("middle", unlocked("diagram", panels.diagram(trainer)), panels.curves(trainer), graph),
    ]
    return trainer.around(lesson_frame(controls, "trainer", stage, plays=True, exhibits=exhibits))


@latest_callback(
    Output(TRAINER.part("line-words"), "children"),
    Output(TRAINER.part("field"), "line"),
    Input(TRAINER.state, "data"),
)
def draw_best_line(state: FormState) -> tuple[str, Any]:
    if not _shows_line(state.values):
        return "", None
    ends, words = best_line_through(state.values)
    return words, ends
